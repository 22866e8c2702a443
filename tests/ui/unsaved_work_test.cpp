#include <filesystem>
#include <string>

#include "editor/edits/edits.h"
#include "ui/dialogs/prompt.h"
#include "ui/headless.h"

namespace ropewalk {
namespace {

const std::string oldProbe = R"({"type": "probe", "name": "Old", "position": [0,0,0]})";

/// No work is dropped.
class UnsavedWork : public Headless {
protected:
    std::vector<Recovery> recoveries() { return findRecoveries(box / "state/recovery"); }

    /// What a crash leaves behind: a copy that nobody has locked.
    void leaveRecovery() {
        std::filesystem::create_directories(box / "state/recovery");
        box.write("state/recovery/1-0.origin", "\n" + (box / "slow.json").string());
        box.write("state/recovery/1-0.json",
                  sceneWith(R"({"type": "probe", "name": "Unsaved", "position": [0,0,0]})"));
    }
    /// A pipe takes as long to open as the test likes.
    void launchSlowly() {
        ASSERT_EQ(box.run("mkfifo slow.json").status, 0);
        launch("slow.json");
    }
    void finishOpening() {
        box.write("source.json", sceneWith(oldProbe));
        box.run("cat source.json >slow.json");
        settle();
    }
    void letAutosaveRun() {
        for (int i = 0; i < 3; ++i) {
            seconds += Autosave::delaySeconds + 1;
            settle();
        }
    }
};

TEST_F(UnsavedWork, TheRecoveryQuestionWaitsForASlowOpen) {
    leaveRecovery();
    launchSlowly();
    tap({Key::Enter});
    EXPECT_EQ(dialog(), "Opening slow.json");
    finishOpening();
    letAutosaveRun();
    EXPECT_EQ(dialog(), "Recover the unsaved work on slow.json?");
    EXPECT_EQ(recoveries().size(), 1U);
    press({Key::Enter});
    letAutosaveRun();
    EXPECT_TRUE(scene().find("Unsaved"));
    EXPECT_TRUE(std::filesystem::exists(box / "state/recovery/1-0.json"));
}

TEST_F(UnsavedWork, OneEnterAnswersOnlyTheFirstOfTwoQuestions) {
    std::string answered;
    for (const std::string title : {"A", "B"})
        ask(services(), title, "", {{"Yes", [&answered, title] { answered += title; }}, {"Cancel", {}}});
    settle();
    EXPECT_EQ(dialog(), "A");
    press({Key::Enter});
    EXPECT_EQ(answered, "A");
    EXPECT_EQ(dialog(), "B");
    press({Key::Enter});
    EXPECT_EQ(answered, "AB");
}

TEST_F(UnsavedWork, EscapeCancelsOnlyTheOpenAndNotTheQuestionBehindIt) {
    leaveRecovery();
    launchSlowly();
    tap({Key::Escape});
    finishOpening();
    EXPECT_EQ(dialog(), "Recover the unsaved work on slow.json?");
    EXPECT_TRUE(scene().objects.empty());
}

TEST_F(UnsavedWork, ADropWaitsForTheJobAndTheQuestionThatAreUnderWay) {
    leaveRecovery();
    launchSlowly();
    send(InputEvent::Dropped{{box.write("fence.csv", "0,0\n2,0\n0,2\n")}});
    EXPECT_EQ(dialog(), "Opening slow.json");
    finishOpening();
    EXPECT_FALSE(scene().find("fence"));
    answer("Recover");
    EXPECT_TRUE(scene().find("Unsaved"));
    EXPECT_TRUE(scene().find("fence"));
}

TEST_F(UnsavedWork, ClosingTheWindowOverTheRecoveryQuestionKeepsTheCopy) {
    leaveRecovery();
    restart();
    send(InputEvent::CloseAsked{});
    EXPECT_TRUE(window->finished());
    window.reset();
    EXPECT_EQ(recoveries().size(), 1U);
}

TEST_F(UnsavedWork, ASceneWhoseFileWasDeletedIsUnsaved) {
    for (const char* command : {"Quit", "New", "Open…", "Welcome"}) {
        open(oldProbe);
        std::filesystem::remove(box / "a.json");
        run(command);
        EXPECT_EQ(dialog(), "Save a.json again?") << command;
        press({Key::Escape});
    }
    EXPECT_EQ(window->title(), "*a.json — Ropewalk");
    EXPECT_TRUE(eventually([&] {
        letAutosaveRun();
        return std::ranges::any_of(listFolder(box / "state/recovery").paths, [](const Path& file) {
            return file.extension() == ".json" && loadScene(file).scene.find("Old");
        });
    }));
    run("Quit");
    press({Key::Enter});
    EXPECT_TRUE(window->finished());
    EXPECT_TRUE(loadScene(box / "a.json").scene.find("Old"));
}

TEST_F(UnsavedWork, SoIsOneWhoseFileWasReplacedButNotOneThatCameBack) {
    open(oldProbe);
    std::filesystem::rename(box / "a.json", box / "away.json");
    send(InputEvent::Focused{});
    EXPECT_TRUE(editor().document().modified());
    std::filesystem::rename(box / "away.json", box / "a.json");
    send(InputEvent::Focused{});
    EXPECT_FALSE(editor().document().modified());

    box.write("a.json", sceneWith(""));
    send(InputEvent::CloseAsked{});
    EXPECT_FALSE(window->finished());
    EXPECT_EQ(dialog(), "Save a.json again?");
}

TEST_F(UnsavedWork, ReorderingDuringAShapePreviewIsNotLost) {
    open(R"({"type": "polygon", "name": "Yard", "rings": [[[0,0], [4,0], [4,4], [0,4]]]},)" + oldProbe);
    click(row(0));
    run("Grow or Shrink…");
    drag(row(0), row(1) + Vec2(0, 12));
    press({Key::Enter});
    EXPECT_EQ(scene().objects[0]->name, "Old");
    EXPECT_GT(fillRings(scene().find("Yard")->as<Polygon>()->outline.vertices).area, 16);
}

}  // namespace
}  // namespace ropewalk
