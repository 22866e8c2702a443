#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "assets/image.h"
#include "base/system.h"
#include "formats/formats.h"
#include "scene/file/scene_file.h"
#include "support/models.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

class CurvesAndPropsExport : public testing::Test {
protected:
    std::string exported(const std::string& objects, const std::string& name, bool colliders = false) {
        warnings = exportScene(loadScene(box.write("a.json", sceneWith(objects, 2))).scene, evaluator,
                               {.target = box / name, .colliders = colliders});
        return box.read(name);
    }

    Sandbox box;
    Evaluator evaluator;
    Warnings warnings;
};

const std::string patrol =
    R"({"type": "rope", "name": "Patrol", "profile": "none", "closed": true, "points": [[0,0,0], [2,0,0], [2,0,1]]})";

TEST_F(CurvesAndPropsExport, SvgHasTheCurves) {
    const std::string svg = exported(R"(
        {"type": "polygon", "rings": [[{"at": [0,0], "out": [1,-1]}, {"at": [3,0], "in": [-1,-1]}, [3,2]]]},
        {"type": "rope", "curve": "bezier", "points": [[0,0,4], [1,0,4], {"at": [3,0,5], "in": [0,0,-1]}]})",
                                     "a.svg");
    EXPECT_THAT(svg, HasSubstr(R"(d="M0 0 C100 -100 200 -100 300 0 L300 200 Z")"));
    EXPECT_THAT(svg, HasSubstr(R"(d="M0 400 L100 400 C100 400 300 400 300 500")"));
}

TEST_F(CurvesAndPropsExport, APathIsALineInEveryFormat) {
    EXPECT_THAT(exported(patrol, "a.obj"), HasSubstr("l 1 2\nl 2 3\nl 3 1\n"));
    EXPECT_THAT(exported(patrol, "a.svg"), HasSubstr(R"(d="M0 0 L200 0 L200 100 Z")"));
    EXPECT_THAT(exported(patrol, "a.tmj"), HasSubstr(R"("polyline")"));
    EXPECT_THAT(exported(patrol, "a.geojson"), HasSubstr("LineString"));
    EXPECT_THAT(exported(patrol, "a.ropewalk"), HasSubstr(R"("type": "path")"));
    const auto gltf = nlohmann::json::parse(exported(patrol, "a.gltf"));
    EXPECT_THAT(warnings, IsEmpty());
    EXPECT_EQ(gltf["meshes"][0]["primitives"][0]["mode"], 3);
    EXPECT_EQ(gltf["accessors"][0]["count"], 4);
    const auto game = nlohmann::json::parse(exported(patrol, "a.gltf", /*colliders=*/true));
    EXPECT_FALSE(game.contains("meshes")) << "a game does not show it";
    EXPECT_EQ(game["nodes"][0]["extras"]["ropewalk"]["centre_line"].size(), 3U);
}

TEST_F(CurvesAndPropsExport, PropsAreNodesThatShareOneMeshAcrossRopes) {
    const std::string links = R"("profile": "none", "props": [{"model": "builtin:link", "roll": 90}])";
    const auto gltf = nlohmann::json::parse(
        exported(fmt::format(R"({{"type": "rope", "name": "A", {0}, "points": [[0,1,0], [3,1,0]]}},
        {{"type": "rope", "name": "B", {0}, "points": [[0,1,2], [0,1,8]]}})",
                             links),
                 "a.gltf"));
    EXPECT_EQ(gltf["meshes"].size(), 1U);
    EXPECT_EQ(gltf["nodes"].size(), 32U);
    EXPECT_EQ(gltf["nodes"][10]["children"].size(), 10U);
    EXPECT_EQ(gltf["nodes"][0]["name"], "A link 1");
}

TEST_F(CurvesAndPropsExport, TheUsersModelKeepsItsTextureAndIsNeverOverwritten) {
    box.write("skin.png", encodePng({1, 1, {200, 10, 10, 255}}));
    box.write("lamp.mtl", "newmtl skin\nKd 1 1 1\nmap_Kd skin.png\n");
    box.write(
        "lamp.obj",
        "mtllib lamp.mtl\nusemtl skin\nv 0 0 0\nv 0 0 1\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n");
    const std::string lamps =
        R"({"type": "rope", "name": "Lamps", "profile": "none", "points": [[0,0,0], [4,0,0]], "props": [{"model": "lamp.obj", "spacing": 2}]})";
    EXPECT_EQ(nlohmann::json::parse(exported(lamps, "a.gltf"))["images"].size(), 1U);
    // The Windows build is tested where there is no Node.js.
    if (!onWindows) {
        const Outcome outcome =
            box.run(fmt::format("node '{}' a.gltf", sourcePath("tests/consumers/validate-gltf.js").string()));
        EXPECT_EQ(outcome.out + outcome.err, "1 triangles\n");
    }
    exported(lamps, "out.obj");
    EXPECT_EQ(readImage(box / "out.lamp-1.texture.png").pixels[0], 200);
    EXPECT_THAT(exported(lamps, "a.svg"), HasSubstr("<path"));
    EXPECT_THAT(errorOf([&] { exported(lamps, "lamp.obj"); }), HasSubstr(R"(is a prop of "Lamps")"));
}

TEST_F(CurvesAndPropsExport, AMissingModelIsAWarningInEveryFormat) {
    for (const char* name : {"a.glb", "a.obj", "a.tscn", "a.svg", "a.ropewalk"}) {
        exported(
            R"({"type": "rope", "name": "A", "solid": true, "profile": "none", "points": [[0,0,0], [4,0,0]], "props": [{"model": "gone.glb"}]})",
            name, name[2] == 'g');
        ASSERT_FALSE(warnings.empty()) << name;
        EXPECT_THAT(warnings[0], HasSubstr("A prop is left out"));
    }
}

TEST_F(CurvesAndPropsExport, PropsThatLieOnTopOfEachOtherGiveOneSimpleCollider) {
    const std::string scene = exported(
        R"({"type": "rope", "name": "A", "solid": true, "profile": "none", "plane": "xy", "points": [[0,1,0], [1,1,0]],
        "props": [{"model": "builtin:link", "spacing": 0.001}]})",
        "a.tscn");
    EXPECT_THAT(scene, HasSubstr("Piece1"));
    EXPECT_THAT(scene, testing::Not(HasSubstr("Piece2")));
}

}  // namespace
}  // namespace ropewalk
