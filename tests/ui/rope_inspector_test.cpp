#include "editor/edits/rope_presets.h"
#include "geometry/sweep/section.h"
#include "support/models.h"
#include "ui/headless.h"

namespace ropewalk {
namespace {

class RopeInspector : public Headless {
protected:
    void openRope(const std::string& keys, const std::vector<std::string>& folded = {}) {
        open(R"({"type": "rope", "name": "A", )" + keys + R"( "points": [[0,2,0], [10,2,0], [20,2,4]]})");
        services().preferences.foldedSections = folded;
        click(row(0));
    }
    const Rope& rope() { return *scene().objects[0]->as<Rope>(); }
    EvaluatedObject item() { return editor().workspace().evaluate(scene().objects[0]); }
};

TEST_F(RopeInspector, APresetsButtonStaysUnderThePointerWhicheverWasClicked) {
    openRope("");
    const std::optional<Vec2> first = findControl(1, {"Chain"});
    ASSERT_TRUE(first);
    for (const RopePreset& preset : ropePresets()) {
        clickControl(1, {preset.name});
        EXPECT_EQ(presetOf(rope(), scene().objects[0]->color), &preset) << preset.name;
        EXPECT_EQ(findControl(1, {"Chain"}), first) << preset.name;
    }
}

TEST_F(RopeInspector, DetailTradesTrianglesForSmoothnessInOneStep) {
    openRope(R"("curve": "catenary", "profile": "tube", "tolerance": 0.01,)");
    const std::size_t before = item().sweep()->mesh.triangles.size();
    const Vec2 track = findControl(1, {"Detail", "track"}).value();
    drag(track, track + Vec2(200, 0));
    EXPECT_GT(item().sweep()->mesh.triangles.size(), 3 * before);
    run("Undo");
    EXPECT_EQ(rope().path.tolerance, 0.01);
}

TEST_F(RopeInspector, TheSectionEditorMovesAndAddsPointsButMakesNoCrossing) {
    openRope(R"("profile": "section",)", {"Presets", "Curve"});
    const Vec2 inside = findControl(1, {"section canvas"}).value();
    const ImGuiWindow& panel = *ImGui::FindWindowByName("inspector");
    Vec2 top(panel.WorkRect.GetCenter().x, inside.y);
    for (const ImGuiID canvas = ImGui::GetHoveredID(); ImGui::GetHoveredID() == canvas; top.y -= 1)
        send(InputEvent::Moved{top});
    // The square is 96 pixels wide, in the middle of a box that is 132 high.
    const Vec2 middle = top + Vec2(0, 68);
    drag(middle + Vec2(48, -48), middle + Vec2(-90, 0));
    EXPECT_THAT(rope().stroke.section, IsEmpty());
    drag(middle + Vec2(0, -48), middle + Vec2(0, 20));
    ASSERT_EQ(rope().stroke.section.size(), 5U);
    EXPECT_NEAR(std::abs(signedArea(rope().stroke.section)), 0.65, 0.02);
    EXPECT_TRUE(isWatertight(item().sweep()->mesh));
    run("Undo");
    EXPECT_THAT(rope().stroke.section, IsEmpty());
}

TEST_F(RopeInspector, APropsOwnModelIsLoadedAndFollowsItsFile) {
    box.write("crate.obj", objText(block({Vec3(-0.1), Vec3(0.1)})));
    openRope(R"("props": [{"model": "crate.obj", "spacing": 5}],)");
    EXPECT_EQ(item().props()->triangles, 4 * 12U);
    box.write("crate.obj", objText(floorAt(0, 1)));
    run("Reload Models");
    EXPECT_EQ(item().props()->triangles, 4 * 2U);
    EXPECT_THAT(text(), HasSubstr(R"({"model": "crate.obj", "spacing": 5})"));
}

TEST_F(RopeInspector, ARoadAndABridgeCanBeWalkedOnAndARoadLiesOnAModel) {
    open(R"({"type": "rope", "name": "A", "points": [[0,2,0], [10,2,0]]},)" +
         modelObject(box, floorAt(1, 20)));
    click(row(0));
    for (const auto& [preset, solid, draped] : {std::tuple("Road", true, true),
                                                {"Pipe", false, false},
                                                {"Fence", false, true},
                                                {"Bridge", true, false},
                                                {"Chain", false, false}}) {
        clickControl(1, {preset});
        EXPECT_EQ(rope().solid, solid) << preset;
        EXPECT_EQ(rope().isDraped(), draped) << preset;
    }
}

TEST_F(RopeInspector, OneClickMakesAHangingRopeSwayAcrossItsSpan) {
    open(
        R"({"type": "rope", "name": "A", "curve": "catenary", "profile": "tube", "width": 0.05, "points": [[0,5,0], [10,5,0]]})");
    const std::string before = text();
    click(row(0));
    clickControl(1, {"Sway in the Wind"});
    EXPECT_TRUE(editor().workspace().playback.playing());
    editor().workspace().playback.simulation(editor().workspace().evaluated()).run(1);
    EXPECT_GT(std::abs(editor().workspace().playback.rope(1).value().nodes()[16].z), 0.5);
    run("Undo");
    EXPECT_EQ(text(), before);
}

TEST_F(RopeInspector, TheWindCrossesEverySelectedRope) {
    open(R"({"type": "rope", "name": "A", "curve": "catenary", "points": [[0,5,0], [10,5,0]]},
        {"type": "rope", "name": "B", "curve": "catenary", "points": [[0,5,12], [0,5,2]]},
        {"type": "rope", "name": "C", "curve": "catenary", "points": [[2,5,2], [9,5,9]]})");
    run("Select All");
    run("Sway in the Wind");
    EXPECT_EQ(scene().settings.wind, Vec3(-5.7, 0, 5.7));
}

TEST_F(RopeInspector, ABridgeSwaysButKeepsItsSag) {
    open(R"({"type": "rope", "name": "A", "points": [[0,5,0], [10,5,0]]})");
    click(row(0));
    clickControl(1, {"Bridge"});
    clickControl(1, {"Sway in the Wind"});
    Simulation& simulation = editor().workspace().playback.simulation(editor().workspace().evaluated());
    Bounds reached;
    for (int step = 0; step < 480; ++step) {
        simulation.step();
        reached.add(simulation.rope(1).value().nodes()[16]);
    }
    EXPECT_GT(reached.size().z, 0.15);
    EXPECT_LT(reached.max.y, 4.5) << "it hangs 0.75 m in still air";
}

TEST_F(RopeInspector, ARopeThatDipsIntoASolidIsSettledBeforeItSways) {
    open(R"({"type": "rope", "name": "A", "curve": "catenary", "slack": 0.05, "points": [[0,5,0], [10,5,0]]},
        {"type": "polygon", "name": "Bank", "solid": true, "height": 4.7, "rings": [[[-1,-3], [2,-3], [2,3], [-1,3]]]})");
    click(row(0));
    clickControl(1, {"Sway in the Wind"});
    EXPECT_TRUE(editor().workspace().playback.playing());
    EXPECT_TRUE(scene().find("A")->as<Rope>()->path.isPosed());
    EXPECT_THAT(editor().workspace().evaluate(scene().find("A")).problems(), IsEmpty());
}

TEST_F(RopeInspector, SettleSaysThatARopeIsJammedAndNotThatItHasSettled) {
    open(jammedRope(box));
    run("Settle");
    EXPECT_FALSE(services().notices.empty());
    EXPECT_NE(services().status.text(), "Settled");
}

TEST_F(RopeInspector, ABridgeThatSagsIntoItsBanksIsAProblem) {
    for (const double edge : {0, 2}) {
        open(fmt::format(R"({{"type": "rope", "name": "A", "points": [[0,5,0], [10,5,0]]}},
            {{"type": "polygon", "name": "Bank", "solid": true, "height": 5, "rings": [[[-3,-3], [{0},-3], [{0},3], [-3,3]]]}})",
                         edge));
        click(row(0));
        clickControl(1, {"Bridge"});
        const std::vector<Problem> problems = editor().workspace().evaluate(scene().find("A")).problems();
        ASSERT_EQ(problems.size(), edge > 0 ? 1U : 0U);
        for (const Problem& problem : problems)
            EXPECT_THAT(problem.sentence, HasSubstr(R"(It sags through "Bank" at (2, 4.)"));
    }
}

}  // namespace
}  // namespace ropewalk
