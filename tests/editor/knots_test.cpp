#include "editor/driver.h"
#include "editor/edits/copying.h"
#include "editor/edits/edits.h"
#include "editor/edits/rope_edits.h"
#include "editor/edits/rope_presets.h"
#include "editor/overlays/annotations.h"
#include "support/networks.h"

namespace ropewalk {
namespace {

class Knots : public Driven {
protected:
    static std::string beam(const std::string& name, double y) {
        return fmt::format(
            R"({{"type": "rope", "name": "{0}", "plane": "xy", "points": [[-5,{1},0], [5,{1},0]]}})", name,
            y);
    }
    /// A beam, and a cord with a free end 2 m under its knot.
    void loadVine() {
        load(beam("Beam", 4) + "," +
                 simulatedRope("Vine", R"("plane": "xy", "slack": 0, "free_end": true, "points": [)" +
                                           knotOn("Beam", 0.3) + ", [-2,2,0]]"),
             View::Front);
    }
    void usePreset(std::string_view name) {
        editor.setTool(ToolId::Rope);
        drawWithPreset(workspace(), *std::ranges::find(ropePresets(), name, &RopePreset::name));
    }
    /// As "Beam 0.3", or empty if the point is not tied.
    std::string knot(std::size_t object, std::size_t index = 0) const {
        const Boxed<Tie>& tie = rope(object).path.points.at(index).tie;
        return tie ? fmt::format("{} {:.2}", scene().find(tie->to)->name, tie->along) : "";
    }
};

TEST_F(Knots, ARopeThatEndsOnAnotherIsTiedThereAndMarkedUnlessCtrlIsHeld) {
    for (const bool ties : {true, false}) {
        load(beam("Beam", 4), View::Front);
        editor.setTool(ToolId::Rope);
        click({0, 1, 0});
        click({2, 4.04, 0}, ties ? Modifiers() : withControl);
        key(Key::Enter);
        EXPECT_EQ(knot(1, 0), "");
        EXPECT_EQ(knot(1, 1), ties ? "Beam 0.7" : "");
        if (ties) {
            editor.setTool(ToolId::Select);
            EXPECT_TRUE(isNear(marker(Overlay::Shape::Halo, palette::link), {2, 4, 0}, 0.02));
        }
        expectSteps(1);
    }
}

TEST_F(Knots, ADragFromOneRopeToAnotherMakesAHanger) {
    load(beam("Hand", 4) + "," + beam("Deck", 2), View::Front);
    usePreset("Cord");
    drag({1, 4, 0}, {1, 2, 0});
    ASSERT_EQ(rope(2).path.points.size(), 2U);
    EXPECT_EQ(knot(2, 0), "Hand 0.6");
    EXPECT_EQ(knot(2, 1), "Deck 0.6");
    expectSteps(1);
}

TEST_F(Knots, APileThatIsPinchedAllOverHasOneMark) {
    load(
        R"({"type": "rope", "name": "Pile", "curve": "simulated", "profile": "tube", "width": 0.5, "points": [[0,1,0], [0.3,1,3]],
        "nodes": [[0,1,0], [0,1,1], [0,1,2], [0,1,3], [0.1,1,2], [0.1,1,1], [0.1,1,0], [0.3,1,1], [0.3,1,2], [0.3,1,3]]})");
    const EvaluatedObject pile = workspace().evaluate(scene().objects[0]);
    ASSERT_GT(pile.sweep()->pinches.size(), 1U);
    Overlay overlay;
    markPinches(pile, overlay);
    EXPECT_EQ(overlay.markers.size(), 1U);
}

TEST_F(Knots, ALampTakesTwoClicks) {
    load(beam("Beam", 4), View::Front);
    usePreset("Lamp");
    clicks({{1, 4}, {1, 3}});
    EXPECT_EQ(knot(1), "Beam 0.6");
    EXPECT_TRUE(isLamp(rope(1)));
    EXPECT_EQ(workspace().evaluate(scene().objects[1]).props()->count, 1U);
}

TEST_F(Knots, InTheFrontViewARopeFromAKnotStaysAtItsDepth) {
    load(R"({"type": "rope", "name": "Beam", "points": [[-5,4,-3], [5,4,-3]]})", View::Front);
    usePreset("Lamp");
    clicks({{1, 4}, {1, 3}});
    EXPECT_TRUE(isNear(point(1, 1), {1, 3, -3}, 0.02));
}

TEST_F(Knots, AKnotSlidesWithItsLooseEndAndComesUntiedWhenPulledAway) {
    loadVine();
    select({"Vine"});
    drag({-2, 4, 0}, {3, 4.3, 0});
    EXPECT_EQ(knot(1), "Beam 0.8");
    EXPECT_TRUE(isNear(point(1, 0), {3, 4, 0}, 0.02));
    EXPECT_TRUE(isNear(point(1, 1), {3, 2, 0}, 0.02));
    drag(point(1, 0), {3, 6, 0});
    EXPECT_EQ(knot(1), "");
    EXPECT_TRUE(isNear(point(1, 0), {3, 6, 0}, 0.02));
    EXPECT_TRUE(isNear(point(1, 1), {3, 4, 0}, 0.02));
    drag(point(1, 0), {-4, 4, 0});
    EXPECT_EQ(knot(1), "Beam 0.1");
    expectSteps(3);
}

TEST_F(Knots, AKnotThatIsMovedExactlyAlongItsRopeTakesItsNewShare) {
    loadVine();
    editor.document().apply(
        "Move", withChanged<Rope>(scene(), 2, [](Rope& vine) { vine.path.points[0].position.x = 1; }));
    EXPECT_EQ(knot(1), "Beam 0.6");
}

TEST_F(Knots, AKnotFollowsEveryEditOfItsRope) {
    loadVine();
    select({"Beam"});
    drag({5, 4, 0}, {5, 6, 0});
    EXPECT_TRUE(isNear(point(1, 0), {-2, 4.6, 0}, 1e-4));
    EXPECT_TRUE(isNear(point(1, 1), {-2, 2.6, 0}, 1e-4));
    editor.document().apply("Curve",
                            withChanged<Rope>(scene(), 1, [](Rope& own) { setCurve(own, Curve::Catenary); }));
    EXPECT_LT(point(1, 0).y, 4);
    EXPECT_TRUE(isNear(point(1, 0), tieLineOf(rope(0)).atShare(0.3), 1e-5));
    renameObject(editor.document(), 1, "Branch");
    EXPECT_THAT(text(), HasSubstr(R"("to": "Branch")"));
    expectSteps(3);
}

TEST_F(Knots, DeletingARopeLeavesWhatWasTiedToItPinnedWhereItWas) {
    loadVine();
    select({"Beam"});
    deleteSelection(editor.document());
    ASSERT_EQ(scene().objects.size(), 1U);
    EXPECT_EQ(point(0, 0), Vec3(-2, 4, 0));
    EXPECT_TRUE(rope().isPinned(0));
    EXPECT_FALSE(rope().isPinned(1));
    expectSteps(1);
}

TEST_F(Knots, ACopyIsTiedToTheCopyOfItsHostOrElseToThatHost) {
    loadVine();
    select({"Beam", "Vine"});
    pasteText(editor.document(), copiedText(editor.document()));
    EXPECT_EQ(knot(3), "Beam 2 0.3");
    select({"Vine"});
    pasteText(editor.document(), copiedText(editor.document()));
    EXPECT_EQ(knot(4), "Beam 0.3");
    EXPECT_EQ(point(4, 0), Vec3(-2, 4, 0));
    select({"Vine"});
    duplicateSelection(workspace());
    EXPECT_EQ(knot(5), "Beam 0.4");
    EXPECT_EQ(point(5, 0), Vec3(-1, 4, 0));
    expectSteps(3);
}

TEST_F(Knots, ARopeThatIsCutAndPastedIsTiedAgainUnlessItsHostIsGone) {
    loadVine();
    select({"Vine"});
    const std::string cut = copiedText(editor.document());
    prepareCut(editor.document());
    deleteSelection(editor.document());
    pasteText(editor.document(), cut);
    EXPECT_EQ(knot(1), "Beam 0.3");
    select({"Beam", "Vine"});
    deleteSelection(editor.document());
    pasteText(editor.document(), cut);
    EXPECT_EQ(knot(0), "");
    EXPECT_EQ(point(0, 0), Vec3(-2, 4, 0));
    expectSteps(4);
}

TEST_F(Knots, AKnotOnADrapedRopeRisesWithTheGroundUnderIt) {
    load(
        R"({"type": "polygon", "name": "Hill", "solid": true, "height": 1, "rings": [[[-9,-9], [9,-9], [9,9], [-9,9]]]},
            {"type": "rope", "name": "Hose", "drape": true, "lift": 0.1, "points": [[-5,9,0], [5,9,0]]},
            {"type": "rope", "name": "Stay", "points": [[0,8,4], )" +
        knotOn("Hose", 0.5) + "]}");
    editor.document().apply("Raise",
                            withChanged<Polygon>(scene(), 1, [](Polygon& hill) { hill.height = 2; }));
    EXPECT_TRUE(isNear(point(2, 1), {0, 2.1, 0}, 1e-4));
}

TEST_F(Knots, ASceneBegunInTheFrontViewHasNoGround) {
    for (const View view : {View::Front, View::Top}) {
        load("", view);
        editor.setTool(ToolId::Rope);
        clicks({{-2, -2}, {2, -2}});
        key(Key::Enter);
        EXPECT_EQ(scene().settings.ground, view == View::Top);
        expectSteps(1);
    }
}

TEST_F(Knots, ADoubleClickAtTheLowestPointInsertsOneThereDespiteTheSagHandle) {
    load(
        R"({"type": "rope", "name": "Line", "plane": "xy", "curve": "catenary", "points": [[-5,4,0], [5,4,0]]})",
        View::Front);
    select({"Line"});
    const Vec3 lowest = marker(Overlay::Shape::Diamond);
    doubleClick(lowest);
    ASSERT_EQ(rope().path.points.size(), 3U);
    EXPECT_LT(glm::distance(point(0, 1), lowest), 0.02);
    expectSteps(1);
}

TEST_F(Knots, AHangerThatLosesItsPoseIsSavedAsItReopens) {
    const Scene stored = parsed(
        simulatedRope("Hand", R"("segments": 7, "points": [[0,6,0], [9,6,0]])") + "," +
        simulatedRope("Deck", R"("segments": 7, "points": [[0,4,0], [9,4,0]])") + "," +
        simulatedRope("Hanger", R"("points": [)" + knotOn("Hand", 0.3) + "," + knotOn("Deck", 0.3) + "]"));
    Evaluator evaluator;
    Simulation simulation;
    simulation.update({stored, evaluator});
    simulation.run(0.2);
    load(simulation.posed());
    editor.document().apply(
        "Slacken", withChanged<Rope>(scene(), named("Deck").id, [](Rope& deck) { deck.path.slack = 0.2; }));
    ASSERT_FALSE(named("Hanger").as<Rope>()->path.isPosed());
    EXPECT_EQ(sceneText(parseScene(text(), "a.json").scene), text());
}

}  // namespace
}  // namespace ropewalk
