#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "evaluate/polygon_locator.h"
#include "formats/formats.h"
#include "scene/file/examples.h"
#include "scene/file/scene_file.h"
#include "scene/flat_view.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

using nlohmann::json;

class EngineExport : public testing::Test {
protected:
    Sandbox box;
    Warnings warnings;

    void write(const Scene& scene, const ExportSettings& settings) {
        Evaluator evaluator;
        warnings = exportScene(scene, evaluator, settings);
    }

    /// Each node by its name, as Godot describes it.
    json inGodot(const Scene& scene, std::optional<View> view = {}) {
        write(scene, {box / "level.tscn", {}, view});
        box.write("project.godot", "");
        box.write("describe.gd", readFile(sourcePath("tests/consumers/describe_scene.gd")));
        const Outcome outcome =
            box.run("rm -f seen.json; LANG=en_US LC_ALL= timeout 60 godot3-server --path . -s describe.gd");
        EXPECT_THAT(outcome.out + outcome.err, testing::Not(HasSubstr("ERROR")));
        return json::parse(box.read("seen.json"));
    }

    /// The objects of the map as Tiled saves it again.
    json inTiled(const Scene& scene) {
        write(scene, {box / "level.tmj"});
        const Outcome outcome =
            box.run("QT_QPA_PLATFORM=offscreen timeout 100 tiled --export-map json level.tmj again.json");
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return json::parse(box.read("again.json")).at("layers").at(0).at("objects");
    }

    void expectSameHolders(const Scene& scene, Plane plane) {
        const json nodes = inGodot(scene, plane == Plane::XZ ? View::Top : View::Front);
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
    }
};

TEST_F(EngineExport, GodotsPhysicsFindsEachProbeWhereContainsDoes) {
    for (const Example& example : examples())
        expectSameHolders(example.load(), mainPlane(example.load().objects.all()));
    Random random(4);
    for (Plane plane : {Plane::XZ, Plane::XY}) {
        Scene scene;
        for (int i = 0; i < 8; ++i) {
            Rings rings(2);
            for (int corner = 0; corner < 14; ++corner) rings[corner % 2].push_back(random.inSquare(8));
            scene.add({Polygon{rings, plane, 0, i % 2 == 0}, 0, fmt::format("Zone {}", i)});
        }
        for (int i = 0; i < 300; ++i) scene.add({Probe{random.inCube(8)}, 0, fmt::format("Probe {}", i)});
        expectSameHolders(scene, plane);
    }
}

TEST_F(EngineExport, GodotGetsSettingsAndMetadata) {
    const json nodes = inGodot(parsed(R"(
        {"type": "polygon", "name": "Ledge", "plane": "xy", "solid": true, "rings": [[[0,0], [4,0], [4,1], [0,1]]],
         "properties": {"collision_layer": 6, "collision_mask": "3", "groups": "walls, ice", "one_way": true, "grip": 0.5}},
        {"type": "probe", "name": "Spawn", "position": [3.2,-1.8,0]},
        {"type": "rope", "name": "Vine", "plane": "xy", "color": "#336699", "width": 0.2, "join": "round", "cap": "square",
         "texture": "builtin:rope", "widths": [1,3], "points": [[0,0,0], [2,1,0]]},
        {"type": "rope", "name": "Throw", "plane": "xy", "curve": "parabola", "focal": 5, "points": [[0,0,0], [10,0,0]]})"));
    const json expected = json::parse(R"({
        "Ledge": {"class": "StaticBody2D", "collision_layer": 6, "collision_mask": 3, "one_way": true, "pieces": 1},
        "Spawn": {"class": "Position2D", "position": [320, 180]},
        "Vine": {"class": "Line2D", "color": "336699", "width": 20, "joint_mode": 2, "end_cap_mode": 1, "texture": true,
                 "texture_mode": 1, "taper": [1, 1.5, 3], "points": [[0, 0], [200, -100]]}})");
    for (const auto& [name, members] : expected.items()) {
        for (const auto& [key, value] : members.items())
            EXPECT_EQ(nodes.at(name).at(key), value) << name << " " << key;
    }
    EXPECT_THAT(nodes["Ledge"]["groups"], testing::IsSupersetOf({"walls", "ice"}));
    EXPECT_EQ(nodes["Ledge"]["meta"]["grip"], 0.5);
    EXPECT_NEAR(nodes["Throw"]["meta"]["velocity"][1].get<double>(), -700.357, 1e-3);
    EXPECT_EQ(nodes["Throw"]["meta"]["gravity"], json({0, 981}));
    EXPECT_THAT(box.read("level.tscn"), HasSubstr("\nmetadata/grip = 0.5\n"));
}

TEST_F(EngineExport, GodotKeepsAwkwardNamesApartAndTheirColliders) {
    Scene scene;
    const std::string nasty = "say \"hi\"\n[node] <绳>\\";
    for (const std::string& name : {std::string("a/b"), std::string("a.b"), std::string("a_b"), nasty}) {
        scene.add(
            {.shape = Polygon{{{{0, 0}, {1, 0}, {0, 1}}}}, .name = name, .properties = {{nasty, nasty}}});
    }
    scene.add({Probe{{0.2, 0, 0.2}}, 0, "P"});
    const json nodes = inGodot(scene);
    EXPECT_EQ(nodes["P"]["holders"].size(), 4U);
    EXPECT_EQ(nodes["a_b_3"]["meta"]["original_name"], "a/b");
    EXPECT_EQ(nodes["say _hi_ [node] <绳>_"]["meta"], json({{"original_name", nasty}, {nasty, nasty}}));
    std::vector<ObjectPtr> reversed = scene.objects.all();
    std::ranges::reverse(reversed);
    scene.objects = ObjectList(reversed);
    EXPECT_EQ(inGodot(scene)["a_b_3"]["meta"]["original_name"], "a/b")
        << "paths depend on names, not on order";
}

TEST_F(EngineExport, TiledLoadsShapesAndProperties) {
    const json objects = inTiled(parsed(R"(
        {"type": "polygon", "name": "\"Pit\"\n<绳>/", "rings": [[[1,1], [3,1], [1,2]]],
         "properties": {"damage": 5, "note": "a\"b", "rate": 0.5, "wet": true}},
        {"type": "probe", "name": "Spawn", "position": [3.2,0,1.8]},
        {"type": "rope", "name": "Patrol", "points": [[1,0,1], [2,0,3]]},
        {"type": "polygon", "name": "Moat", "rings": [[[0,0], [10,0], [10,10], [0,10]], [[4,4], [6,4], [6,6], [4,6]]]},
        {"type": "polygon", "name": "Door", "plane": "xy", "rings": [[[0,0], [1,0], [0,1]]]})"));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("\"Door\" is edge-on in the top view")));
    EXPECT_EQ(objects[0]["name"], "\"Pit\"\n<绳>/");
    EXPECT_EQ(objects[0]["polygon"], json::parse(R"([{"x":0,"y":0}, {"x":200,"y":0}, {"x":0,"y":100}])"));
    EXPECT_EQ(objects[0]["properties"], json::parse(R"([{"name":"damage","type":"int","value":5},
        {"name":"note","type":"string","value":"a\"b"}, {"name":"rate","type":"float","value":0.5},
        {"name":"wet","type":"bool","value":true}])"));
    EXPECT_EQ(json({objects[1]["point"], objects[1]["x"], objects[1]["y"]}), json({true, 320, 180}));
    EXPECT_EQ(objects[2]["polyline"][1], json::parse(R"({"x":100,"y":200})"));
    double area = 0;
    for (std::size_t i = 3; i < objects.size(); ++i) {
        Ring ring;
        for (const json& point : objects[i]["polygon"])
            ring.emplace_back(point["x"].get<double>(), point["y"].get<double>());
        area += signedArea(ring);
    }
    EXPECT_EQ(area, 96e4);
    for (const Example& example : examples()) EXPECT_FALSE(inTiled(example.load()).empty());
}

TEST_F(EngineExport, BakedJsonMirrorsForUnityAndStaysCounterClockwise) {
    const Scene scene = parsed(R"(
        {"type": "polygon", "name": "Moat", "properties": {"wet": true},
         "rings": [[[0,0], [10,0], [10,10], [0,10]], [[4,4], [6,4], [6,6], [4,6]]]},
        {"type": "rope", "name": "Throw", "curve": "parabola", "focal": 5, "points": [[0,0,0], [10,0,0]]})");
    for (const auto& [axes, sign] : {std::pair(Axes::Ropewalk, 1), std::pair(Axes::Unity, -1)}) {
        write(scene, {.target = box / "a.baked.json", .axes = axes});
        const json objects = json::parse(box.read("a.baked.json")).at("objects");
        for (const char* key : {"triangles", "pieces"}) {
            double area = 0;
            for (const json& piece : objects[0].at(key)) {
                Ring ring;
                for (const json& point : piece)
                    ring.emplace_back(point[0].get<double>(), point[1].get<double>());
                EXPECT_GE(ring[0].x * sign, 0);
                area += signedArea(ring);
            }
            EXPECT_EQ(area, 96) << key;
        }
        EXPECT_EQ(objects[0]["properties"]["wet"], true);
        EXPECT_EQ(objects[1]["centre_line"].back(), json({10 * sign, 0, 0}));
        EXPECT_EQ(objects[1]["spans"][0]["apex"], json({5 * sign, 2.5, 0}));
    }
}

TEST_F(EngineExport, ACancelledExportLeavesTheOldFileInEveryFormat) {
    const Progress cancelling([](double share) {
        if (share == 1) throw Error("cancelled");
    });
    for (const Format& format : formats()) {
        if (format.write == nullptr) continue;
        const Sandbox own;
        const std::string name = fmt::format("a{}", format.ending);
        Evaluator evaluator;
        EXPECT_EQ(errorOf([&] {
                      exportScene(examples()[0].load(), evaluator, {own.write(name, "old")}, {}, cancelling);
                  }),
                  "cancelled");
        EXPECT_EQ(own.read(name), "old");
        EXPECT_THAT(own.list(), ElementsAre(name));
    }
}

}  // namespace
}  // namespace ropewalk
