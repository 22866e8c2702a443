#include <functional>
#include <string>
#include <vector>

#include "editor/driver.h"
#include "editor/edits/edits.h"
#include "evaluate/evaluator.h"

namespace ropewalk {
namespace {

class Sketching : public Driven {
protected:
    void stroke(const std::function<Vec2(double)>& path) {
        const auto place = [&](double t) { return fromPlane(Plane::XZ, path(t), 0); };
        press(place(0));
        for (int i = 1; i <= 200; ++i) hover(place(i / 200.0));
        editor.release(Button::Left, at(place(1)));
    }
};

TEST_F(Sketching, AFreehandStrokeIsSimplifiedOnRelease) {
    editor.setTool(ToolId::Polygon);
    stroke([](double t) { return headingAt(358 * t) * 3.0; });
    EXPECT_NEAR(area(), 9 * pi, 0.6);
    EXPECT_LE(pointCount(polygon()), 33U);
    editor.setTool(ToolId::Rope);
    stroke([](double t) { return Vec2(8 * t - 4, 5 + std::abs(2 * t - 1)); });
    EXPECT_EQ(rope(1).path.points, controlPointsAt(onGround({{-4, 6}, {0, 5}, {4, 6}})));
    expectSteps(2);
}

TEST_F(Sketching, AClickThatSlidesIsStillAClick) {
    editor.setTool(ToolId::Polygon);
    for (Vec3 corner : onGround({{0, 0}, {4, 0}, {0, 4}})) drag(corner, corner + Vec3(0.2, 0, 0.1));
    key(Key::Enter);
    EXPECT_EQ(polygon().outline.vertices, (Rings{{{0, 0}, {4, 0}, {0, 4}}}));
}

TEST_F(Sketching, RectanglesAndEllipsesAreDraggedOut) {
    editor.setTool(ToolId::Rectangle);
    click({1, 0, 1});
    drag({3, 0, 2}, {-1, 0, 0.5});
    EXPECT_EQ(polygon().rectangle.value().corners(), (Ring{{-1, 0.5}, {3, 0.5}, {3, 2}, {-1, 2}}));
    editor.setTool(ToolId::Ellipse);
    drag({0, 0, -4}, {2, 0, -3}, {.shift = true, .alt = true});
    EXPECT_EQ(polygon(1).ellipse.value(), (OrientedBox{{0, -4}, {4, 4}}));
    EXPECT_NEAR(area(1), 4 * pi, 0.04);
    drag({5, 0, 0}, {5.3, 0, 0.3});
    EXPECT_THAT(workspace().evaluate(scene().objects[2]).problems(), IsEmpty())
        << "a small ellipse has no slivers";
    expectSteps(3);
}

TEST_F(Sketching, AHoleIsOneMoreRingAndANotchChangesTheOutline) {
    load(yard);
    editor.setTool(ToolId::Hole);
    EXPECT_THAT(errorOf([&] { click({1, 0, 1}); }), HasSubstr("Select one unlocked polygon"));
    editor.release(Button::Left, at({1, 0, 1}));
    selectAll(editor.document());
    clicks({{1, 1}, {2, 1}, {1, 2}, {1, 1}});
    EXPECT_EQ(polygon().outline.vertices,
              (Rings{{{0, 0}, {4, 0}, {4, 4}, {0, 4}}, {{1, 1}, {2, 1}, {1, 2}}}));
    clicks({{3, 3}, {5, 3}, {5, 5}, {3, 5}, {3, 3}});
    EXPECT_EQ(area(), 14.5);
    clicks({{6, 6}, {7, 6}, {6, 7}});
    EXPECT_THAT(errorOf([&] { key(Key::Enter); }), HasSubstr("does not cut \"Yard\""));
    expectSteps(2);
}

TEST_F(Sketching, TheSelectedRopeIsContinuedFromEitherEnd) {
    load(
        R"({"type": "rope", "name": "Path", "points": [[0,0,0], [2,0,0], [4,0,0]], "widths": [1,2,3], "slack": [0.1,0.2]})");
    selectAll(editor.document());
    editor.setTool(ToolId::Rope);
    clicks({{0, 0}, {0, 2}});
    key(Key::Enter);
    EXPECT_TRUE(samePositions(rope().path, {controlPointsAt(onGround({{0, 2}, {0, 0}, {2, 0}, {4, 0}}))}));
    EXPECT_THAT(widthFactorsOf(rope().path), ElementsAre(1, 1, 2, 3));
    EXPECT_THAT(slacksOf(rope().path), ElementsAre(0.1, 0.1, 0.2));
    clicks({{4, 0}, {4, 2}, {0, 2}});
    key(Key::Enter);
    EXPECT_TRUE(rope().path.closed);
    EXPECT_EQ(rope().path.points.size(), 5U);
    EXPECT_EQ(sceneText(parseScene(text(), "").scene), text());
    expectSteps(2);
}

TEST_F(Sketching, AnOpenedLoopKeepsNoSlackThatItWouldNotSave) {
    load(
        R"({"type": "rope", "name": "Loop", "closed": true, "points": [[0,0,0], [2,0,0], [4,0,2]], "slack": [0.1,0.2,0.3]})");
    RopePath path = rope().path;
    setClosed(path, false);
    setClosed(path, true);
    EXPECT_THAT(slacksOf(path), ElementsAre(0.1, 0.2, 0.2));
}

TEST_F(Sketching, PreviewsOfAHoleDoNotRebuildThePolygonBehindThem) {
    load(yard);
    selectAll(editor.document());
    editor.setTool(ToolId::Hole);
    clicks({{1, 1}, {2, 1}});
    for (int frame = 0; frame < 4; ++frame) {
        const std::size_t before = workspace().evaluator.buildCount();
        workspace().evaluate(scene().objects[0]).convexPieces();
        EXPECT_EQ(workspace().evaluator.buildCount() > before, frame == 0);
        hover({1.0 + 0.2 * frame, 0, 2});
    }
}

TEST_F(Sketching, SnappingOntoTheFirstVertexClosesThePolygon) {
    editor.camera().show({10, 0, 10}, 60);
    workspace().snapping = {.enabled = true, .step = 10};
    editor.setTool(ToolId::Polygon);
    clicks({{0, 0}, {20, 0}, {20, 20}, {3, 2}});
    EXPECT_EQ(polygon().outline.vertices, (Rings{{{0, 0}, {20, 0}, {20, 20}}}));
}

TEST_F(Sketching, VerticesWinOverEdgesAndEdgesOverTheGridAndControlInverts) {
    load(R"({"type": "polygon", "name": "Odd", "rings": [[[0.123456789,0.3], [4.3,0.3], [4.3,4.3]]]})");
    editor.setTool(ToolId::Polygon);
    for (const auto& [aim, snapped, mark] :
         std::vector<std::tuple<Vec3, Vec3, std::string>>{{{0.2, 0, 0.36}, {0.123456789, 0, 0.3}, "vertex"},
                                                          {{2.2, 0, 0.24}, {2, 0, 0.3}, "edge"},
                                                          {{-2.2, 0, 0.7}, {-2, 0, 1}, "grid"}}) {
        for (const bool enabled : {true, false}) {
            workspace().snapping.enabled = enabled;
            hover(aim, {.control = !enabled});
            EXPECT_EQ(editor.tool().cursor(), snapped);
            EXPECT_THAT(labels(), ElementsAre(mark));
            hover(aim, {.control = enabled});
            EXPECT_EQ(editor.tool().cursor(), aim);
        }
    }
}

TEST_F(Sketching, ShiftHoldsFifteenDegreesAndTheSegmentIsLabelled) {
    editor.setTool(ToolId::Rope);
    click({0, 0, 0});
    hover({3, 0, 0.3}, withShift);
    EXPECT_EQ(editor.tool().cursor(), Vec3(3, 0, 0));
    hover({2.1, 0, -1.9}, withShift);
    EXPECT_EQ(editor.tool().cursor(), Vec3(2, 0, -2));
    EXPECT_THAT(labels(), ElementsAre("2.83 m at 45°"));
}

TEST_F(Sketching, AMovedObjectSnapsByItsNearestVertexAndNotToItself) {
    load(yard +
         R"(, {"type": "polygon", "name": "Odd", "rings": [[[-2.0123456789012,-1.1], [-5,-1], [-5,-4]]]})");
    drag({0.5, 0, 0.5}, {-1.55, 0, -0.55}, withControl);
    EXPECT_EQ(point(0), point(1));
    drag(point(0, 2), point(0, 2) + Vec3(0.12, 0, 0), withControl);
    EXPECT_EQ(point(0, 2), Vec3(2, 0, 3));
    expectSteps(2);
}

TEST_F(Sketching, APointLandsOnASolidsTop) {
    load(
        R"({"type": "polygon", "name": "Crate", "solid": true, "height": 2, "rings": [[[0,0], [4,0], [4,4], [0,4]]]})",
        View::Perspective);
    editor.setTool(ToolId::Probe);
    click({2, 2, 2});
    EXPECT_EQ(point(1), Vec3(2, 2, 2));
}

}  // namespace
}  // namespace ropewalk
