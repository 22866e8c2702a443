#include "engines/consumer.h"
#include "support/models.h"
#include "support/outlines.h"

namespace ropewalk {
namespace {

/// The parameter is the name of one of Godot 4's physics engines.
class Godot3d : public ConsumerTest, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        if (!hasGodot4()) GTEST_SKIP() << "there is no godot4 on the PATH";
    }

    /// Each node by its name, as Godot describes it. `characters` gives each body that walks through the
    /// level the position of its feet and its speed along X.
    json inGodot(const Scene& scene, const std::string& characters = "{}") {
        write(scene, {.target = "level.glb", .colliders = true});
        box.write("characters.json", characters);
        return seenByGodot4("describe_3d.gd",
                            fmt::format("[physics]\n3d/physics_engine=\"{}\"\n", GetParam()));
    }
};

INSTANTIATE_TEST_SUITE_P(Engines, Godot3d, testing::Values("Jolt Physics", "GodotPhysics3D"));

TEST_P(Godot3d, ACharacterWalksOnPlanksAndOnASection) {
    const json nodes = inGodot(parsed(R"(
        {"type": "rope", "name": "Deck", "solid": true, "profile": "none", "points": [[0,2,0], [14,2,0]], "props": [{"model": "builtin:plank"}]},
        {"type": "rope", "name": "Beam", "solid": true, "profile": "section", "width": 1, "points": [[0,2,5], [14,2,5]]})"),
                               R"({"Walker": [1, 2.2, 0.3, 4], "Runner": [1, 2.7, 5, 4]})");
    EXPECT_THAT(warnings, IsEmpty());
    EXPECT_NEAR(nodes["Walker"]["position"][1], 2.025, 0.02);
    EXPECT_NEAR(nodes["Runner"]["position"][1], 2.5, 0.02);
    for (const char* name : {"Walker", "Runner"}) EXPECT_GT(nodes[name]["position"][0], 6) << name;
}

TEST_P(Godot3d, ACharacterWalksOnADrapedRoadWhoseColliderHasNoUnderside) {
    const Scene scene = parsed(R"(
        {"type": "polygon", "name": "Floor", "solid": true, "height": 1, "rings": [[[-1,-3], [15,-3], [15,3], [-1,3]]]},
        {"type": "rope", "name": "Road", "solid": true, "drape": true, "profile": "section", "width": 3,
         "section": [[-0.5,-0.02], [0.5,-0.02], [0.5,0.1], [-0.5,0.1]], "points": [[0,1,0], [14,1,0]]})");
    const json walker = inGodot(scene, R"({"Walker": [1, 1.5, 0, 4]})").at("Walker");
    EXPECT_NEAR(walker["position"][1], 1.344, 0.02);
    EXPECT_GT(walker["position"][0], 6);
    write(scene, {.target = "a.gltf", .colliders = true});
    const json file = json::parse(box.read("a.gltf"));
    const int mesh = file["extensions"]["OMI_physics_shape"]["shapes"].back()["trimesh"]["mesh"];
    const int indices = file["meshes"][mesh]["primitives"][0]["indices"];
    EXPECT_EQ(file["accessors"][indices]["count"], 3 * 10) << "five of the box's six sides";
}

TEST_P(Godot3d, ACharacterWalksOnSolidsAndTriggersReportOnlyIt) {
    const json nodes = inGodot(parsed(R"(
        {"type": "polygon", "name": "Floor", "solid": true, "offset": -1, "height": 1,
         "rings": [[[0,-2], [12,-2], [12,9], [0,9]], [[3,4], [6,4], [6,8], [3,8]]]},
        {"type": "polygon", "name": "Wall", "solid": true, "height": 3, "rings": [[[8,-2], [9,-2], [9,2], [8,2]]]},
        {"type": "polygon", "name": "Gate", "height": 2, "properties": {"opens": "Vault"},
         "rings": [[[4,-1], [6,-1], [6,1], [5,0.5], [4,1]]]},
        {"type": "polygon", "name": "Sky", "offset": 4, "height": 1, "rings": [[[4,-1], [6,-1], [6,1], [4,1]]]},
        {"type": "probe", "name": "Too Low", "position": [5,0.04,0]},
        {"type": "probe", "name": "Low", "position": [5,0.07,0]},
        {"type": "probe", "name": "High", "position": [5,1.95,0]},
        {"type": "probe", "name": "Too High", "position": [5,2.05,0]},
        {"type": "probe", "name": "In The Notch", "position": [5,1,0.9]},
        {"type": "probe", "name": "Aloft", "position": [5,4.02,0]},
        {"type": "rope", "name": "Toss", "curve": "parabola", "focal": 2, "points": [[1,0,1], [5,0,1]]},
        {"type": "rope", "name": "Cable", "profile": "tube", "points": [[0,5,0], [9,5,0]]})"),
                               R"({"Walker": [1, 0.5, 0, 5], "Faller": [4.5, 0.5, 6, 0]})");
    EXPECT_THAT(warnings, IsEmpty());
    EXPECT_TRUE(isNear(vectorOf(nodes["Walker"]["position"]), {7.5, 0, 0}, 0.02)) << "the wall stops it";
    EXPECT_LT(nodes["Faller"]["position"][1], -5) << "the hole is open";
    expectMembers(nodes, R"({
        "Walker": {"on_floor": true},
        "Floor": {"class": "StaticBody3D", "drawn": true, "position": [6, -1, 3.5]},
        "Wall": {"position": [8.5, 0, 0]},
        "Gate": {"class": "Area3D", "drawn": false, "reports": ["Walker"]},
        "Sky": {"reports": []},
        "Too Low": {"holders": [], "below": "Floor"}, "Low": {"holders": ["Gate"]}, "High": {"holders": ["Gate"]},
        "Too High": {"holders": []}, "In The Notch": {"holders": []}, "Aloft": {"holders": ["Sky"]},
        "Toss": {"class": "Node3D", "drawn": false, "position": [1, 0, 1]},
        "Cable": {"drawn": true}})");
    EXPECT_EQ(nodes["Gate"]["extras"]["opens"], "Vault");
}

TEST_P(Godot3d, GroupsAreParentsAndTrueShapesAreBoxesAndCylindersThatLieWhereTheyShould) {
    const json nodes = inGodot(parsed(R"("ground": {"solid": true})", R"(
        {"type": "group", "name": "Yard"}, {"type": "group", "name": "Zones", "parent": "Yard"},
        {"type": "polygon", "name": "Floor", "parent": "Yard", "class": "ground", "offset": -1, "rectangle": {"centre": [5,0], "size": [12,8]}},
        {"type": "polygon", "name": "Pillar", "class": "ground", "height": 3, "ellipse": {"centre": [9,0], "size": [2,2]}},
        {"type": "polygon", "name": "Beam", "parent": "Zones", "height": 2, "properties": {"to": {"link": "Pillar"}},
         "rectangle": {"centre": [4,0], "size": [6,0.5], "angle": 30}},
        {"type": "polygon", "name": "Hoop", "plane": "xy", "height": 4, "ellipse": {"centre": [20,9], "size": [2,2]}},
        {"type": "polygon", "name": "Sign", "plane": "xy", "rectangle": {"centre": [30,9], "size": [6,0.5], "angle": 30}},
        {"type": "probe", "name": "Along", "position": [6.4,1,1.4]}, {"type": "probe", "name": "Mirrored", "position": [6.4,1,-1.4]},
        {"type": "probe", "name": "Deep", "position": [20.9,9,3.9]}, {"type": "probe", "name": "Corner", "position": [20.9,9.9,2]},
        {"type": "probe", "name": "Raised", "position": [32.4,10.4,0.5]})"),
                               R"({"Walker": [1, 0.5, 0, 5]})");
    EXPECT_TRUE(isNear(vectorOf(nodes["Walker"]["position"]), {7.5, 0, 0}, 0.05)) << "the pillar stops it";
    expectMembers(nodes, R"({
        "Floor": {"path": "Yard/Floor", "shapes": ["BoxShape3D"]}, "Pillar": {"shapes": ["CylinderShape3D"]},
        "Beam": {"path": "Yard/Zones/Beam", "shapes": ["BoxShape3D"], "reports": ["Walker"]},
        "Along": {"holders": ["Beam"], "below": "Floor"}, "Mirrored": {"holders": []},
        "Deep": {"holders": ["Hoop"]}, "Corner": {"holders": []}, "Raised": {"holders": ["Sign"]}})");
    EXPECT_EQ(nodes["Beam"]["extras"]["to"], json({{"link", "Pillar"}}));
    EXPECT_EQ(nodes["Floor"]["extras"]["ropewalk"]["class"], "ground");
}

TEST_P(Godot3d, AnUprightLevelWorksToo) {
    const json nodes = inGodot(parsed(R"(
        {"type": "polygon", "name": "Ground", "plane": "xy", "solid": true, "rings": [[[0,-1], [20,-1], [20,3], [9,3], [9,0], [0,0]]]},
        {"type": "polygon", "name": "Flag", "plane": "xy", "rings": [[[4,0], [5,0], [5,2], [4,2]]]})"),
                               R"({"Walker": [1, 0.5, 0, 5]})");
    EXPECT_TRUE(isNear(vectorOf(nodes["Walker"]["position"]), {8.5, 0, 0}, 0.02));
    EXPECT_EQ(nodes["Flag"]["reports"], json({"Walker"}));
}

TEST_P(Godot3d, NoTriggerReportsItsFloorWhateverTheirPlanesOrItsSlope) {
    const json nodes = inGodot(parsed(R"(
        {"type": "polygon", "name": "Floor", "solid": true, "offset": -1, "rings": [[[0,-2], [9,-2], [9,2], [0,2]]]},
        {"type": "polygon", "name": "Door", "plane": "xy", "rings": [[[4,0], [5,0], [5,2], [4,2]]]},
        {"type": "polygon", "name": "Hill", "plane": "xy", "solid": true, "rings": [[[20,-1], [30,-1], [30,4], [26,4], [22,0], [20,0]]]},
        {"type": "polygon", "name": "Slope", "plane": "xy", "rings": [[[21,0], [22,0], [25,3], [25,5], [21,5]]]},
        {"type": "polygon", "name": "Summit", "offset": 4, "rings": [[[27,0], [29,0], [29,1], [27,1]]]},
        {"type": "probe", "name": "In Door", "position": [4.5,0.07,0.5]},
        {"type": "probe", "name": "On Slope", "position": [24,2.07,0.5]},
        {"type": "probe", "name": "On Summit", "position": [28,4.07,0.5]})"));
    expectMembers(nodes, R"({
        "Door": {"reports": []}, "Slope": {"reports": []}, "Summit": {"reports": []},
        "In Door": {"holders": ["Door"]}, "On Slope": {"holders": ["Slope"]}, "On Summit": {"holders": ["Summit"]}})");
}

TEST_P(Godot3d, ACharacterWalksASolidRoadDrapedOnAModelAndAVolumeReportsOnlyIt) {
    const Faces ramp = quad({-2, 0, -9}, {-2, 0, 9}, {4, 0, 9}, {4, 0, -9}) +
                       quad({4, 0, -9}, {4, 0, 9}, {8, 1, 9}, {8, 1, -9}) +
                       quad({8, 1, -9}, {8, 1, 9}, {20, 1, 9}, {20, 1, -9});
    const json nodes = inGodot(parsed(modelObject(box, ramp) + R"(,
        {"type": "rope", "name": "Road", "drape": true, "solid": true, "width": 3, "points": [[0,0,0], [18,0,0]]},
        {"type": "polygon", "name": "Top", "volume": true, "offset": 1, "height": 2, "rings": [[[9,-1], [12,-1], [12,1], [9,1]]]},
        {"type": "probe", "name": "In", "position": [10,2.9,0]}, {"type": "probe", "name": "Over", "position": [10,3.1,0]})"),
                               R"({"Walker": [1, 0.5, 0, 5]})");
    EXPECT_FALSE(nodes.contains("Level"));
    EXPECT_NEAR(nodes["Walker"]["position"][1].get<double>(), 1.02, 0.02);
    expectMembers(nodes, R"({"Walker": {"on_floor": true}, "Road": {"class": "StaticBody3D", "drawn": true},
        "Top": {"class": "Area3D", "reports": ["Walker"]}, "In": {"holders": ["Top"]}, "Over": {"holders": []}})");
}

/// The shapes are 10 cm to 4 m across, and up to 2 km from the origin.
TEST_P(Godot3d, LosesNoColliderAmongThousandsOfShapes) {
    Scene scene;
    Random random(13);
    constexpr int count = 2000;
    for (int i = 0; i < count; ++i) {
        // Each has a cell of its own, so that no other shape answers for it.
        const Vec2 centre = Vec2(i % 45 - 22, i / 45 - 22) * 90.0 + random.inSquare(40);
        const double radius = random.logarithmic(0.05, 2);
        const Ring ring = i % 3 == 0 ? rectangle(centre - radius, centre + radius)
                                     : blob(random, centre, radius / 2, radius, random.whole(5, 9));
        const bool solid = i % 2 == 0;
        scene.add({Polygon{{ring}, Plane::XZ, 0, solid}, 0, fmt::format("Shape {}", i)});
        scene.add({Probe{fromPlane(Plane::XZ, centre + random.inSquare(radius / 8), solid ? 1.5 : 0.5)}, 0,
                   fmt::format("Probe {}", i)});
    }
    const json nodes = inGodot(scene);
    for (int i = 0; i < count; ++i) {
        const json& probe = nodes.at(fmt::format("Probe {}", i));
        const json found = i % 2 == 0                 ? probe["below"]
                           : probe["holders"].empty() ? json()
                                                      : probe["holders"][0];
        EXPECT_EQ(found, fmt::format("Shape {}", i));
    }
}

}  // namespace
}  // namespace ropewalk
