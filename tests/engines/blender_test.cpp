#include "engines/consumer.h"
#include "scene/file/examples.h"

namespace ropewalk {
namespace {

class Blender : public ConsumerTest {
protected:
    /// How each mesh looks in a render of the .glb, and in one of the .obj, by its name in the scene.
    std::array<json, 2> rendered(const Scene& scene) {
        const std::array<std::string, 2> files{box / "a.glb", box / "a.obj"};
        for (const std::string& file : files) write(scene, {file});
        const json seen = seenBy(fmt::format("blender -b --python-exit-code 1 --python {} -- '{}' '{}'",
                                             consumerPath("render.py"), files[0], files[1]));
        std::array<json, 2> meshes{seen.at(files[0]), json::object()};
        for (const ObjectPtr& object : scene.objects) {
            std::string name = object->name;
            std::ranges::replace(name, ' ', '_');
            if (seen.at(files[1]).contains(name)) meshes[1][object->name] = seen[files[1]][name];
        }
        return meshes;
    }
};

Vec3 channelsOf(Color color) {
    return {color.red, color.green, color.blue};
}

TEST_F(Blender, NoMeshOfAnExampleIsBlackAndObjHasTheColoursOfGlb) {
    for (const Example& example : examples()) {
        const Scene scene = example.load();
        const auto [glb, obj] = rendered(scene);
        int compared = 0;
        for (const ObjectPtr& object : scene.objects) {
            // The mean of fewer pixels is mostly noise.
            if (!glb.contains(object->name) || glb[object->name]["pixels"] < 30) continue;
            SCOPED_TRACE(fmt::format("{} in {}", object->name, example.file));
            const json& look = glb[object->name];
            EXPECT_LT(look["black"], 0.02);
            EXPECT_LT(obj.at(object->name)["black"], 0.02);
            EXPECT_TRUE(isNear(vectorOf(obj.at(object->name)["color"]), vectorOf(look["color"]), 8));
            ++compared;
        }
        EXPECT_GE(compared, 3) << example.file;
    }
}

/// Under even white light, a flat mesh that nothing shades shows just its own colour. Blender's rough
/// surface adds 2% to it.
TEST_F(Blender, TwoSidedAndOverlappingMeshesShowTheirOwnColours) {
    const Scene scene = parsed(R"(
        {"type": "polygon", "name": "Lawn", "color": "#3a9d4f", "rings": [[[-4,-3], [4,-3], [4,0], [-4,0]]]},
        {"type": "polygon", "name": "Pond", "color": "#3366cc", "rings": [[[-3,-2.5], [0,-2.5], [0,-0.5], [-3,-0.5]]]},
        {"type": "rope", "name": "Path", "color": "#d9a441", "width": 0.6, "points": [[-2,0,-1.5], [3,0,-1]]},
        {"type": "rope", "name": "Both", "color": "#cc4433", "width": 1, "points": [[-3,0,1], [0,0,1], [3,0,1.5]]},
        {"type": "rope", "name": "One", "color": "#cc4433", "width": 1, "two_sided": false,
         "points": [[-3,0,3], [0,0,3], [3,0,3.5]]})");
    for (const json& meshes : rendered(scene)) {
        for (const ObjectPtr& object : scene.objects) {
            EXPECT_TRUE(isNear(vectorOf(meshes.at(object->name)["color"]), channelsOf(colorOf(*object)), 6))
                << object->name;
        }
    }
}

TEST_F(Blender, NeitherARoadThatBecomesARampNorADoorOnAWallIsBlack) {
    for (const json& meshes : rendered(parsed(R"(
        {"type": "polygon", "name": "Lawn", "rings": [[[0,0], [7,0], [7,3], [0,3]]]},
        {"type": "rope", "name": "Road", "width": 1, "points": [[0.5,0,2], [4,0,2], [6,1,2]]},
        {"type": "polygon", "name": "Wall", "solid": true, "height": 3, "rings": [[[0,-2], [7,-2], [7,-1], [0,-1]]]},
        {"type": "polygon", "name": "Door", "plane": "xy", "offset": -1, "rings": [[[1,0.5], [3,0.5], [3,2.5], [1,2.5]]]})"))) {
        for (const char* name : {"Road", "Door"}) EXPECT_EQ(meshes.at(name)["black"], 0) << name;
    }
}

TEST_F(Blender, WallsThatOverlapAtACornerAreNotBlackThere) {
    for (const json& meshes : rendered(parsed(R"(
        {"type": "polygon", "name": "South", "solid": true, "rings": [[[0,2], [3,2], [3,3], [0,3]]]},
        {"type": "polygon", "name": "East", "solid": true, "rings": [[[2,0], [3,0], [3,3], [2,3]]]})"))) {
        EXPECT_EQ(meshes.at("South")["black"], 0);
        EXPECT_EQ(meshes.at("East")["black"], 0);
    }
}

}  // namespace
}  // namespace ropewalk
