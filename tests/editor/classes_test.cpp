#include "editor/edits/organising/classes.h"
#include "editor/document/autosave.h"
#include "editor/driver.h"
#include "editor/edits/copying.h"
#include "editor/edits/edits.h"
#include "editor/edits/organising/properties.h"
#include "scene/inheritance.h"
#include "support/sandbox.h"

namespace ropewalk {
namespace {

class Classing : public Driven {
protected:
    Classing() {
        load(parsed(R"("hazard": {"color": "#ff8800", "properties": {"damage": 10}},
                       "switch": {"properties": {"mode": "on", "opens": {"link": null}}, "choices": {"mode": ["on", "off"]}})",
                    R"(
            {"type": "polygon", "name": "Spikes", "class": "hazard", "rectangle": {"centre": [0,0], "size": [2,2]}},
            {"type": "polygon", "name": "Lava", "class": "hazard", "properties": {"damage": 99}, "solid": false, "rectangle": {"centre": [4,0], "size": [2,2]}},
            {"type": "polygon", "name": "Door", "rectangle": {"centre": [0,4], "size": [2,2]}},
            {"type": "probe", "name": "Lever", "class": "switch", "properties": {"opens": {"link": "Door"}}, "position": [4,0,4]})"));
    }

    Document& document() { return editor.document(); }
    std::string valueOf(const std::string& name, const std::string& key) const {
        return plainText(exportedProperties(named(name), scene()).at(key));
    }
    std::vector<std::string> problemsOf(const std::string& name) {
        std::vector<std::string> sentences;
        for (const Problem& problem : workspace().evaluate(scene().find(name)).problems())
            sentences.push_back(problem.sentence);
        return sentences;
    }
    static void setDefault(Document& edited, const std::string& name, const std::string& key,
                           const PropertyValue& value) {
        edited.apply("Set", withClassChanged(edited.scene(), name,
                                             [&](ObjectClass& target) { target.properties[key] = value; }));
    }
};

TEST_F(Classing, AChangeReachesWhatHasNotOverriddenItAndWhatWasComputedFromThat) {
    const auto hitAt = [&](double x) {
        return workspace()
            .evaluated()
            .collisionWorld()
            .castRay({{x, 9, 0}, -unitY}, [](const Object&) { return true; })
            .has_value();
    };
    EXPECT_FALSE(hitAt(0));
    setDefault(document(), "hazard", "damage", std::int64_t{20});
    document().apply("Solid",
                     withClassChanged(scene(), "hazard", [](ObjectClass& target) { target.solid = true; }));
    EXPECT_EQ(valueOf("Spikes", "damage") + valueOf("Lava", "damage"), "2099");
    EXPECT_TRUE(hitAt(0));
    EXPECT_FALSE(hitAt(4));
    expectSteps(2);
    editor.undo();
    EXPECT_FALSE(hitAt(0));
}

TEST_F(Classing, RenamingAndDeletingLoseNothing) {
    renameClass(document(), "hazard", "trap");
    renameClassProperty(document(), "trap", "damage", "harm");
    EXPECT_EQ(valueOf("Spikes", "harm") + valueOf("Lava", "harm") + named("Lava").objectClass->name,
              "1099trap");
    EXPECT_THAT(errorOf([&] { renameClass(document(), "trap", "switch"); }), HasSubstr("already called"));
    deleteClass(document(), "trap");
    EXPECT_EQ(valueOf("Spikes", "harm") + colorOf(named("Spikes")).hex(), "10#ff8800");
    expectSteps(3);
}

TEST_F(Classing, TheCurrentClassNamesWhatIsDrawnUntilAnotherTypeIsDrawn) {
    document().currentClass = {"hazard"};
    editor.setTool(ToolId::Rectangle);
    drag({-5, 0, 0}, {-4, 0, 1});
    editor.setTool(ToolId::Ellipse);
    drag({-5, 0, 2}, {-4, 0, 3});
    editor.setTool(ToolId::Probe);
    click({-7, 0, 0});
    EXPECT_FALSE(named("Probe").objectClass);
    select({"Lava"});
    selectSameClass(document());
    EXPECT_THAT(selectedNames(), ElementsAre("Spikes", "Lava", "hazard", "hazard 2"));
}

TEST_F(Classing, ALinkIsPickedAndSurvivesRenamesCopiesAndUndo) {
    select({"Lever"});
    editor.pickLinkTarget("opens");
    click({-6, 0, 0});
    EXPECT_EQ(editor.toolId(), ToolId::Link) << "a miss leaves it waiting";
    click({0, 0, 0});
    EXPECT_EQ(editor.toolId(), ToolId::Select);
    EXPECT_THAT(selectedNames(), ElementsAre("Lever"));
    const auto isArrow = [](const Overlay::Line& line) {
        return line.from == Vec3(4, 0, 4) && line.to == Vec3(0) && line.color == palette::link;
    };
    EXPECT_TRUE(std::ranges::any_of(editor.present().overlay.lines, isArrow));
    renameObject(document(), named("Spikes").id, "Pit");
    duplicateSelection(workspace());
    select({"Lever", "Pit"});
    pasteText(document(), copiedText(document()));
    EXPECT_EQ(valueOf("Lever", "opens") + valueOf("Lever 2", "opens") + valueOf("Lever 3", "opens"),
              "PitPitPit 2");
    expectSteps(4);
}

TEST_F(Classing, ABrokenLinkOrAMisfitIsAProblemUntilItIsMended) {
    EXPECT_THAT(problemsOf("Lever"), IsEmpty());
    select({"Door"});
    deleteSelection(document());
    EXPECT_THAT(problemsOf("Lever"),
                ElementsAre(R"(The link "opens" is broken: no object is called "Door".)"));
    renameObject(document(), named("Lava").id, "Door");
    EXPECT_THAT(problemsOf("Lever"), IsEmpty());
    setDefault(document(), "hazard", "damage", true);
    setDefault(document(), "switch", "mode", "half");
    EXPECT_THAT(problemsOf("Door"),
                ElementsAre(HasSubstr(R"(is 99, but in the class "hazard" it must be true or false)")));
    EXPECT_THAT(problemsOf("Lever"), ElementsAre(HasSubstr(R"(must be "on" or "off")")));
}

TEST_F(Classing, PastingIntoAnotherSceneBringsTheClass) {
    select({"Spikes"});
    Document other;
    pasteText(other, copiedText(document()));
    EXPECT_EQ(*other.scene().settings.classes.find("hazard"), *named("Spikes").objectClass);
}

TEST_F(Classing, TwoLevelsShareAFileAndNeitherLosesTheOthersEdit) {
    const Sandbox box;
    moveClassesToFile(document(), box / "classes.json");
    document().save(box / "one.json");
    Document other;
    useClassFile(other, box / "classes.json");
    setDefault(other, "hazard", "damage", std::int64_t{1234});
    other.save(box / "two.json");
    setDefault(document(), "switch", "mode", "off");
    document().save(box / "one.json");
    const ClassTable stored = loadScene(box / "two.json").scene.settings.classes;
    EXPECT_EQ(plainText(stored.find("hazard")->properties.at("damage")) +
                  plainText(stored.find("switch")->properties.at("mode")),
              "1234off");
    document().reloadClasses();
    EXPECT_EQ(valueOf("Spikes", "damage"), "1234");
    EXPECT_FALSE(document().modified());
    editor.undo();
    EXPECT_EQ(valueOf("Spikes", "damage") + valueOf("Lever", "mode"), "1234on")
        << "undo takes back only its own edit";
    document().save(box / "one.json");
    other.reloadClasses();
    EXPECT_EQ(other.scene().settings.classes, scene().settings.classes);
    editor.redo();
    EXPECT_EQ(valueOf("Spikes", "damage") + valueOf("Lever", "mode"), "1234off");
    deleteClass(other, "hazard");
    other.save(box / "two.json");
    document().reloadClasses();
    document().save(box / "one.json");
    EXPECT_EQ(errorOf([&] { loadScene(box / "one.json"); }), "no error")
        << "a class that it uses is written back";
}

TEST_F(Classing, ARecoveryCopyHasTheUnsavedClassesAndStillSharesTheirFile) {
    const Sandbox box;
    moveClassesToFile(document(), box / "classes.json");
    renameClass(document(), "hazard", "trap");
    Autosave autosave(box / "state");
    autosave.saveNow(document());
    const auto copy = [&] { return std::ranges::max(listFolder(box / "state").paths).withExtension(""); };
    ASSERT_TRUE(eventually([&] { return pathKind(copy() + ".json") != PathKind::Missing; }));
    Document other;
    useClassFile(other, box / "classes.json");
    setDefault(other, "switch", "mode", "off");
    other.save(box / "other.json");
    Document recovered = Recovery{copy()}.load();
    EXPECT_TRUE(sameContent(recovered.scene(), scene()));
    recovered.save(box / "a.json");
    const ClassTable stored = loadScene(box / "a.json").scene.settings.classes;
    EXPECT_TRUE(stored.find("trap") && !stored.find("hazard"));
    EXPECT_EQ(plainText(stored.find("switch")->properties.at("mode")), "off") << "another level's edit stays";
}

TEST_F(Classing, ADamagedClassFileIsLeftAloneAndStopsOnlyTheSavingOfChangedClasses) {
    const Sandbox box;
    moveClassesToFile(document(), box / "classes.json");
    box.write("classes.json", "<<<<<<< HEAD");
    document().save(box / "a.json");
    setDefault(document(), "switch", "mode", "off");
    EXPECT_THAT(errorOf([&] { document().save(box / "a.json"); }), HasSubstr("Keep Classes in the Scene"));
    EXPECT_EQ(box.read("classes.json"), "<<<<<<< HEAD");
}

TEST_F(Classing, ALinkThatIsTheDefaultFollowsARename) {
    setDefault(document(), "hazard", "respawn", Link{{0, "Door"}});
    renameObject(document(), named("Door").id, "Gate");
    EXPECT_EQ(valueOf("Spikes", "respawn"), "Gate");
    expectSteps(2);
}

TEST(TypedProperties, ANumberTakesArithmeticAndStaysWholeOrReal) {
    EXPECT_EQ(parseNumberProperty("10*2", std::int64_t{1}), PropertyValue(std::int64_t{20}));
    EXPECT_EQ(parseNumberProperty("5/2", std::int64_t{1}), PropertyValue(2.5));
    EXPECT_EQ(parseNumberProperty("3", 0.5), PropertyValue(3.0));
    EXPECT_EQ(parseNumberProperty("9007199254740993", std::int64_t{1}),
              PropertyValue(std::int64_t{9007199254740993}));
}

}  // namespace
}  // namespace ropewalk
