#include <fmt/format.h>

#include "scene/file/scene_file.h"
#include "scene/hierarchy.h"
#include "scene/inheritance.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

std::string nestedGroups(int count) {
    std::string objects = R"({"type": "probe", "name": "Inner", "position": [0,0,0], "parent": "G1"})";
    for (int i = 1; i <= count; ++i)
        objects += fmt::format(R"(, {{"type": "group", "name": "G{}", "parent": "{}"}})", i,
                               i < count ? fmt::format("G{}", i + 1) : "");
    return objects;
}

TEST(Groups, TheTreeFollowsParentsInAnyOrderAndPassesOnHidingAndLocking) {
    const Scene scene = parsed(R"(
        {"type": "probe", "name": "Deep", "parent": "Inner", "position": [0,0,0]},
        {"type": "probe", "name": "Loose", "position": [0,0,0]},
        {"type": "group", "name": "Inner", "parent": "Outer", "visible": false},
        {"type": "group", "name": "Outer", "locked": true},
        {"type": "probe", "name": "Shallow", "parent": "Outer", "position": [0,0,0]})");
    std::vector<std::string> rows;
    for (const TreeNode& node : treeOf(scene)) {
        const Object& object = *scene.objects[node.index];
        rows.push_back(fmt::format("{} {} {} {} {}", node.depth, object.name, node.descendants,
                                   scene.isVisible(object), scene.isLocked(object)));
    }
    EXPECT_THAT(rows, ElementsAre("0 Loose 0 true false", "0 Outer 3 true true", "1 Inner 1 false true",
                                  "2 Deep 0 false true", "1 Shallow 0 true true"));
}

TEST(Groups, ABrokenTreeIsAnErrorThatNamesTheObjects) {
    const auto errorFor = [](const std::string& objects) { return errorOf([&] { parsed(objects); }); };
    EXPECT_THAT(errorFor(R"({"type": "group", "name": "A", "parent": "B"})"),
                HasSubstr(R"("A" has the parent "B", but no group has that name)"));
    EXPECT_THAT(
        errorFor(
            R"({"type": "group", "name": "A", "parent": "B"}, {"type": "probe", "name": "B", "position": [0,0,0]})"),
        HasSubstr(R"("B", which is not a group)"));
    EXPECT_THAT(errorFor(R"({"type": "group", "name": "A", "parent": "A"})"),
                HasSubstr(R"("A" is its own parent)"));
    EXPECT_THAT(
        errorFor(
            R"({"type": "group", "name": "C", "parent": "A"}, {"type": "group", "name": "A", "parent": "B"}, {"type": "group", "name": "B", "parent": "A"})"),
        HasSubstr(R"("A" and "B" form a cycle)"));
    EXPECT_EQ(errorFor(nestedGroups(64)), "no error");
    EXPECT_THAT(errorFor(nestedGroups(65)),
                HasSubstr(R"("G1" is nested deeper than the limit of 64 groups)"));
}

TEST(ObjectList, FindsIdsAndNamesAsAScanDoesThroughAnyChanges) {
    forEachSeed(20, [](Random& random) {
        Scene scene;
        for (int step = 0; step < 300; ++step) {
            const Scene earlier = scene;
            for (int i = 0; i < 3; ++i) scene.add({Probe(), 0, fmt::format("n{}", scene.lastId)});
            const std::size_t a = random.index(scene.objects.size());
            const std::size_t b = random.index(scene.objects.size());
            const ObjectPtr first = scene.objects[a];
            if (random.chance(0.1)) {
                scene.objects.set(a, scene.objects[b]);
                scene.objects.set(b, first);
            }
            if (random.chance(0.05)) scene.replace({Probe(), first->id, fmt::format("r{}", step)});
            if (random.chance(0.01)) scene.objects.truncate(a + 1);
            for (const Scene* asked : {&std::as_const(scene), &earlier}) {
                const auto found = std::ranges::find(asked->objects, first->id, &Object::id);
                const ObjectPtr expected = found == asked->objects.end() ? nullptr : *found;
                ASSERT_EQ(asked->find(first->id), expected);
                ASSERT_EQ(asked->find(first->name),
                          expected && expected->name == first->name ? expected : nullptr);
            }
        }
    });
}

TEST(Classes, AnObjectHasItsClassesValuesUnlessItSaysOtherwise) {
    const Scene scene = parsed(
        R"("wall": {"color": "#102030", "solid": true, "properties": {"grip": 0.5, "kind": "rock"}})", R"(
        {"type": "polygon", "name": "Plain", "class": "wall", "rings": [[[0,0], [1,0], [0,1]]]},
        {"type": "rope", "name": "Own", "class": "wall", "color": "#ffffff", "solid": false,
         "properties": {"grip": 2, "to": {"link": "Plain"}}, "points": [[0,0,0], [1,0,0]]})");
    const Object& plain = *scene.objects[0];
    const Object& own = *scene.objects[1];
    EXPECT_TRUE(plain.as<Polygon>()->solid);
    EXPECT_FALSE(own.as<Rope>()->solid);
    EXPECT_EQ(colorOf(plain).hex() + colorOf(own).hex(), "#102030#ffffff");
    EXPECT_EQ(exportedProperties(own, scene),
              (Properties{{"grip", 2.0}, {"kind", "rock"}, {"to", Link{{0, "Plain"}}}}));
    const std::string text = sceneText(scene);
    EXPECT_EQ(text.find("\"solid\": true"), text.rfind("\"solid\": true")) << "only the class says so";
    EXPECT_THAT(text, HasSubstr("\"solid\": false"));
    EXPECT_TRUE(sameContent(parseScene(text, "a.json").scene, scene));
}

TEST(Classes, MistakesAreNamed) {
    const std::string group = R"({"type": "group", "name": "G", "class": "Wall"})";
    EXPECT_THAT(errorOf([&] { parsed(R"("wall": {})", group); }),
                HasSubstr(R"("G" has the class "Wall", which is not among the classes; write it as "wall")"));
    EXPECT_THAT(errorOf([] { parsed(R"("wall": {"solid": 1})", ""); }),
                HasSubstr(R"(classes: "wall": solid must be true or false)"));
    EXPECT_THAT(errorOf([] { parsed(R"("wall": {"choices": {"a": []}})", ""); }),
                HasSubstr("one or more texts"));
    std::string many = R"("c": {})";
    for (std::size_t i = 0; i < limits::classes; ++i) many += fmt::format(R"(, "c{}": {{}})", i);
    EXPECT_THAT(errorOf([&] { parsed(many, ""); }), HasSubstr("more than the limit of 1,000 classes"));
}

TEST(Classes, AFileOfThemIsFoundBesideTheSceneAndIsNeverWrittenOver) {
    const Sandbox box;
    const Path level = box.write("a.json", R"({"format": "ropewalk", "version": 2, "classes": "kinds.json",
                                               "objects": [{"type": "group", "name": "G", "class": "room"}]})");
    EXPECT_THAT(errorOf([&] { loadScene(level); }),
                testing::AllOf(HasSubstr("a.json: classes: "), HasSubstr("kinds.json")));
    box.write("kinds.json", R"({"room": {"Properties": {"music": "calm"}, "note": 1}})");
    const LoadedScene loaded = loadScene(level);
    EXPECT_THAT(loaded.warnings, ElementsAre(HasSubstr(R"(kinds.json: "room": unknown key "note")")));
    EXPECT_EQ(propertiesOf(*loaded.scene.objects[0]), (Properties{{"music", "calm"}}));
    EXPECT_THAT(sceneText(loaded.scene, box / "levels/b.json"), HasSubstr(R"("classes": "../kinds.json")"));
    EXPECT_THAT(errorOf([&] { saveScene(loaded.scene, box / "kinds.json"); }),
                HasSubstr("is the scene's class file"));
}

TEST(Classes, InVersion1TheNewKeysAreTheUsersOwn) {
    const std::string polygon =
        R"({"type": "polygon", "name": "P", "class": "mine", "parent": 7, "ellipse": true, "rings": [[[0,0], [1,0], [0,1]]]})";
    Scene scene = parseScene(sceneWith(polygon), "a.json").scene;
    EXPECT_THAT(sceneText(scene),
                testing::AllOf(HasSubstr(R"("version": 1)"), HasSubstr(R"("class": "mine")")));
    scene.add({Group(), 0, "G"});
    EXPECT_THAT(sceneText(scene),
                testing::AllOf(HasSubstr(R"("x-class": "mine")"), HasSubstr(R"("x-parent": 7)"),
                               HasSubstr(R"("x-ellipse": true)")));
    const std::string linked =
        R"({"type": "probe", "name": "P", "position": [0,0,0], "properties": {"to": {"link": null}}})";
    EXPECT_THAT(errorOf([&] { parseScene(sceneWith(linked), "a.json"); }),
                HasSubstr(R"(is a link, which needs "version": 2)"));
    EXPECT_THAT(sceneText(parsed(linked)), HasSubstr(R"("version": 2)"));
}

}  // namespace
}  // namespace ropewalk
