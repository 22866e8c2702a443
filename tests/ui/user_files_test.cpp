#include <filesystem>
#include <string>

#include <nlohmann/json.hpp>

#include "assets/image.h"
#include "editor/edits/edits.h"
#include "ui/headless.h"

namespace ropewalk {
namespace {

const std::string court = R"(
    {"type": "polygon", "name": "Yard", "rings": [[[0,0], [4,0], [4,4], [0,4]]]},
    {"type": "rope", "name": "Path", "texture": "builtin:road", "points": [[0,0,6], [5,0,6]]})";

/// No file of the user's is replaced unasked.
class UserFiles : public Headless {
protected:
    UserFiles() { open(court); }

    void exportTo(const std::string& name) {
        run("Export…");
        type(name);
    }
    void saveAs(const std::string& name) {
        run("Save As…");
        type(name);
    }
    /// Changes every kind of export.
    void edit() {
        editor().document().apply("Nudge", withShifted(scene(), Selection::of(1), unitX));
        settle();
    }
    /// That F5 replaces the file with no question.
    void expectSilentExport(const std::string& name) {
        const std::string before = box.read(name);
        edit();
        run("Export Again");
        EXPECT_EQ(dialog(), "");
        EXPECT_NE(box.read(name), before);
    }
    /// That F5 asks about the file, and that only the Replace button replaces it.
    void expectQuestion(const std::string& name) {
        const std::string before = box.read(name);
        const std::vector<std::string> files = box.list();
        edit();
        for (const Key key : {Key::Escape, Key::Enter}) {
            run("Export Again");
            EXPECT_EQ(dialog(), "Replace " + name + "?");
            press({key});
            if (key == Key::Enter) press({Key::Escape});
            EXPECT_EQ(box.read(name), before);
            EXPECT_EQ(box.list(), files);
        }
        run("Export Again");
        answer("Replace");
        EXPECT_NE(box.read(name), before);
    }
    void addFeatureElsewhere(const std::string& name) {
        nlohmann::json map = nlohmann::json::parse(box.read(name));
        map["features"].push_back({{"type", "Feature"}, {"id", "Ground"}});
        box.write(name, map.dump(1));
    }
};

TEST_F(UserFiles, TheScenesOwnPictureIsRefusedEvenAfterReplaceIsConfirmed) {
    const std::string artwork = encodePng({1, 1, {1, 2, 3, 255}});
    box.write("art.png", artwork);
    open(court + R"(, {"type": "image", "name": "Art", "path": "art.png"})");
    exportTo("art.png");
    press({Key::Enter});
    EXPECT_EQ(dialog(), "Export the Scene");
    EXPECT_EQ(box.read("art.png"), artwork);
}

TEST_F(UserFiles, ANewExportIsForGodot4WithCollidersAndF5RepeatsThatAfterReopening) {
    for (const auto& [name, sign] :
         {std::pair("level.tscn", "format=3"), std::pair("level.glb", "OMI_physics_body")}) {
        open(court);
        exportTo(name);
        run("Save");
        EXPECT_THAT(box.read("a.json"), HasSubstr("\"version\": 2"));
        restart();
        expectSilentExport(name);
        EXPECT_THAT(box.read(name), HasSubstr(sign));
        run("Save");
    }
}

TEST_F(UserFiles, AFolderThatIsClickedOnceIsOpenedBeforeAnythingIsExported) {
    std::filesystem::create_directory(box / "a game");
    run("Export…");
    // The list is the dialog's only child window, and this folder is its first row.
    ImGui::ActivateItem(GImGui->OpenPopupStack.back().Window->DC.ChildWindows[0]->GetID(0));
    settle();
    answer("Open");
    EXPECT_EQ(dialog(), "Export the Scene");
    answer("Export");
    EXPECT_EQ(pathKind(box / "a game/a.glb"), PathKind::File);
    EXPECT_EQ(pathKind(box / "a.glb"), PathKind::Missing);
}

TEST_F(UserFiles, TheFirstExportOfALevelInPixelsIsA2dScene) {
    open(court);
    run("Measure in Pixels");
    run("Export…");
    answer("Export");
    EXPECT_THAT(box.read("a.tscn"), HasSubstr("Node2D"));
}

TEST_F(UserFiles, ASceneThatWasExportedForGodot3StaysWithIt) {
    box.write("a.json",
              R"({"format": "ropewalk", "version": 1, "export_to": "old.tscn", "objects": [)" + court + "]}");
    restart();
    run("Export Again");
    EXPECT_THAT(box.read("old.tscn"), HasSubstr("format=2"));
    exportTo("new.tscn");
    EXPECT_THAT(box.read("new.tscn"), HasSubstr("format=2"));
    EXPECT_THAT(text(), HasSubstr("\"version\": 1"));
}

TEST_F(UserFiles, TheUsersOwnKeyIsRenamedWhenAnExportMakesTheSceneVersion2) {
    box.write("a.json",
              R"({"format": "ropewalk", "version": 1, "export_engine": "mine", "objects": [)" + court + "]}");
    restart();
    exportTo("level.tscn");
    run("Save");
    const nlohmann::json saved = nlohmann::json::parse(box.read("a.json"));
    EXPECT_EQ(saved.at("export_engine"), "godot4");
    EXPECT_EQ(saved.at("x-export_engine"), "mine");
}

TEST_F(UserFiles, AHandMadeMaterialLibraryNeedsAnAnswer) {
    box.write("level.mtl", "newmtl Gold\nKd 1 0.8 0\n");
    exportTo("level.obj");
    EXPECT_EQ(dialog(), "Replace level.mtl?");
    answer("Cancel");
    EXPECT_EQ(box.read("level.mtl"), "newmtl Gold\nKd 1 0.8 0\n");
    EXPECT_FALSE(std::filesystem::exists(box / "level.obj"));
    EXPECT_FALSE(editor().document().modified());

    exportTo("level.obj");
    answer("Replace");
    EXPECT_THAT(box.read("level.mtl"), HasSubstr("newmtl Yard_1"));
    expectSilentExport("level.obj");

    std::string tuned = box.read("level.mtl");
    box.write("level.mtl", tuned.replace(tuned.find("Kd 0."), 5, "Kd 1."));
    expectQuestion("level.mtl");
}

TEST_F(UserFiles, KeepMineExportsTheRestAndAsksAgainNextTime) {
    box.write("level.mtl", "newmtl Gold\n");
    exportTo("level.obj");
    answer("Keep Mine");
    EXPECT_THAT(box.read("level.obj"), HasSubstr("mtllib level.mtl"));
    EXPECT_EQ(box.read("level.mtl"), "newmtl Gold\n");
    EXPECT_THAT(box.list(), testing::Each(testing::Not(testing::StartsWith("."))));
    expectQuestion("level.mtl");
}

TEST_F(UserFiles, PressingEnterThroughEveryQuestionExportsUnderAnUnusedName) {
    std::filesystem::create_directory(box / "game");
    box.write("game/level.mtl", "newmtl Gold\n");
    box.write("game/level-2.mtl", "newmtl Silver\n");
    box.write("game/level-3.road.texture.png", "theirs");
    exportTo("game/level.obj");
    for (int i = 0; i < 3; ++i) press({Key::Enter});
    EXPECT_EQ(scene().settings.lastExport.target, box / "game/level-4.obj");
    EXPECT_EQ(box.read("game/level.mtl"), "newmtl Gold\n");

    exportTo("map.geojson");
    addFeatureElsewhere("game/map.geojson");
    run("Export Again");
    for (int i = 0; i < 3; ++i) press({Key::Enter});
    EXPECT_EQ(scene().settings.lastExport.target, box / "game/map-2.geojson");
    EXPECT_THAT(box.read("game/map.geojson"), HasSubstr("Ground"));
}

TEST_F(UserFiles, EnterConfirmsTheFileDialogAfterAClickOutsideTheName) {
    run("Export…");
    for (char letter : std::string("out.svg")) send(InputEvent::Typed{static_cast<char32_t>(letter)});
    click(display.size / 2.0);
    ASSERT_FALSE(ImGui::IsAnyItemActive());
    press({Key::Enter});
    EXPECT_THAT(box.read("out.svg"), HasSubstr("<svg"));
}

TEST_F(UserFiles, ANameTypedWhileAMouseButtonIsHeldDoesNotConfirmTheOfferedOne) {
    send(InputEvent::Moved{display.size / 2.0});
    send(InputEvent::Clicked{Button::Middle, true});
    invoke("Export…");
    settle();
    type("out.svg");
    EXPECT_FALSE(std::filesystem::exists(box / "a.glb"));
}

TEST_F(UserFiles, SaveAsLeavesTheFirstLevelsExportAlone) {
    std::filesystem::create_directory(box / "game");
    exportTo("game/level1.tscn");
    run("Save");
    const std::string first = box.read("game/level1.tscn");
    saveAs("level2.json");
    EXPECT_EQ(loadScene(box / "level2.json").scene.settings.lastExport.target, "");
    EXPECT_FALSE(editor().document().modified());
    edit();
    run("Undo");
    edit();
    run("Export Again");
    EXPECT_EQ(dialog(), "Export the Scene");
    press({Key::Enter});
    EXPECT_EQ(box.read("game/level1.tscn"), first);
    expectSilentExport("game/level2.tscn");
}

TEST_F(UserFiles, ACopyOfTheSceneFileAsksButARenamedOneDoesNot) {
    exportTo("level1.tscn");
    run("Save");
    std::filesystem::copy_file(box / "a.json", box / "copy.json");
    launch("copy.json");
    settle();
    expectQuestion("level1.tscn");
    run("Save");
    std::filesystem::rename(box / "copy.json", box / "renamed.json");
    launch("renamed.json");
    settle();
    expectSilentExport("level1.tscn");
}

TEST_F(UserFiles, ACopyAsksAlsoIfTheExportWasMadeBeforeTheFirstSave) {
    editor().open({scene(), {}});
    exportTo(box / "out.tscn");
    saveAs(box / "first.json");
    std::filesystem::copy_file(box / "first.json", box / "copy.json");
    launch("copy.json");
    settle();
    expectQuestion("out.tscn");
}

TEST_F(UserFiles, WithoutTheLogATargetBelongsToTheSceneOfItsName) {
    exportTo("a.baked.json");
    run("Save");
    std::filesystem::copy_file(box / "a.json", box / "copy.json");
    std::filesystem::remove(box / "state/exports.json");
    expectSilentExport("a.baked.json");
    run("Undo");
    run("Export Again");
    std::filesystem::remove(box / "state/exports.json");
    launch("copy.json");
    settle();
    expectQuestion("a.baked.json");
}

TEST_F(UserFiles, ATargetThatWasChangedElsewhereNeedsAnAnswerInThisRunOrALaterOne) {
    exportTo("map.geojson");
    expectSilentExport("map.geojson");
    addFeatureElsewhere("map.geojson");
    expectQuestion("map.geojson");

    run("Save");
    restart();
    expectSilentExport("map.geojson");
    run("Save");
    addFeatureElsewhere("map.geojson");
    restart();
    expectQuestion("map.geojson");

    run("Save");
    addFeatureElsewhere("map.geojson");
    std::filesystem::remove(box / "state/exports.json");
    expectQuestion("map.geojson");
}

TEST_F(UserFiles, OurOwnExportIsKnownWithoutTheLog) {
    exportTo("level.obj");
    run("Save");
    box.write("state/exports.json", "[{");
    restart();
    edit();
    run("Save");
    expectSilentExport("level.obj");

    edit();
    run("Save");
    ASSERT_EQ(box.run("ropewalk export a.json -o level.obj").status, 0);
    expectSilentExport("level.obj");
}

TEST_F(UserFiles, ExportingKeepsRedoAndUndoKeepsTheTarget) {
    edit();
    run("Undo");
    exportTo("level.svg");
    EXPECT_EQ(editor().document().undoLabel(), "");
    EXPECT_TRUE(editor().document().modified()) << "the target is saved with the scene";
    run("Redo");
    EXPECT_EQ(pointAt(scene().objects[0]->shape, 0), unitX);
    run("Undo");
    EXPECT_EQ(scene().settings.lastExport.target, box / "level.svg");
    EXPECT_TRUE(editor().document().modified());
}

TEST_F(UserFiles, AnExportedSelectionFollowsARenameThatIsUndone) {
    renameObject(editor().document(), 1, "Court");
    editor().document().rememberExport({.target = box / "level.svg", .only = referencesByName({"Court"})});
    run("Undo");
    EXPECT_THAT(namesOf(scene().settings.lastExport.only, scene()), ElementsAre("Yard"));
    run("Redo");
    EXPECT_THAT(namesOf(scene().settings.lastExport.only, scene()), ElementsAre("Court"));
}

}  // namespace
}  // namespace ropewalk
