#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/formats.h"
#include "scene/file/examples.h"
#include "scene/file/scene_file.h"
#include "support/marked_up_level.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

using nlohmann::json;

class DataExport : public testing::Test {
protected:
    Sandbox box;
    Warnings warnings;

    void write(const Scene& scene, const ExportSettings& settings) {
        Evaluator evaluator;
        warnings = exportScene(scene, evaluator, settings);
    }

    /// The objects of the map as Tiled saves it again.
    json inTiled(const Scene& scene) {
        write(scene, {box / "level.tmj"});
        const Outcome outcome =
            box.run("QT_QPA_PLATFORM=offscreen timeout 100 tiled --export-map json level.tmj again.json");
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return json::parse(box.read("again.json")).at("layers").at(0).at("objects");
    }
};

TEST_F(DataExport, TiledLoadsShapesAndProperties) {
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
    EXPECT_EQ(json::parse(box.read("level.tmj")).at("tiledversion"), "1.8.2") << "other readers require it";
    for (const Example& example : examples()) EXPECT_FALSE(inTiled(example.load()).empty());
}

TEST_F(DataExport, TiledHasTheTreeTheClassesTheLinksAndTheTrueShapes) {
    write(markedUpLevel(), {box / "level.tmj"});
    EXPECT_THAT(warnings, ElementsAre(HasSubstr(R"("Lever" has its link "room" left unset)")));
    ASSERT_EQ(
        box.run("QT_QPA_PLATFORM=offscreen timeout 100 tiled --export-map json level.tmj again.json").status,
        0);
    const json layers = json::parse(box.read("again.json")).at("layers");
    const auto summary = [](const json& list) {
        std::string text;
        for (const json& item : list)
            text +=
                fmt::format("{}:{} ", item.at("name").get<std::string>(), item.at("type").get<std::string>());
        return text;
    };
    EXPECT_EQ(summary(layers), "World:group level:objectgroup ");
    const json& inner = layers[0].at("layers");
    EXPECT_EQ(summary(inner), "World:objectgroup Solids:objectgroup Logic:objectgroup ");
    EXPECT_EQ(summary(inner[0].at("objects")), "Coin:pick up Puddle: ");
    const json& coin = inner[0]["objects"][0];
    EXPECT_EQ(json({coin["ellipse"], coin["x"], coin["y"], coin["width"], coin["height"]}),
              json({true, 75, 175, 50, 50}));
    EXPECT_EQ(coin["properties"][1], json::parse(R"({"name": "spin", "type": "float", "value": 2})"));
    // Tiled turns an object clockwise about its top left corner.
    const json& ramp = inner[1]["objects"][1];
    const Vec2 heading = headingAt(ramp["rotation"].get<double>());
    const Vec2 centre = Vec2(ramp["x"].get<double>(), ramp["y"].get<double>()) + heading * 100.0 +
                        Vec2(-heading.y, heading.x) * 25.0;
    EXPECT_EQ(json({ramp["rotation"], ramp["width"], ramp["height"], ramp.contains("polygon")}),
              json({-30, 200, 50, false}));
    EXPECT_LT(glm::distance(centre, Vec2(600, 200)), 0.01);
    EXPECT_EQ(inner[2]["objects"][0]["properties"][0],
              json({{"name", "opens"}, {"type", "object"}, {"value", layers[1]["objects"][0]["id"]}}));
}

TEST_F(DataExport, OnlyAGroupBringsItsMembersAndItsParentsAndBakedJsonNamesThem) {
    write(markedUpLevel(), {.target = box / "a.baked.json", .only = {{0, "Logic"}, {0, "Coin"}}});
    const json objects = json::parse(box.read("a.baked.json")).at("objects");
    std::vector<std::string> names;
    for (const json& object : objects) names.push_back(object.at("name"));
    EXPECT_THAT(names, ElementsAre("Coin", "World", "Logic", "Lever"));
    EXPECT_EQ(json({objects[0]["parent"], objects[0]["class"], objects[0]["ellipse"]["size"],
                    objects[0]["rings"][0].size()}),
              json::parse(R"(["World", "pick up", [0.5, 0.5], 52])"));
    EXPECT_EQ(objects[0]["properties"].dump(), R"({"score":50,"spin":2.0})");
    EXPECT_EQ(objects[3]["properties"]["opens"], json({{"link", "Gate.1"}}));
    write(markedUpLevel(), {.target = box / "a.tscn", .only = {{0, "Logic"}}});
    EXPECT_THAT(warnings,
                ElementsAre(HasSubstr(R"(its link "opens" left unset, since "Gate.1" is not among)")));
}

TEST_F(DataExport, EveryFormatTakesASceneOfNothingButGroups) {
    for (const Format& format : formats()) {
        if (format.write == nullptr) continue;
        const Path target = box / fmt::format("a{}", format.ending);
        write(parsed(R"({"type": "group", "name": "A"}, {"type": "group", "name": "B", "parent": "A"})"),
              {target});
        for (const char* broken : {"null", "inf,", "nan"}) {
            if (format.ending != ".png") {
                EXPECT_THAT(readFile(target), testing::Not(HasSubstr(broken))) << format.ending;
            }
        }
    }
}

TEST_F(DataExport, BakedJsonMirrorsForUnityAndStaysCounterClockwise) {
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

TEST_F(DataExport, ACancelledExportLeavesTheOldFileInEveryFormat) {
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
