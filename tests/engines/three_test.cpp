#include "base/generic/overloaded.h"
#include "engines/consumer.h"
#include "scene/file/examples.h"
#include "scene/inheritance.h"

namespace ropewalk {
namespace {

class ThreeJs : public ConsumerTest {
protected:
    json inThree(const Scene& scene, bool colliders) {
        write(scene, {.target = "a.glb", .colliders = colliders});
        return seenBy(fmt::format("node {} a.glb", consumerPath("describe-in-three.mjs")));
    }
};

std::string expectedType(const Object& object) {
    if (const auto* polygon = object.as<Polygon>()) return polygon->solid ? "solid" : "zone";
    if (const auto* rope = object.as<Rope>()) return rope->path.curve == Curve::Parabola ? "arc" : "rope";
    return isGroup(object) ? "group" : "probe";
}

TEST_F(ThreeJs, LoadsEachExampleWithItsUserData) {
    for (const Example& example : examples()) {
        const Scene scene = example.load();
        for (const bool colliders : {false, true}) {
            const json nodes = inThree(scene, colliders);
            for (const ObjectPtr& object : scene.objects) {
                if (isBackdrop(*object)) continue;
                SCOPED_TRACE(fmt::format("{} in {}", object->name, example.file));
                const json& data = nodes.at(object->name).at("userData");
                EXPECT_EQ(data.at("ropewalk").at("type"), expectedType(*object));
                for (const auto& [key, value] : exportedProperties(*object, scene))
                    EXPECT_EQ(data.at(key),
                              std::visit(Overloaded{[](const Link& link) {
                                                        return json{{"link", link.target.name}};
                                                    },
                                                    [](const auto& plain) { return json(plain); }},
                                         value));
            }
        }
    }
}

TEST_F(ThreeJs, GetsSharedMaterialsPivotsAndTheNumbersOfArcsAndRopes) {
    const json nodes = inThree(parsed(R"(
        {"type": "rope", "name": "Road", "color": "#336699", "points": [[0,1,0], [4,1,0]]},
        {"type": "rope", "name": "Lane", "color": "#336699", "points": [[0,1,2], [4,1,2]]},
        {"type": "rope", "name": "Cable", "profile": "tube", "texture": "builtin:rope", "points": [[0,3,0], [4,3,0]]},
        {"type": "polygon", "name": "Tower", "solid": true, "offset": 2, "height": 5, "rings": [[[6,0], [8,0], [8,4], [6,4]]]},
        {"type": "rope", "name": "Toss", "curve": "parabola", "focal": 2, "points": [[1,0,5], [5,1,7]]})"),
                               /*colliders=*/false);
    expectMembers(nodes["Road"], R"({"mesh": {"color": "#336699", "doubleSided": true, "tangents": false}})");
    expectMembers(nodes["Lane"], R"({"mesh": {"material": "Road"}})");
    expectMembers(nodes["Cable"], R"({"mesh": {"textured": true, "tangents": true, "doubleSided": false}})");
    EXPECT_EQ(nodes["Tower"]["position"], json({7, 2, 2}));
    EXPECT_EQ(nodes["Road"]["userData"]["ropewalk"]["centre_line"], json::parse("[[0,1,0], [4,1,0]]"));
    const json& toss = nodes["Toss"]["userData"]["ropewalk"];
    const double time = toss["time"].get<double>();
    EXPECT_TRUE(isNear(vectorOf(toss["start"]) + vectorOf(toss["velocity"]) * time +
                           vectorOf(toss["gravity"]) * time * time / 2.0,
                       {5, 1, 7}));
}

}  // namespace
}  // namespace ropewalk
