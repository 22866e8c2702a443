#include "support/models.h"
#include "ui/headless.h"

namespace ropewalk {
namespace {

class Models : public Headless {
protected:
    void drop(const std::vector<Path>& paths) {
        send(InputEvent::Dropped{paths});
        settle();
    }
    double heightOf(const std::string& name) {
        return editor().workspace().evaluate(scene().find(name)).bounds().max.y;
    }
    std::string problems() {
        std::string all;
        for (const Validator::Entry& entry : window->validator().results().problems)
            all += entry.problem.sentence;
        return all;
    }
};

TEST_F(Models, ADroppedModelIsAddedUndoneSavedAndReopened) {
    drop({box.write("hill.mtl", ""), box.write("hill.obj", objText(floorAt(-2, 9)))});
    ASSERT_EQ(scene().objects.size(), 1U);
    EXPECT_EQ(heightOf("hill"), -2);
    EXPECT_FALSE(scene().settings.ground) << "ropes would rest on y = 0, above it";
    run("Undo");
    EXPECT_TRUE(scene().objects.empty() && scene().settings.ground);
    run("Redo");
    EXPECT_EQ(heightOf("hill"), -2);
    run("See Through Models");
    run("Save");
    const std::string saved = box.read("a.json");
    EXPECT_THAT(saved, HasSubstr(R"("path": "hill.obj")"));
    EXPECT_THAT(saved, HasSubstr(R"("version": 2)"));
    restart();
    EXPECT_EQ(heightOf("hill"), -2);
    EXPECT_LT(scene().objects[0]->as<Model>()->opacity, 1);
    EXPECT_EQ(text(), saved);
}

TEST_F(Models, ImportAddsAModelToo) {
    const Path file = box.write("hill.obj", objText(floorAt(2, 9)));
    run("Import…");
    type(file.string());
    ASSERT_EQ(scene().objects.size(), 1U);
    EXPECT_TRUE(isModel(*scene().objects[0]));
    EXPECT_EQ(heightOf("hill"), 2);
}

TEST_F(Models, ImportOffersNoScaleThatAModelWouldIgnore) {
    const auto offersScale = [&](const char* file) {
        run("Import…");
        typeWithoutEnter(file);
        settle();
        const ImGuiWindow& shown = *GImGui->OpenPopupStack.back().Window;
        const ImGuiID scale = ImHashStr("", 0, ImHashStr("Scale", 0, shown.ID));
        bool offered = false;
        for (int up = 0; up < 200; up += 12) {
            send(
                InputEvent::Moved{fromImGui(shown.Pos) + fromImGui(shown.Size) * Vec2(0.5, 1) - Vec2(0, up)});
            offered = offered || ImGui::GetHoveredID() == scale;
        }
        answer("Cancel");
        return offered;
    };
    EXPECT_TRUE(offersScale("fence.csv"));
    EXPECT_FALSE(offersScale("hill.obj"));
}

TEST_F(Models, ABadModelLeavesTheSceneAsItWas) {
    const std::string before = text();
    for (const char* name : {"a.fbx", "a.glb"}) {
        services().notices.clear();
        drop({box.write(name, "nonsense")});
        EXPECT_FALSE(services().notices.empty());
        EXPECT_EQ(text(), before);
    }
}

TEST_F(Models, AChangedFileIsReadAgainAndAMissingOneLosesNothing) {
    open(modelObject(box, floorAt(1, 9)) +
         R"(, {"type": "rope", "name": "Road", "drape": true, "points": [[-4,0,0], [4,0,0]]})");
    const std::string before = text();
    const auto becomes = [&](double height) {
        return eventually([&] {
            settle();
            return std::abs(heightOf("Road") - height) < 1e-6;
        });
    };
    EXPECT_TRUE(becomes(1.02));
    box.write("level.obj", objText(floorAt(2.5, 9)));
    EXPECT_TRUE(eventually(window->fileWatcher())) << "it wakes a sleeping window";
    EXPECT_TRUE(becomes(2.52));
    removeFile(box / "level.obj");
    EXPECT_TRUE(becomes(0));
    EXPECT_THAT(problems(), HasSubstr("The model is left out"));
    restart();
    EXPECT_EQ(text(), before);
    box.write("level.obj", objText(floorAt(4, 9)));
    EXPECT_TRUE(becomes(4.02));
    EXPECT_EQ(problems(), "");
    EXPECT_FALSE(editor().document().modified());
}

TEST_F(Models, TheSuggestedExportIsNotTheModelsOwnFile) {
    box.write("a.obj", objText(floorAt(1, 9)));
    open(R"({"type": "model", "name": "Hill", "path": "a.obj"},
            {"type": "rope", "name": "Road", "points": [[-4,0,0], [4,0,0]]})");
    run("Export…");
    press({Key::Enter});
    settle();
    EXPECT_EQ(services().status.text(), "Exported a-2.glb");
}

TEST_F(Models, WhatIsTypedGoesToItsOwnObjectWhenAClickSelectsAnother) {
    open(modelObject(box, floorAt(1, 9)) +
         R"(, {"type": "rope", "name": "A", "curve": "simulated", "points": [[-4,5,0], [4,5,0]]},
                                                {"type": "rope", "name": "B", "points": [[-4,5,3], [4,5,3]]})");
    for (const int other : {0, 2}) {
        click(row(1));
        clickBox(scene().find("A")->id, {"Width", "Width"});
        typeWithoutEnter(std::to_string(other + 1));
        click(row(other));
        EXPECT_TRUE(services().notices.empty());
        EXPECT_EQ(editor().selection().single(), scene().objects[other]->id);
        EXPECT_EQ(scene().find("A")->as<Rope>()->stroke.width, other + 1);
        EXPECT_EQ(scene().find("B")->as<Rope>()->stroke.width, 0.3);
    }
}

TEST_F(Models, TheAxisWidgetSwitchesViews) {
    const auto clickAxis = [&](int axis) {
        const Rect viewport{{48, 70}, editor().camera().size() + Vec2(48, 70)};
        const Vec2 centre(viewport.max.x - 48, viewport.min.y + 48);
        click(centre + Vec2(editor().camera().right()[axis], -editor().camera().up()[axis]) * 29.0);
        return editor().camera().view();
    };
    editor().setTool(ToolId::Probe);
    EXPECT_EQ(clickAxis(0), View::Side);
    EXPECT_EQ(clickAxis(1), View::Top);
    EXPECT_EQ(clickAxis(2), View::Front);
    EXPECT_EQ(clickAxis(2), View::Perspective);
    EXPECT_TRUE(scene().objects.empty()) << "no click reaches the tool";
}

}  // namespace
}  // namespace ropewalk
