#include <set>

#include "editor/edits/rope_presets.h"
#include "engines/consumer.h"
#include "evaluate/polygon_locator.h"
#include "scene/file/examples.h"
#include "scene/file/scene_file.h"
#include "scene/flat_view.h"
#include "shaping/tile_colliders.h"
#include "support/large_outlines.h"
#include "support/maps.h"
#include "support/marked_up_level.h"
#include "support/outlines.h"

namespace ropewalk {
namespace {

class Godot2d : public ConsumerTest, public testing::WithParamInterface<Engine> {
protected:
    void SetUp() override {
        if (isGodot4() && !hasGodot4()) GTEST_SKIP() << "there is no godot4 on the PATH";
    }

    static bool isGodot4() { return GetParam() == Engine::Godot4; }

    /// Each node by its name, as Godot describes it. `characters` gives each body that is dropped into the
    /// level the position of its feet, its downward speed and maybe its pace along x, in pixels.
    json inGodot(const Scene& scene, const std::string& characters = "{}", std::optional<View> view = {}) {
        write(scene, {.target = "level.tscn", .view = view, .engine = GetParam()});
        box.write("characters.json", characters);
        if (isGodot4()) return seenByGodot4("describe_2d.gd");
        box.write("project.godot", "");
        box.write("describe.gd", readFile(sourcePath("tests/consumers/godot3/describe_scene.gd")));
        return seenBy("LANG=en_US LC_ALL= timeout 300 godot3-server --path . -s describe.gd");
    }

    /// Returns what Godot saw.
    json expectSameHolders(const Scene& scene, Plane plane) {
        json nodes = inGodot(scene, "{}", plane == Plane::XZ ? View::Top : View::Front);
        Evaluator evaluator;
        for (const ObjectPtr& probe : scene.objects) {
            if (probe->as<Probe>() == nullptr) continue;
            auto seen = nodes.at(probe->name).at("holders").get<std::set<std::string>>();
            std::set<std::string> inside;
            for (const ContainingPolygon& entry :
                 polygonsContaining(probe->as<Probe>()->position, {scene, evaluator})) {
                // Single precision decides either way on an edge.
                if (entry.containment == Containment::Boundary) seen.erase(entry.polygon->name);
                if (entry.containment == Containment::Inside && entry.polygon->as<Polygon>()->plane == plane)
                    inside.insert(entry.polygon->name);
            }
            EXPECT_EQ(seen, inside) << probe->name;
        }
        return nodes;
    }
};

INSTANTIATE_TEST_SUITE_P(Engines, Godot2d, testing::Values(Engine::Godot3, Engine::Godot4),
                         [](const auto& test) { return std::string(wordFor(test.param)); });

TEST_P(Godot2d, FindsEachExamplesProbesWhereContainsDoesAndNoZoneReportsTheLevel) {
    for (const Example& example : examples()) {
        SCOPED_TRACE(example.file);
        const json nodes = expectSameHolders(example.load(), mainPlane(example.load().objects.all()));
        for (const auto& [name, node] : nodes.items())
            EXPECT_EQ(node.value("reports", json::array()), json::array()) << name;
    }
}

TEST_P(Godot2d, HasTheTreeTheClassesTheLinksAndTheTrueShapes) {
    const json nodes = inGodot(markedUpLevel(), R"({"Faller": [100, 0, 0], "Jumper": [300, 390, -700]})");
    EXPECT_THAT(warnings, IsEmpty());
    expectMembers(nodes, R"({
        "World": {"class": "Node2D", "groups": ["room"]},
        "Floor": {"class": "StaticBody2D", "path": "World/Solids/Floor", "groups": ["ground"], "position": [500, 450],
                  "shape": ["RectangleShape2D", [1000, 100], null, 0]},
        "Ramp": {"shape": ["RectangleShape2D", [200, 50], null, -30]},
        "Coin": {"class": "Area2D", "groups": ["pick up"], "shape": ["CircleShape2D", null, 25, 0], "reports": ["Faller"]},
        "Puddle": {"pieces": 1},
        "Gate_1": {"reports": []},
        "Lever": {"path": "World/Logic/Lever", "holders": ["Ramp"]},
        "Faller": {"on_floor": true}, "Jumper": {"on_floor": true}})");
    EXPECT_NEAR(nodes["Faller"]["position"][1].get<double>(), 400, 0.2);
    EXPECT_NEAR(nodes["Jumper"]["position"][1].get<double>(), 200, 0.2)
        << "up through the ledge, and onto it";
    EXPECT_EQ(nodes["World"]["meta"]["music"], "calm");
    EXPECT_EQ(nodes["Coin"]["meta"]["score"], 50);
    expectMembers(
        nodes["Lever"],
        R"({"meta": {"opens": {"link": "Gate_1"}, "own": {"link": "Lever"}, "room": {"link": "World"}, "spare": {"link": null}}})");
}

TEST_P(Godot2d, FindsProbesInTangledOutlinesWhereContainsDoes) {
    Random random(4);
    for (Plane plane : {Plane::XZ, Plane::XY}) {
        Scene scene;
        for (int i = 0; i < 8; ++i) {
            Rings rings(2);
            for (int corner = 0; corner < 14; ++corner) rings[corner % 2].push_back(random.inSquare(8));
            scene.add({.shape = Polygon{rings, plane, 0, i % 2 == 0},
                       .name = fmt::format("Zone {}", i),
                       .properties = {{"one_way", i % 4 == 0}}});
        }
        for (int i = 0; i < 300; ++i) scene.add({Probe{random.inCube(8)}, 0, fmt::format("Probe {}", i)});
        expectSameHolders(scene, plane);
    }
}

/// The shapes are 3 to 600 pixels across, and up to 100,000 pixels from the origin.
TEST_P(Godot2d, LosesNoColliderAmongThousandsOfShapesSmallAndFarOnesIncluded) {
    Scene scene = parsed(R"(
        {"type": "polygon", "name": "Block", "plane": "xy", "solid": true,
         "rings": [[[871.31,455.79], [871.39,455.79], [871.39,455.87], [871.31,455.87]]]},
        {"type": "probe", "name": "In Block", "position": [871.35,455.83,0]})");
    Random random(13);
    for (int i = 0; i < 3000; ++i) {
        const Vec2 centre = random.inSquare(random.logarithmic(20, 1000));
        const double radius = random.logarithmic(0.015, 3);
        const Ring ring = i % 3 == 0 ? rectangle(centre - radius, centre + radius)
                                     : blob(random, centre, radius / 2, radius, random.whole(5, 16));
        scene.add({.shape = Polygon{{ring}, Plane::XY, 0, i % 2 == 0},
                   .name = fmt::format("Shape {}", i),
                   .properties = {{"one_way", i % 10 == 0}}});
        const Vec2 inside = centre + random.inSquare(radius / 8);
        scene.add({Probe{Vec3(inside, 0)}, 0, fmt::format("In Shape {}", i)});
    }
    const json nodes = inGodot(scene);
    EXPECT_THAT(warnings, IsEmpty());
    for (const ObjectPtr& object : scene.objects) {
        if (object->as<Polygon>() == nullptr) continue;
        EXPECT_THAT(nodes.at("In " + object->name).at("holders").get<std::vector<std::string>>(),
                    testing::Contains(object->name));
    }
}

TEST_P(Godot2d, AShapeBeyondSinglePrecisionGetsAWarning) {
    const json nodes = inGodot(parsed(R"({"type": "polygon", "name": "Stake", "solid": true,
        "rings": [[[600000.1,5100000.1], [600000.4,5100000.1], [600000.4,5100000.2], [600000.1,5100000.2]]]})"));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("\"Stake\" is too small for Godot's precision")));
    EXPECT_EQ(nodes["Stake"]["pieces"], 1);
}

TEST_P(Godot2d, ACharacterStandsOnSolidsAndZonesReportOnlyIt) {
    const json nodes = inGodot(parsed(R"(
        {"type": "polygon", "name": "Floor", "plane": "xy", "solid": true, "rings": [[[0,0], [9,0], [9,1], [6,1], [6,2], [0,2]]]},
        {"type": "polygon", "name": "Exit", "plane": "xy", "rings": [[[1,2], [2,2], [2,3], [1,3]]]},
        {"type": "polygon", "name": "Spikes", "plane": "xy", "rings": [[[7,0.5], [8,0.5], [8,1.5], [7,1.5]]]},
        {"type": "polygon", "name": "Gem", "plane": "xy", "rings": [[[1,3.5], [2,3.5], [2,4], [1,4]]]})"),
                               R"({"Player": [150, -450, 0]})");
    EXPECT_TRUE(isNear(vectorOf(nodes["Player"]["position"]), {150, -200, 0}, 0.2));
    expectMembers(
        nodes, R"({"Player": {"on_floor": true}, "Exit": {"reports": ["Player"]}, "Spikes": {"reports": []},
                             "Gem": {"reports": ["Player"], "monitorable": true}})");
}

TEST_P(Godot2d, AOneWayPlatformHasNoFloorInsideIt) {
    // A jump at 690 pixels a second ends 243 pixels up: past the waist, and short of the top.
    const json nodes =
        inGodot(parsed(R"(
        {"type": "polygon", "name": "Floor", "plane": "xy", "solid": true, "rings": [[[-1,-2], [7,-2], [7,-1], [-1,-1]]]},
        {"type": "polygon", "name": "Ledge", "plane": "xy", "solid": true, "properties": {"one_way": true},
         "rings": [[[0,0], [6,0], [6,0.7], [5,1], [6,1.3], [6,2], [0,2], [0,1.3], [1,1], [0,0.7]]]})"),
                R"({"Short": [300, 99, -690], "High": [200, 99, -820], "Above": [400, -300, 0]})");
    EXPECT_TRUE(isNear(vectorOf(nodes["Short"]["position"]), {300, 100, 0}, 0.2));
    EXPECT_TRUE(isNear(vectorOf(nodes["High"]["position"]), {200, -200, 0}, 0.2));
    EXPECT_TRUE(isNear(vectorOf(nodes["Above"]["position"]), {400, -200, 0}, 0.2));
}

TEST_P(Godot2d, ACharacterStandsInTheSagOfASolidRopeAndAZoneOnItReportsOnlyThat) {
    const json nodes = inGodot(parsed(R"(
        {"type": "rope", "name": "Bridge", "solid": true, "plane": "xy", "width": 0.2, "points": [[0,2,0], [2,1,0], [6,1,0], [8,2,0]]},
        {"type": "polygon", "name": "Toll", "plane": "xy", "rings": [[[3,1], [5,1], [5,3], [3,3]]]})"),
                               R"({"Walker": [400, -400, 0]})");
    EXPECT_TRUE(isNear(vectorOf(nodes["Walker"]["position"]), {400, -110, 0}, 0.2));
    EXPECT_EQ(nodes["Toll"]["reports"], json({"Walker"}));
}

TEST_P(Godot2d, ACoinIsOnePieceAndACoastIsSpreadOverBodies) {
    Scene scene;
    Ring shore = coast(8000);
    for (Vec2& point : shore) point = point * 50.0 + Vec2(200, 0);
    scene.add({.shape = Polygon{{regular(32, 0.16)}}, .name = "Coin"});
    scene.add({.shape = Polygon{{shore}, Plane::XZ, 0, true},
               .name = "Coast",
               .properties = {{"collision_layer", std::int64_t{4}}, {"groups", "land"}}});
    scene.add({.shape = Polygon{{coast(1000)}, Plane::XZ, 0, true}, .name = "Islet"});
    Random random(1);
    for (int i = 0; i < 200; ++i)
        scene.add({Probe{random.inCube(50) + Vec3(200, 0, 0)}, 0, fmt::format("Probe {}", i)});
    const json nodes = expectSameHolders(scene, Plane::XZ);
    EXPECT_EQ(nodes["Coin"]["pieces"], 1);
    EXPECT_GT(nodes["Islet"]["pieces"], 100) << "a solid of moderate size stays one body";
    EXPECT_EQ(nodes["Coast"]["pieces"], 100);
    EXPECT_GT(nodes["Coast"]["parts"].size(), 5U);
    for (const json& part : nodes["Coast"]["parts"]) {
        EXPECT_LE(part["pieces"], 100);
        EXPECT_EQ(part["collision_layer"], 4);
        EXPECT_THAT(part["groups"].get<std::vector<std::string>>(), testing::Contains("land"));
    }
}

TEST_P(Godot2d, OnlyAZoneOfThousandsOfPiecesGetsAWarningThatItIsSlowToFree) {
    Scene scene;
    scene.add({.shape = Polygon{{coast(3000)}}, .name = "Bay"});
    scene.add({.shape = Polygon{{coast(20'000)}}, .name = "Sea"});
    scene.add({.shape = Polygon{{coast(20'000)}, Plane::XZ, 0, true}, .name = "Land"});
    write(scene, {.target = "level.tscn", .engine = GetParam()});
    EXPECT_THAT(warnings,
                ElementsAre(testing::AllOf(HasSubstr("\"Sea\" is a zone of"), HasSubstr("simplify"))));
}

TEST_P(Godot2d, GetsPositionsSettingsAndMetadata) {
    const json nodes = inGodot(parsed(R"(
        {"type": "polygon", "name": "Ledge", "plane": "xy", "solid": true, "rings": [[[0,0], [4,0], [4,1], [0,1]]],
         "properties": {"collision_layer": 6, "collision_mask": "3", "groups": "walls, ice", "one_way": true, "grip": 0.5}},
        {"type": "probe", "name": "Spawn", "position": [3.2,-1.8,0]},
        {"type": "rope", "name": "Vine", "plane": "xy", "color": "#336699", "width": 0.2, "join": "round", "cap": "square",
         "texture": "builtin:rope", "widths": [1,3], "points": [[0,0,0], [2,1,0]]},
        {"type": "rope", "name": "Cord", "plane": "xy", "texture": "builtin:rope", "points": [[0,5,0], [2,5,0]]},
        {"type": "rope", "name": "Throw", "plane": "xy", "curve": "parabola", "focal": 5, "points": [[1,0,0], [11,0,0]]})"));
    expectMembers(nodes, R"({
        "Ledge": {"class": "StaticBody2D", "position": [200, -50], "collision_layer": 6, "collision_mask": 3,
                  "one_way": true, "pieces": 1},
        "Spawn": {"position": [320, 180]},
        "Vine": {"class": "Line2D", "color": "336699", "width": 20, "joint_mode": 2, "end_cap_mode": 1, "texture_mode": 1,
                 "taper": [1, 1.5, 3], "position": [100, -50], "points": [[-100, 50], [100, -50]]},
        "Throw": {"position": [100, 0]}})");
    expectMembers(nodes, isGodot4() ? R"({"Spawn": {"class": "Marker2D"}, "Throw": {"class": "Path2D"}})"
                                    : R"({"Spawn": {"class": "Position2D"}, "Throw": {"class": "Line2D"},
                                          "Ledge": {"first_piece": ["Piece1", "CollisionPolygon2D"]}})");
    EXPECT_THAT(nodes["Ledge"]["groups"], testing::IsSupersetOf({"walls", "ice"}));
    EXPECT_EQ(nodes["Ledge"]["meta"]["grip"], 0.5);
    EXPECT_EQ(nodes["Vine"]["texture"]["mipmaps"], true);
    EXPECT_EQ(nodes["Vine"]["texture"]["id"], nodes["Cord"]["texture"]["id"]) << "it is stored once";
    const json& launch = nodes["Throw"]["meta"];
    const json& ideal = launch[isGodot4() ? "ideal_velocity" : "velocity"];
    EXPECT_NEAR(ideal[1].get<double>(), -700.357, 1e-3);
    EXPECT_NEAR(launch[isGodot4() ? "velocity" : "engine_velocity"][1].get<double>(), -708.553, 1e-3);
    EXPECT_EQ(launch["linear_damp"], 0);
    EXPECT_EQ(launch["gravity"], json({0, 981}));
    const double time = launch["time"].get<double>();
    EXPECT_TRUE(isNear(
        vectorOf(launch["start"]) + vectorOf(ideal) * time + vectorOf(launch["gravity"]) * time * time / 2.0,
        {1100, 0, 0}, 0.01));
    EXPECT_THAT(box.read("level.tscn"), HasSubstr("\nmetadata/grip = 0.5\n"));
}

TEST_P(Godot2d, KeepsAwkwardNamesAndKeysWhole) {
    Scene scene;
    const std::string nasty = "say \"hi\"\n[node] <绳>\\";
    for (const std::string& name : {std::string("a/b"), std::string("a.b"), std::string("a_b"), nasty}) {
        scene.add({.shape = Polygon{{{{0, 0}, {1, 0}, {0, 1}}}},
                   .name = name,
                   .properties = {{nasty, nasty}, {"max-hp", true}, {"max_hp", false}}});
    }
    scene.add({Probe{{0.2, 0, 0.2}}, 0, "P"});
    const json nodes = inGodot(scene);
    EXPECT_EQ(nodes["P"]["holders"].size(), 4U);
    EXPECT_EQ(nodes["a_b_3"]["meta"]["original_name"], "a/b");
    json expected{{nasty, nasty}, {"max-hp", true}, {"max_hp", false}};
    if (isGodot4()) expected = {{"ropewalk_properties", expected}, {"max_hp", false}};
    expected["original_name"] = nasty;
    EXPECT_EQ(nodes["say _hi_ [node] <绳>_"]["meta"], expected);
    std::vector<ObjectPtr> reversed = scene.objects.all();
    std::ranges::reverse(reversed);
    scene.objects = ObjectList(reversed);
    EXPECT_EQ(inGodot(scene)["a_b_3"]["meta"]["original_name"], "a/b")
        << "paths depend on names, not on order";
}

TEST_P(Godot2d, WarnsOfAPropertyThatGodot4sDictionaryHides) {
    write(parsed(R"({"type": "probe", "position": [0,0,0], "properties": {"ropewalk_properties": 1}})"),
          {.target = "level.tscn", .engine = GetParam()});
    EXPECT_EQ(warnings.size(), isGodot4() ? 1U : 0U);
}

TEST_P(Godot2d, LeavesOutAWallThatIsSeenEdgeOn) {
    const json nodes = inGodot(parsed(R"(
        {"type": "rope", "name": "Fence", "profile": "wall", "points": [[0,0,0], [4,0,1]]},
        {"type": "rope", "name": "Road", "points": [[0,0,2], [4,0,3]]})"));
    EXPECT_THAT(warnings, ElementsAre("\"Fence\" is edge-on in the top view, and is left out"));
    EXPECT_FALSE(nodes.contains("Fence"));
    EXPECT_TRUE(nodes.contains("Road"));
}

TEST_P(Godot2d, APathKeepsItsCurvesAndAChainHasItsLinks) {
    const json nodes = inGodot(parsed(R"(
        {"type": "rope", "name": "Patrol", "profile": "none", "curve": "bezier", "closed": true,
         "points": [{"at": [0,0,0], "out": [0,4,0]}, {"at": [8,0,0], "in": [0,4,0]}]},
        {"type": "rope", "name": "Vine", "plane": "xy", "curve": "bezier", "points": [{"at": [0,0,0], "out": [0,4,0]}, [8,0,0]]},
        {"type": "rope", "name": "Chain", "plane": "xy", "profile": "none", "points": [[0,5,0], [0.6,5,0]], "props": [{"model": "builtin:link", "roll": 90}]})"));
    EXPECT_THAT(warnings, IsEmpty());
    expectMembers(nodes, R"({
        "Patrol": {"class": "Path2D", "samples": [[0,0], [125,-225], [400,-300], [800,0], [800,0], [675,0], [400,0], [0,0]]},
        "Vine": {"class": "Path2D", "samples": [[0,0], [125,-168.75], [400,-150], [800,0]]}})");
    EXPECT_FALSE(nodes["Patrol"].contains("line"));
    const json& links = nodes["Chain"]["props"];
    ASSERT_EQ(links.size(), 2U);
    EXPECT_TRUE(isNear(vectorOf(links[1][0]), {45, -500, 0}, 1e-3));
    EXPECT_GT(links[0][1], 0) << "the one that faces us has a hole, and so needs triangles";
    EXPECT_EQ(links[1][1], 0);
}

TEST_P(Godot2d, ACharacterWalksOverAPlankBridgeAndSinksWithItsSag) {
    for (const char* deck :
         {R"("profile": "none", "plane": "xy", "props": [{"model": "builtin:plank"}])", R"("width": 0.05)"}) {
        SCOPED_TRACE(deck);
        const json nodes = inGodot(
            parsed(fmt::format(
                R"({{"type": "rope", "name": "Bridge", "solid": true, "curve": "catenary", "slack": 0.026,
            {}, "points": [[0,0,0], [10,0,0]]}})",
                deck)),
            R"({"Stander": [500, 0, 0], "Walker": [450, 90, 0, 300]})", View::Front);
        EXPECT_THAT(warnings, IsEmpty());
        const Catenary chain({0, 0, 0}, {10, 0, 0}, 0.026);
        EXPECT_TRUE(isNear(vectorOf(nodes["Stander"]["position"]), {500, 100 * chain.sag() - 2.5, 0}, 1));
        EXPECT_EQ(nodes["Walker"]["on_floor"], true);
        EXPECT_GT(nodes["Walker"]["position"][0], 880) << "no plank stops it";
        EXPECT_LT(nodes["Walker"]["position"][1], 45);
    }
}

TEST_P(Godot2d, ABoxWalksOnAndOffTheBridgePresetBetweenTwoLedges) {
    Scene scene = parsed(R"({"type": "polygon", "name": "Banks", "plane": "xy", "solid": true,
        "rings": [[[-3,0], [0,0], [0,-2], [-3,-2]], [[1.92,0], [5,0], [5,-2], [1.92,-2]]]})");
    Rope bridge = std::ranges::find(ropePresets(), std::string_view("Bridge"), &RopePreset::name)->style;
    bridge.path.points = controlPointsAt({{0, 0, 0}, {1.92, 0, 0}});
    bridge.stroke.plane = RopePlane::XY;
    bridge.solid = true;
    scene.add({bridge, 0, "Bridge"});
    const json nodes =
        inGodot(scene, R"({"Runner": [-30, 0, 0, 200], "Back": [222, 0, 0, -200], "Slow": [150, 0, 0, 60]})");
    EXPECT_GT(nodes["Runner"]["position"][0], 250);
    EXPECT_LT(nodes["Back"]["position"][0], -60);
    EXPECT_GT(nodes["Slow"]["position"][0], 230);
}

TEST_P(Godot2d, ACharacterWalksOverATileLayerWithoutCatching) {
    std::string floor;
    for (int cell = 0; cell < 200; ++cell) floor += cell < 100 ? "0," : "1,";
    const auto map =
        loadMap(box.write("a.tmx", mapWith(R"(<layer width="100" height="2"><data encoding="csv">)" + floor +
                                           "</data></layer>")))
            .map;
    Rings outline = tileOutline(*map, map->layers.at(0), TileOutline::Whole);
    for (Vec2& point : outline.at(0)) point = flipForScreen(Plane::XY, point / 100.0);
    Scene scene;
    scene.add({Polygon{outline, Plane::XY, 0, true}, 0, "Ground"});
    const json walker = inGodot(scene, R"({"Walker": [50, 0, 0, 300]})").at("Walker");
    EXPECT_EQ(walker["on_floor"], true);
    EXPECT_GT(walker["position"][0], 480);
    EXPECT_NEAR(walker["position"][1].get<double>(), 8, 0.5) << "on top of the second row";
}

class Godot4Lines : public Godot2d {};

INSTANTIATE_TEST_SUITE_P(Engines, Godot4Lines, testing::Values(Engine::Godot4));

TEST_P(Godot4Lines, AnArcIsItsParabolaAndATextureRepeatsAsInTheEditor) {
    box.write("quarters.png",
              encodePng({2, 2, {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255}}));
    const Path path = box.write("a.json", sceneWith(R"(
        {"type": "rope", "name": "Hops", "plane": "xy", "curve": "parabola", "focal": 2, "points": [[0,0,0], [4,0,0], [8,2,0]]},
        {"type": "rope", "name": "Sag", "plane": "xy", "curve": "parabola", "focal": -4, "points": [[0,5,0], [4,5,0]]},
        {"type": "rope", "name": "Loop", "plane": "xy", "closed": true, "width": 0.2, "texture": "quarters.png",
         "uv_scale": [2, 0.5], "points": [[0,0,0], [4,0,0], [4,4,0]]},
        {"type": "rope", "name": "Pipe", "plane": "xy", "profile": "tube", "texture": "quarters.png", "points": [[0,7,0], [4,7,0]]})"));
    const json nodes = inGodot(loadScene(path).scene);
    const std::vector<Vec2> samples{{0, 0},   {100, -75},  {200, -100}, {400, 0},
                                    {400, 0}, {500, -125}, {600, -200}, {800, -200}};
    ASSERT_EQ(nodes["Hops"]["samples"].size(), samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i)
        EXPECT_TRUE(isNear(vectorOf(nodes["Hops"]["samples"][i]), Vec3(samples[i], 0), 1e-3));
    EXPECT_EQ(nodes["Hops"]["meta"]["launches"].size(), 2U);
    EXPECT_EQ(nodes["Hops"]["line"]["visible"], false);
    EXPECT_EQ(nodes["Sag"]["line"]["visible"], true);
    EXPECT_EQ(nodes["Loop"]["closed"], true);
    // The rope starts at the bottom of its picture, with the picture's left on its own left.
    expectMembers(nodes["Loop"], R"({"texture": {"top_left": "0000ff", "repeats_across": 2}})");
    EXPECT_NEAR(nodes["Loop"]["texture"]["repeat_length"].get<double>(), 200, 1e-3);
    EXPECT_EQ(nodes["Pipe"]["texture"]["repeats_across"], 0.5);
}

TEST_P(Godot2d, AThrowHasItsBallInPixels) {
    const json nodes = inGodot(parsed(R"(
        {"type": "rope", "name": "Grenade", "plane": "xy", "curve": "parabola", "radius": 0.25, "bounces": 2,
         "body_height": 1.5, "restitution": 0.75, "friction": 0.125, "points": [[0,1,0], [4,1,0]]},
        {"type": "rope", "name": "Dart", "plane": "xy", "curve": "parabola", "points": [[0,1,0], [4,1,0]]})"));
    expectMembers({{"ball", nodes["Grenade"]["meta"]}},
                  R"({"ball": {"radius": 25, "body_height": 150, "restitution": 0.75, "friction": 0.125}})");
    EXPECT_FALSE(nodes["Dart"]["meta"].contains("radius"));
}

}  // namespace
}  // namespace ropewalk
