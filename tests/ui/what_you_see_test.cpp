#include <filesystem>
#include <string>

#include <nlohmann/json.hpp>

#include "scene/file/scene_file.h"
#include "support/large_outlines.h"
#include "ui/headless.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

/// What is typed, and what is on screen, is what the scene and its exports get.
class WhatYouSee : public Headless {
protected:
    double scale() { return scene().settings.pixelsPerMetre; }
    double widthOf(ObjectId rope) { return scene().find(rope)->as<Rope>()->stroke.width; }
    void typeWithoutEnter(std::string_view text) {
        for (char letter : text) send(InputEvent::Typed{static_cast<char32_t>(letter)});
    }

    /// A slack cable across a wall, whose catenary dips five metres into the ground.
    void openCable(const std::string& more = "") {
        open(
            R"({"type": "polygon", "name": "Wall", "solid": true, "height": 2, "rings": [[[6,-3], [7,-3], [7,3], [6,3]]]},
                {"type": "rope", "name": "Cable", "curve": "simulated", "slack": 0.5, "profile": "tube", "width": 0.1,
                 "points": [[0,0,0], [10,0,0]])" +
            more + "}");
    }
    double lowestExported() {
        return nlohmann::json::parse(box.read("out.baked.json"))["objects"].back()["bounds"]["min"][1];
    }
};

TEST_F(WhatYouSee, TypingWhatABoxHoldsKeepsEveryDigit) {
    for (const std::string typed : {"1472", "1472", "14720", "1472", "7", "7"}) {
        clickBox(0, {"Scale"});
        press({Key{'A'}, {.control = true}});
        type(typed);
        EXPECT_EQ(scale(), std::stod(typed));
    }
}

TEST_F(WhatYouSee, TextThatIsTakenBackOrEscapedChangesNothing) {
    clickBox(0, {"Scale"});
    press({Key::End});
    typeWithoutEnter("5");
    press({Key::Backspace});
    press({Key::Enter});
    EXPECT_EQ(scale(), 100);
    clickBox(0, {"Scale"});
    typeWithoutEnter("25");
    press({Key::Escape});
    EXPECT_EQ(scale(), 100);
    EXPECT_FALSE(editor().document().modified());
}

TEST_F(WhatYouSee, TypingWhatABoxShowsSetsARoundedValueAndEverySelectedObject) {
    open(R"({"type": "rope", "name": "A", "width": 2.0000000000001, "points": [[0,0,0], [5,0,0]]},
            {"type": "rope", "name": "B", "width": 3, "points": [[0,0,9], [5,0,9]]})");
    run("Select All");
    clickBox(1, {"Width", "Width"});
    press({Key::Enter});
    EXPECT_FALSE(editor().document().modified()) << "nothing was typed";
    clickBox(1, {"Width", "Width"});
    type("2");
    EXPECT_EQ(widthOf(1), 2);
    EXPECT_EQ(widthOf(2), 2);
}

TEST_F(WhatYouSee, TextLeftInABoxDoesNotReachTheNextScene) {
    const std::string path = R"({"type": "rope", "name": "A", "width": 1, "points": [[0,0,0], [5,0,0]]})";
    open(path);
    run("Select All");
    clickBox(1, {"Width", "Width"});
    typeWithoutEnter("9");
    send(InputEvent::Dropped{{box.write("b.json", sceneWith(path))}});
    settle();
    click(row(0));
    EXPECT_EQ(widthOf(1), 1);
}

TEST_F(WhatYouSee, ALineOfAMessageNeverEndsInsideANumberOrAFileName) {
    ImGui::NewFrame();
    const double width = measureText("Replace level.").x;
    EXPECT_EQ(wrapped("Replace level.tscn at\n0.453 or 2", width), "Replace\nlevel.tscn at\n0.453 or 2");
    ImGui::EndFrame();
}

TEST_F(WhatYouSee, ASettledRopeIsExportedAsShownAfterAQuestion) {
    openCable();
    run("Settle");
    run("Export…");
    type("out.baked.json");
    EXPECT_EQ(dialog(), "Export the rope as you see it?");
    answer("Export Old Shape");
    EXPECT_LT(lowestExported(), -4);
    EXPECT_FALSE(services().notices.empty()) << "it says that the cable passes through the ground";

    run("Export Again");
    press({Key::Enter});
    EXPECT_GT(lowestExported(), -0.06);
    EXPECT_TRUE(services().notices.empty());
    EXPECT_EQ(editor().document().undoLabel(), "Keep Pose");
    run("Export Again");
    EXPECT_EQ(dialog(), "");
}

TEST_F(WhatYouSee, SoIsALockedRopeAndOneThatIsNotExportedAsksNothing) {
    openCable(R"(, "locked": true)");
    run("Settle");
    editor().document().rememberExport(
        {.target = box / "out.baked.json", .only = referencesByName({"Wall"})});
    run("Export Again");
    EXPECT_EQ(dialog(), "");
    editor().document().rememberExport({.target = box / "out.baked.json"});
    run("Export Again");
    answer("Keep and Export");
    EXPECT_GT(lowestExported(), -0.06);
}

/// Growing this coast takes many seconds, far longer than the few frames between the tests' keys.
class SlowShape : public Headless {
protected:
    SlowShape() {
        Scene large;
        large.add({Polygon{{coast(200'000)}}, 0, "Coast"});
        saveScene(large, box / "a.json");
        launch("a.json");
        while (working()) window->step(display, {});
        editor().document().select(Selection::of(1));
        tap(commands().named("Grow or Shrink…").keys[0]);
    }
};

TEST_F(SlowShape, APreviewLeavesTheWindowAliveAndEscapeStopsIt) {
    ASSERT_TRUE(editor().isComputingPreview());
    EXPECT_EQ(dialog(), "");
    EXPECT_TRUE(window->secondsToNextFrame());
    tap({Key::Escape});
    EXPECT_FALSE(editor().busy());
    EXPECT_FALSE(editor().document().modified());
}

TEST_F(SlowShape, EnterWaitsBehindADialogThatCanBeCancelled) {
    tap({Key::Enter});
    EXPECT_EQ(dialog(), "Grow or Shrink");
    tap({Key::Escape});
    EXPECT_EQ(dialog(), "");
    EXPECT_FALSE(editor().busy());
    EXPECT_FALSE(editor().document().modified());
}

TEST_F(SlowShape, AnotherCommandWaitsForTheResultAndThenRuns) {
    const std::string before = box.read("a.json");
    tap(commands().named("Save").keys[0]);
    EXPECT_EQ(dialog(), "Grow or Shrink");
    EXPECT_EQ(box.read("a.json"), before);
    editor().shapePreview()->tune({0, Join::Bevel});
    settle();
    EXPECT_EQ(editor().document().undoLabel(), "Grow or Shrink");
    EXPECT_EQ(box.read("a.json"), text());
    EXPECT_NE(box.read("a.json"), before);
}

}  // namespace
}  // namespace ropewalk
