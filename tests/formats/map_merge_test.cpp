#include <nlohmann/json.hpp>

#include "base/text.h"
#include "formats/formats.h"
#include "scene/points/points.h"
#include "support/maps.h"
#include "support/marked_up_level.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

class MapMerging : public testing::Test {
protected:
    MapMerging() {
        writeTileSheet(box);
        open("a.tmx", readFile(sourcePath("tests/fuzz/seeds/tmx/level.tmx")));
    }

    Sandbox box;
    std::string file;
    Scene scene;
    Warnings warnings;

    void open(const std::string& name, const std::string& text) {
        LoadedScene imported = importFile({box.write(file = name, text)});
        warnings = imported.warnings;
        scene = parseScene(sceneText(imported.scene, box / "scene.json"), box / "scene.json").scene;
    }
    const Object& named(std::string_view name) const {
        if (!scene.find(name)) throw Error("no {} in {}", name, sceneText(scene));
        return *scene.find(name);
    }
    void change(std::string_view name, const std::function<void(Object&)>& edit) {
        Object object = named(name);
        edit(object);
        scene.replace(std::move(object));
    }
    void erase(std::string_view name) {
        ObjectList kept;
        for (const ObjectPtr& object : scene.objects) {
            if (object->name != name) kept.append(object);
        }
        scene.objects = kept;
    }
    /// Returns the file. A second export must change nothing more.
    std::string merged(const std::vector<std::string>& only = {}) {
        Evaluator evaluator;
        warnings = exportScene(scene, evaluator, {box / file, referencesByName(only)});
        std::string text = box.read(file);
        exportScene(scene, evaluator, {box / file, referencesByName(only)});
        EXPECT_EQ(box.read(file), text);
        return text;
    }
    /// The layers as Tiled saves them again.
    nlohmann::json inTiled() const {
        runTiled(box, "tiled --export-map json " + file + " again.json");
        return nlohmann::json::parse(box.read("again.json")).at("layers");
    }
    /// "name{...}" for each layer, and "name#id" for each object.
    static std::string summaryOf(const nlohmann::json& list) {
        std::string text;
        for (const nlohmann::json& item : list) {
            text += (text.empty() ? "" : " ") + item.at("name").get<std::string>();
            if (!item.contains("opacity")) text += "#" + item.at("id").dump();
            for (const char* key : {"layers", "objects"}) {
                if (item.contains(key)) text += "{" + summaryOf(item[key]) + "}";
            }
        }
        return text;
    }

    void reviseEverything() {
        change("Ramp", [&](Object& ramp) {
            ramp.name = "Slope <1>";
            ramp.parent = {named("Actors").id};
            ramp.properties["glow"] = "#ff0000ff";
            ramp.properties["opens"] =
                Link{{scene.add({.shape = Probe{{1, -2, 0}}, .name = "Key", .parent = {named("Zones").id}})}};
            ramp.properties.erase("wet");
        });
        change("Zones", [](Object& group) { group.name = "Areas"; });
        change("guard 2",
               [](Object& guard) { movePoints(guard.shape, {}, [](Vec3 point) { return point + unitX; }); });
        erase("Door");
        scene.add({.shape = Polygon{{{{0, 0}, {1, 0}, {0, -1}}}, Plane::XY, 0, true}, .name = "Rock"});
    }
};

TEST_F(MapMerging, ObjectsBecomeOursWithTheirTurnsClassesPropertiesAndLinks) {
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("left out: links to tile objects or to nothing and text")));
    EXPECT_EQ(named("a.tmx").as<Picture>()->plane, Plane::XY);
    EXPECT_FALSE(scene.settings.ground);
    EXPECT_EQ(scene.parentOf(named("Zones"))->name, "World");
    const Object& ramp = named("Ramp");
    EXPECT_EQ(*ramp.as<Polygon>()->rectangle, (OrientedBox{{1.5, -4}, {2, 1}, -90}));
    EXPECT_EQ(ramp.objectClass.name(), "hazard");
    EXPECT_EQ(ramp.color, Color::rgb(0xff8000));
    EXPECT_EQ(ramp.properties, (Properties{{"damage", std::int64_t{5}},
                                           {"glow", "#ff00ff00"},
                                           {"note", "two\nlines"},
                                           {"opens", Link{{named("Door").id}}},
                                           {"rate", 2.0},
                                           {"sign", Link()},
                                           {"wet", true}}));
    EXPECT_EQ(*named("Ellipse").as<Polygon>()->ellipse, (OrientedBox{{0.5, -0.25}, {1, 0.5}, 0}));
    EXPECT_FALSE(named("Ellipse").visible);
    EXPECT_EQ(pointAt(named("guard").shape, 2), Vec3(0.5, -1, 0));
    EXPECT_EQ(named("guard 2").as<Polygon>()->outline.vertices, (Rings{{{0, 0}, {1, 0}, {0, -1}}}));
    EXPECT_EQ(named("Door").as<Probe>()->position, Vec3(3.2, -1.8, 0));
}

TEST_F(MapMerging, OnlyWhatWasEditedChangesInTheFile) {
    std::string expected = box.read(file);
    EXPECT_EQ(merged(), expected);
    change("Door", [](Object& door) { std::get<Probe>(door.shape).position.x = 3.33; });
    replaceAll(expected, R"(x="320")", R"(x="333")");
    EXPECT_EQ(merged(), expected);
    EXPECT_THAT(warnings, IsEmpty());

    replaceAll(expected, "\n", "\r\n");
    open("b.tmx", "\xEF\xBB\xBF" + expected);
    change("guard 2", [](Object& guard) { guard.name = "Chief"; });
    replaceAll(expected, R"(id="7" name="guard")", R"(id="7" name="Chief")");
    EXPECT_EQ(merged(), "\xEF\xBB\xBF" + expected);
}

TEST_F(MapMerging, TiledFindsEveryKindOfEditInBothSyntaxes) {
    runTiled(box, "tiled --export-map json a.tmx a.tmj");
    const nlohmann::json before = inTiled();
    for (const char* name : {"a.tmx", "a.tmj"}) {
        open(name, box.read(name));
        reviseEverything();
        merged();
        EXPECT_THAT(warnings,
                    ElementsAre(HasSubstr("removed what the scene does not have from its layers: \"Door\"")));
        const nlohmann::json layers = inTiled();
        ASSERT_EQ(
            summaryOf(layers),
            "Ground World{Areas{#5 #12 Key#30}} Actors{guard#6 guard#7 Title#20 Slope <1>#4} a{Rock#31}");
        EXPECT_EQ(layers[0], before[0]);
        const nlohmann::json& zones = layers[1]["layers"][0]["objects"];
        EXPECT_EQ(zones[1], before[1]["layers"][0]["objects"][2]);
        EXPECT_EQ(nlohmann::json({zones[2]["x"], zones[2]["y"]}), nlohmann::json({-10, 0}))
            << "from the layer's offset";
        const nlohmann::json& slope = layers[2]["objects"][3];
        EXPECT_EQ(
            nlohmann::json({slope["x"], slope["y"], slope["width"], slope["height"], slope["rotation"]}),
            nlohmann::json({200, 300, 200, 100, 90}));
        EXPECT_EQ(
            slope["properties"],
            nlohmann::json::parse(
                R"([{"name": "damage", "type": "int", "value": 5}, {"name": "glow", "type": "color", "value": "#ff0000ff"},
            {"name": "note", "type": "string", "value": "two\nlines"}, {"name": "opens", "type": "object", "value": 30},
            {"name": "rate", "type": "float", "value": 2}, {"name": "sign", "type": "object", "value": 12}])"));
        EXPECT_EQ(layers[2]["objects"][1]["x"], 100);
        EXPECT_EQ(layers[3]["objects"][0]["type"], "solid");
    }
}

TEST_F(MapMerging, TiledKeepsALayerWithItsTileObjectsWhenItsGroupGainsAGroup) {
    const ObjectId inner = scene.add({.shape = Group(), .name = "Inner", .parent = {named("Zones").id}});
    change("Door", [&](Object& door) { door.parent = {inner}; });
    scene.add({.shape = Group(), .name = "Last", .parent = {named("World").id}});
    runTiled(box, "tiled --export-map json a.tmx a.tmj");
    for (const char* name : {"a.tmx", "a.tmj"}) {
        file = name;
        merged();
        EXPECT_EQ(summaryOf(inTiled()),
                  "Ground World{Zones{Zones{Ramp#4 #5 #12} Inner{Door#9}} Last{}} Actors{guard#6 guard#7 "
                  "Title#20}");
    }
}

TEST_F(MapMerging, TiledKeepsTheIdsOfASceneThatWasNeverImported) {
    for (const char* name : {"new.tmx", "new.tmj"}) {
        file = name;
        scene = parsed(
            R"({"type": "group", "name": "G"}, {"type": "probe", "name": "A", "parent": "G", "position": [1,0,1]},
            {"type": "probe", "name": "B", "parent": "G", "position": [2,0,1]}, {"type": "probe", "name": "C", "parent": "G", "position": [3,0,1]},
            {"type": "probe", "name": "Loose", "position": [4,0,1]})");
        merged();
        change("G", [](Object& group) { group.name = "H"; });
        merged();
        EXPECT_EQ(summaryOf(inTiled()), "H{A#1 B#2 C#3} new{Loose#4}");
        erase("A");
        erase("Loose");
        change("B", [](Object& probe) { probe.name = "Renamed"; });
        change("C", [](Object& probe) { std::get<Probe>(probe.shape).position.x = 9; });
        merged();
        EXPECT_EQ(summaryOf(inTiled()), "H{Renamed#2 C#3} new{}");
    }
}

TEST_F(MapMerging, TiledFindsALayerThatHasLeftItsGroupWhereItWas) {
    const nlohmann::json before = inTiled()[1]["layers"][0];
    change("Zones", [](Object& group) { group.parent = {}; });
    merged();
    const nlohmann::json after = inTiled().back();
    EXPECT_EQ(after["objects"], before["objects"]);
    EXPECT_EQ(nlohmann::json({after["offsetx"], after["offsety"]}), nlohmann::json({110, 200}));
}

TEST_F(MapMerging, MovingAnObjectKeepsItsRotationAndItsPoints) {
    std::string expected = box.read(file);
    for (const char* name : {"Ramp", "guard"})
        change(name, [](Object& each) {
            movePoints(each.shape, {}, [](Vec3 point) { return point + Vec3(0.07, 0, 0); });
        });
    replaceAll(expected, R"(x="90")", R"(x="97")");
    replaceAll(expected, R"("guard" x="100")", R"("guard" x="107")");
    EXPECT_EQ(merged(), expected);
}

TEST_F(MapMerging, WhatAnExportAddedCanBeRenamedMovedAndDeleted) {
    const ObjectId group = scene.add({.shape = Group(), .name = "New"});
    scene.add({.shape = Probe{unitX}, .name = "Member", .parent = {group}});
    scene.add({.shape = Probe{unitX}, .name = "Loose"});
    merged();
    change("New", [](Object& each) { each.name = "Newer"; });
    change("Member", [](Object& each) { each.shape = Probe{-unitY}; });
    erase("Loose");
    EXPECT_THAT(
        merged(),
        testing::AllOf(HasSubstr(R"(name="Newer")"), HasSubstr(R"(id="30" name="Member" x="0" y="100")"),
                       testing::Not(HasSubstr(R"("New")")), testing::Not(HasSubstr("Loose"))));
    erase("Member");
    erase("Newer");
    EXPECT_THAT(merged(), HasSubstr("Member"));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("the layer \"Newer\" has no group in the scene")));
}

TEST_F(MapMerging, TextThatIsNotUtf8SurvivesARoundTrip) {
    const std::string text = mapWith(
        "<objectgroup id='1' name='\xE9'><object id='1' name='\xE9' type='\xE9'><properties><property "
        "name='\xE9' value='\xE9'/></properties></object></objectgroup>");
    open("b.tmx", text);
    EXPECT_EQ(merged(), text);
}

TEST_F(MapMerging, ASelectionTakesNoOtherObjectsPlace) {
    const std::string shapes =
        R"(<objectgroup id="2" name="Layer"><object id="1" name="{}" x="1" y="1" width="300" height="300"/>
        <object id="2" x="5" y="5"><polygon points="0,0 300,0 0,300"/></object><object id="3" x="7" y="7"><polyline points="0,0 9,9"/></object></objectgroup>)";
    open("b.tmx", mapWith(fmt::format(fmt::runtime(shapes), "wall")));
    change("Polygon", [](Object& each) {
        std::get<Polygon>(each.shape).outline.vertices.push_back({{0.5, -0.5}, {1, -0.5}, {0.5, -1}});
    });
    EXPECT_THAT(merged({"Polygon"}), HasSubstr(R"(<object id="3" x="7" y="7"><polyline points="0,0 9,9"/>)"));
    box.write(
        file = "other.tmx",
        mapWith(
            R"(<objectgroup id="2" name="Layer"><object id="1" name="boss" x="1" y="1"/></objectgroup>)"));
    EXPECT_THAT(merged({"wall"}), HasSubstr(R"(<object id="1" name="boss" x="1" y="1"/>)"));
}

TEST_F(MapMerging, AnotherScenesExportLeavesTheDesignersLayersAlone) {
    const std::string before = box.read(file);
    scene = parsed(
        R"({"type": "group", "name": "Zones"}, {"type": "probe", "name": "Door", "parent": "Zones", "position": [1,0,1]})");
    const std::string after = merged();
    const std::size_t start = before.find("<!--");
    EXPECT_THAT(after, HasSubstr(before.substr(start, before.find("</map>") - start)));
    EXPECT_THAT(after, HasSubstr(R"(<object id="30" name="Door" x="100" y="100">)"));
}

TEST_F(MapMerging, ASelectionRemovesNothingAndKeepsLinksToTheRest) {
    std::string expected = box.read(file);
    change("Ramp", [](Object& ramp) { ramp.properties["damage"] = std::int64_t{6}; });
    replaceAll(expected, R"(value="5")", R"(value="6")");
    EXPECT_EQ(merged({"Ramp"}), expected);
    EXPECT_EQ(merged({"guard"}), expected);
}

TEST_F(MapMerging, PixelsAreTheMapsWhereverItsPictureLies) {
    const std::string before = box.read(file);
    for (const ObjectPtr& object : scene.objects.all())
        change(object->name, [](Object& each) {
            movePoints(each.shape, {}, [](Vec3 point) { return point + Vec3(7.5, 3, 0); });
        });
    EXPECT_EQ(merged(), before);
}

TEST_F(MapMerging, TemplatesOldMapsAndTheClassOfTiled19StayAsTheyAre) {
    box.write("coin.tx", R"(<template><object name="coin" type="pickup" width="10" height="10"><ellipse/>
        <properties><property name="score" type="int" value="5"/></properties></object></template>)");
    std::string expected = mapWith(
        R"(<objectgroup name="Old"><object x="1" y="2"/><object class="door" name="D" x="5" y="5" width="4" height="4"/>
        <object id="3" template="coin.tx" x="20" y="30"/></objectgroup>)");
    open("b.tmx", expected);
    EXPECT_EQ(named("coin").properties, (Properties{{"score", std::int64_t{5}}}));
    EXPECT_EQ(named("coin").as<Polygon>()->ellipse->centre, Vec2(0.25, -0.35));
    EXPECT_EQ(merged(), expected);
    for (const char* name : {"coin", "Point"})
        change(name,
               [](Object& each) { movePoints(each.shape, {}, [](Vec3 point) { return point + unitX; }); });
    change("D", [&](Object& door) { door.objectClass = named("coin").objectClass; });
    for (const auto& [from, to] : {std::pair(R"(x="20")", R"(x="120")"),
                                   {R"(x="1")", R"(x="101")"},
                                   {R"(class="door")", R"(class="pickup")"}})
        replaceAll(expected, from, to);
    EXPECT_EQ(merged(), expected);
    change("coin", [](Object& coin) { coin.properties.clear(); });
    merged();
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("of its template")));
}

TEST_F(MapMerging, ANewMapImportsAsTheSceneThatItCameFrom) {
    for (const char* name : {"new.tmx", "new.tmj"}) {
        file = name;
        scene = markedUpLevel();
        const Scene original = scene;
        open(name, merged());
        Evaluator evaluator;
        for (const ObjectPtr& object : original.objects) {
            const EvaluatedObject before = EvaluatedScene{original, evaluator}[object];
            if (!before.area()) continue;
            Evaluator other;
            const EvaluatedObject after = EvaluatedScene{scene, other}[scene.find(named(object->name).id)];
            EXPECT_NEAR(after.fill().area, before.fill().area, 1e-9) << object->name;
            EXPECT_EQ(after.area()->solid, before.area()->solid) << object->name;
        }
    }
}

TEST_F(MapMerging, NeitherADamagedMapNorAPartOfOneIsOverwritten) {
    const std::string cut = box.read(file).substr(0, 500);
    Evaluator evaluator;
    EXPECT_THAT(errorOf([&] { exportScene(scene, evaluator, {box / "tiles.png"}); }),
                HasSubstr("is a part of the map"));
    EXPECT_THAT(errorOf([&] { saveScene(scene, box / file); }), HasSubstr("is the scene's picture"));
    box.write(file, cut);
    EXPECT_THAT(errorOf([&] { merged(); }), HasSubstr("the file is left as it is"));
    EXPECT_EQ(box.read(file), cut);
}

}  // namespace
}  // namespace ropewalk
