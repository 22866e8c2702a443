#include "editor/driver.h"
#include "editor/edits/curve_edits.h"
#include "editor/edits/edits.h"
#include "editor/edits/moving/rescaling.h"
#include "editor/edits/moving/transform.h"
#include "editor/edits/rope_edits.h"
#include "editor/edits/rope_presets.h"

namespace ropewalk {
namespace {

class Curves : public Driven {
protected:
    BezierHandles handles(std::size_t index) const { return handlesAt(scene().objects.at(0)->shape, index); }
    Cubic edge(std::size_t index) const { return edgeAt(scene().objects.at(0)->shape, index); }
    EvaluatedObject item(std::size_t index = 0) { return workspace().evaluate(scene().objects.at(index)); }
    template <class Edit>
    void change(Edit edit) {
        editor.document().apply("Change", withChanged<Rope>(scene(), scene().objects.all().back()->id, edit));
    }
};

const std::string wave = R"({"type": "rope", "name": "Wave", "curve": "bezier",
    "points": [[-6,0,0], {"at": [0,0,3], "in": [-2,0,0], "out": [1,0,0], "bank": 20}, [6,0,0]]})";

TEST_F(Curves, ThePenMakesCornersWithClicksAndSmoothPointsWithDrags) {
    editor.setTool(ToolId::Pen);
    click({-4, 0, 0});
    drag({0, 0, 3}, {2, 0, 3});
    press({4, 0, 0});
    hover({4, 0, -1});
    hover({6, 0, 0}, withAlt);
    editor.release(Button::Left, at({6, 0, 0}, withAlt));
    click({7, 0, 4});
    key(Key::Enter);
    ASSERT_EQ(rope().path.points.size(), 4U);
    EXPECT_EQ(rope().path.curve, Curve::Bezier);
    EXPECT_TRUE(handles(0).empty());
    EXPECT_EQ(handles(1), (BezierHandles{{-2, 0, 0}, {2, 0, 0}}));
    EXPECT_EQ(handles(2), (BezierHandles{{0, 0, 1}, {2, 0, 0}}));
    expectSteps(1);

    click({-4, 0, 0});
    drag({-6, 0, -3}, {-7, 0, -3});
    key(Key::Enter);
    ASSERT_EQ(scene().objects.size(), 1U) << "an end continues it";
    EXPECT_EQ(handles(0), (BezierHandles{{-1, 0, 0}, {1, 0, 0}}));
    EXPECT_EQ(handles(2).out, Vec3(2, 0, 0));
}

TEST_F(Curves, ClosingThePenGivesAPolygonOrALoop) {
    for (const bool loop : {false, true}) {
        load("", View::Front);
        workspace().drawing.penMakesLoops = loop;
        editor.setTool(ToolId::Pen);
        click({-3, 0, 0});
        drag({0, 3, 0}, {2, 3, 0});
        click({3, 0, 0});
        click({-3, 0, 0});
        ASSERT_EQ(scene().objects.size(), 1U);
        EXPECT_EQ(handles(1).out, Vec3(2, 0, 0));
        EXPECT_TRUE(loop ? rope().path.closed : polygon().plane == Plane::XY && area() > 11);
        expectSteps(1);
    }
}

TEST_F(Curves, AHandleTurnsItsPartnerUnlessAltIsHeld) {
    load(wave);
    select({"Wave"});
    drag({1, 0, 3}, {0, 0, 6});
    EXPECT_EQ(handles(1), (BezierHandles{{0, 0, -2}, {0, 0, 3}}));
    drag({0, 0, 6}, {2, 0, 3}, withAlt);
    EXPECT_EQ(handles(1), (BezierHandles{{0, 0, -2}, {2, 0, 0}}));
    drag({2, 0, 3}, {3, 0, 4});
    EXPECT_EQ(handles(1).in, Vec3(0, 0, -2)) << "they stay apart";
    drag({0, 0, 3}, {1, 0, 3});
    EXPECT_EQ(handles(1).out, Vec3(3, 0, 1)) << "they go with their point";
    expectSteps(4);
}

TEST_F(Curves, ThePenBendsAnEdgeThroughThePointerAndAClickInsertsAPointOnIt) {
    load(yard);
    select({"Yard"});
    editor.setTool(ToolId::Pen);
    drag({1, 0, 0}, {1, 0, -2});
    EXPECT_TRUE(isNear(edge(0).at(edge(0).nearestTo({1, 0, -2})), {1, 0, -2}, 1e-5));
    EXPECT_TRUE(edge(1).straight());
    const Cubic whole = edge(0);
    click(whole.at(0.75));
    ASSERT_EQ(pointCount(scene().objects[0]->shape), 5U);
    for (const std::size_t half : {0U, 1U}) {
        const Vec3 point = edge(half).at(0.5);
        EXPECT_TRUE(isNear(whole.at(whole.nearestTo(point)), point, 1e-5));
    }
    click({4, 0, 4});
    EXPECT_TRUE(handles(3).smooth());
    click({4, 0, 4});
    EXPECT_TRUE(handles(3).empty());
    drag({0, 0, 4}, {-1, 0, 3});
    EXPECT_EQ(handles(4), (BezierHandles{{1, 0, 1}, {-1, 0, -1}}));
    expectSteps(5);
}

TEST_F(Curves, SelectMovesACurveByItsEdgeUntilAPointIsSelectedAndThenBendsIt) {
    load(wave);
    drag(edge(0).at(0.4), edge(0).at(0.4) + unitZ);
    EXPECT_EQ(point(0), Vec3(-6, 0, 1));
    click(point(0));
    const Vec3 held = edge(1).at(0.6);
    drag(held, held + unitZ);
    EXPECT_EQ(point(0), Vec3(-6, 0, 1));
    EXPECT_TRUE(isNear(edge(1).at(0.6), held + unitZ, 0.03));
    EXPECT_TRUE(handles(1).smooth());
    const double length = item().sweep()->length;
    doubleClick(edge(0).at(0.5));
    EXPECT_EQ(rope().path.points.size(), 4U);
    EXPECT_NEAR(item().sweep()->length, length, 2e-3);
    expectSteps(3);
}

TEST_F(Curves, FlippingTurningAndRescalingTakeHandlesBanksAndPropsAlong) {
    load(wave);
    change([](Rope& own) { own.props = {{"builtin:post", {.spacing = 2, .offset = {1, 0}}}}; });
    select({"Wave"});
    const Vec3 post = item().props()->sets[0].placements[1].shift;
    flipSelection(workspace(), 0);
    EXPECT_EQ(handles(1), (BezierHandles{{2, 0, 0}, {-1, 0, 0}}));
    EXPECT_TRUE(isNear(item().props()->sets[0].placements[1].shift, post * Vec3(-1, 1, 1)));
    turnSelection(workspace(), 90);
    EXPECT_EQ(handles(1).out, Vec3(0, 0, 1));
    const Scene halved = withSamePixels(scene(), 200);
    EXPECT_TRUE(isNear(EvaluatedScene{halved, workspace().evaluator}[halved.objects[0]].props()->bounds.max,
                       item().props()->bounds.max / 2.0, 0.01));
}

TEST_F(Curves, RoundCornersRoundsARectangleAndAHoleKeepsItsCurves) {
    load(R"({"type": "polygon", "name": "Pad", "rectangle": {"centre": [0,0], "size": [8,6]}})");
    select({"Pad"});
    beginShapePreview(ShapeOperation::Round);
    tune({.amount = 1});
    key(Key::Enter);
    EXPECT_EQ(polygon().outline.handles.size(), 8U);
    EXPECT_NEAR(area(), 48 - 4 + pi, 0.04);
    editor.setTool(ToolId::Hole);
    clicks({{0, 0}, {1, 0}, {0, 1}, {0, 0}});
    EXPECT_EQ(polygon().outline.handles.size(), 8U);
    EXPECT_EQ(polygon().outline.vertices.size(), 2U);
    expectSteps(2);
}

TEST_F(Curves, ASmoothSketchHasAFewPoints) {
    workspace().drawing.smoothsSketches = true;
    editor.setTool(ToolId::Polygon);
    press({4, 0, 0});
    for (int step = 1; step <= 72; ++step) hover(fromPlane(Plane::XZ, headingAt(5.0 * step) * Vec2(4, 3), 0));
    editor.release(Button::Left, at({4, 0, 0}));
    ASSERT_EQ(scene().objects.size(), 1U);
    EXPECT_LE(pointCount(scene().objects[0]->shape), 6U);
    EXPECT_NEAR(area(), 12 * pi, 0.6);
    expectSteps(1);
}

TEST_F(Curves, TheLeverBanksAPoint) {
    load(R"({"type": "rope", "name": "Road", "width": 2, "points": [[0,0,4], [0,0,0], [0,0,-4]]})",
         View::Perspective);
    click(Vec3(0));
    const std::vector<Overlay::Marker> markers = editor.present().overlay.markers;
    const auto lever = std::ranges::find_if(markers, [](const Overlay::Marker& shown) {
        return shown.color == palette::selection && shown.shape == Overlay::Shape::Circle &&
               shown.position != Vec3(0);
    });
    ASSERT_NE(lever, markers.end());
    drag(lever->position, rotated(lever->position, -unitZ, 25 * degree));
    EXPECT_EQ(rope().path.points[1].bank, 25);
    EXPECT_NEAR(point(0, 1).y, std::sin(25 * degree), 1e-6) << "its lower edge stays on the ground";
    expectSteps(1);
}

TEST_F(Curves, ANewPowerLineHasAtMost600TrianglesHoweverItIsMade) {
    for (const double diameter : {0.07, 0.01, 0.0}) {
        load("", View::Front);
        workspace().drawing.lastRope = {};
        editor.camera().show({15, 0, 0}, 40);
        editor.setTool(ToolId::Rope);
        clicks({{0, 6}, {10, 6}, {20, 6}, {30, 6}});
        key(Key::Enter);
        if (diameter == 0) applyPreset(workspace(), ropePresets()[2]);
        if (diameter > 0) {
            change([&](Rope& own) {
                setCurve(own, Curve::Catenary);
                setProfile(own, Profile::Tube);
                setWidth(own, diameter);
            });
        }
        EXPECT_LE(item().sweep()->mesh.triangles.size(), 600U) << diameter;
        EXPECT_LE(rope().path.tolerance, 0.01);
    }
}

TEST_F(Curves, EachPresetIsOneStepThatLeavesNoProblemAndNothingUnderTheGround) {
    for (const RopePreset& preset : ropePresets()) {
        SCOPED_TRACE(preset.name);
        load(R"({"type": "rope", "name": "A", "width": 0.4, "points": [[0,0,0], [8,0,1], [14,0,6]]})",
             View::Perspective);
        select({"A"});
        applyPreset(workspace(), preset);
        EXPECT_THAT(item().problems(), IsEmpty());
        EXPECT_GE(item().bounds().min.y, -1e-6);
        EXPECT_EQ(item().props() != nullptr, !preset.style.props.empty());
        expectSteps(1);
    }
}

TEST_F(Curves, AClickOnAPlankSelectsItsRopeAndWidthScalesIt) {
    load(
        R"({"type": "rope", "name": "Deck", "profile": "none", "width": 1.5, "points": [[0,0,0], [3,0,0]], "props": [{"model": "builtin:plank"}]})");
    click({1.05, 0, 0.9});
    EXPECT_THAT(selectedNames(), IsEmpty());
    click({1.05, 0, 0.6});
    EXPECT_THAT(selectedNames(), ElementsAre("Deck"));
    change([](Rope& own) { setWidth(own, 3); });
    EXPECT_NEAR(item().bounds().size().z, 3, 1e-6);
    EXPECT_EQ(item().props()->count, 5U);
}

TEST_F(Curves, APolygonBecomesASectionTheWayUpThatItIsSeen) {
    load(
        R"({"type": "polygon", "rings": [[[0,0], [4,0], [2,-2]]]}, {"type": "polygon", "plane": "xy", "rings": [[[0,0], [4,0], [2,2]]]})");
    for (std::size_t i = 0; i < 2; ++i)
        EXPECT_THAT(sectionFrom(item(i).fill(), polygon(i).plane),
                    testing::UnorderedElementsAre(Vec2(-0.5, -0.25), Vec2(0.5, -0.25), Vec2(0, 0.25)));
}

TEST_F(Curves, APresetNamesItsRopeAndTheNextPresetPutsItBackOnTheGround) {
    editor.camera().setView(View::Perspective);
    editor.setTool(ToolId::Rope);
    drawWithPreset(workspace(),
                   *std::ranges::find(ropePresets(), std::string_view("Bridge"), &RopePreset::name));
    clicks({{-4, 0}, {4, 0}});
    key(Key::Enter);
    EXPECT_THAT(selectedNames(), ElementsAre("Bridge"));
    EXPECT_GT(item().bounds().min.y, 0);
    EXPECT_FALSE(applyPreset(workspace(), ropePresets()[1]));
    EXPECT_THAT(selectedNames(), ElementsAre("Road"));
    EXPECT_NEAR(item().bounds().min.y, 0, 1e-6);
    expectSteps(2);
}

TEST_F(Curves, ThePenClosesTwoSmoothPointsWithADrag) {
    editor.setTool(ToolId::Pen);
    click({-3, 0, 0});
    drag({3, 0, 0}, {3, 0, 4});
    drag({-3, 0, 0}, {-3, 0, -4});
    ASSERT_EQ(scene().objects.size(), 1U);
    EXPECT_NEAR(area(), 2 * 0.6 * 6 * 4, 0.1);
    expectSteps(1);
}

TEST_F(Curves, ContinuingAHangingRopeWithThePenLeavesItHanging) {
    load(R"({"type": "rope", "name": "A", "curve": "catenary", "points": [[0,0,0], [3,0,0]]})");
    select({"A"});
    editor.setTool(ToolId::Pen);
    click({3, 0, 0});
    drag({6, 0, 0}, {7, 0, 1});
    key(Key::Enter);
    EXPECT_EQ(rope().path.curve, Curve::Catenary);
    EXPECT_EQ(rope().path.points, controlPointsAt({{0, 0, 0}, {3, 0, 0}, {6, 0, 0}}));
}

}  // namespace
}  // namespace ropewalk
