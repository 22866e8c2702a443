#include "editor/driver.h"
#include "editor/edits/backdrops/models.h"
#include "editor/edits/edits.h"
#include "editor/edits/moving/stand_off.h"
#include "editor/edits/moving/transform.h"
#include "support/models.h"

namespace ropewalk {
namespace {

const Bounds house{{-2, 0, -2}, {2, 3, 1}};

/// A house on a floor, seen in perspective from the front right.
class InALevel : public Driven {
protected:
    InALevel() { loadLevel(""); }
    /// The next rope is a pipe.
    void loadInPerspective(const std::string& objects) {
        load(objects, View::Perspective);
        editor.camera().orbit({-60, -30}, Vec3(0));
        workspace().drawing.lastRope.stroke = {.profile = Profile::Tube, .width = 0.2};
    }
    void loadLevel(const std::string& objects, const std::string& modelKeys = R"(, "locked": true)") {
        Random random(5);
        loadInPerspective(modelObject(box, miswound(floorAt(0, 20) + block(house), random), modelKeys) +
                          objects);
    }
    std::vector<Vec3> drawRope(const std::vector<Vec3>& places, Modifiers modifiers = {}) {
        editor.setTool(ToolId::Rope);
        for (const Vec3 place : places) click(place, modifiers);
        editor.setTool(ToolId::Select);
        std::vector<Vec3> points;
        forEachPoint(scene().objects[scene().objects.size() - 1]->shape,
                     [&](std::size_t, Vec3 point) { points.push_back(point); });
        return points;
    }
    /// Drags the gizmo's part of this shape and colour, and of those the one that is furthest from `centre`.
    void dragGizmo(Overlay::Shape shape, int axis, Vec3 centre, const std::function<Vec3(Vec3)>& to,
                   Modifiers modifiers = {}) {
        Vec3 held = centre;
        for (const Overlay::Marker& shown : editor.present().overlay.markers) {
            const bool further = glm::distance(shown.position, centre) > glm::distance(held, centre);
            if (shown.shape == shape && shown.color == palette::axes[axis] && further) held = shown.position;
        }
        ASSERT_NE(held, centre) << "the gizmo has no such part";
        drag(held, to(held), modifiers);
    }

    Sandbox box;
};

TEST_F(InALevel, ARopesPointsStandOffWhatIsClickedByItsRadius) {
    const std::string prism =
        R"({"type": "polygon", "name": "House", "solid": true, "height": 3, "rings": [[[-2,-2], [2,-2], [2,1], [-2,1]]]})";
    for (const bool model : {true, false}) {
        if (!model) loadInPerspective(prism);
        const std::vector<Vec3> points =
            drawRope({{-1, 2, 1}, {4, 0, 3}, {2, 1.5, -1}, {-4, 0, 3}, {0, 3, 0}});
        EXPECT_EQ(points,
                  (std::vector<Vec3>{{-1, 2, 1.1}, {4, 0.1, 3}, {2.1, 1.5, -1}, {-4, 0.1, 3}, {0, 3.1, 0}}));
        expectSteps(1);
    }
}

TEST_F(InALevel, SnappingTakesAModelsVerticesAndEdgesButNotTheDiagonalOfAWall) {
    workspace().snapping = {.enabled = true, .grid = false};
    const std::vector<Vec3> points = drawRope({{1.95, 1.5, 1}, {-2.05, 3.04, 1}, {0.03, 1.5, 1}});
    EXPECT_TRUE(isNear(points.at(0), {2.1, 1.5, 1.1}, 0.03)) << "a pipe clears both walls of a corner";
    EXPECT_NEAR(points[0].x, 2.1, 1e-6);
    EXPECT_TRUE(isNear(points.at(1), {-2.1, 3.1, 1.1}, 1e-6)) << "from just beside it";
    EXPECT_EQ(points.at(2), Vec3(0.03, 1.5, 1.1));
}

TEST_F(InALevel, APipeFromOneWallToTheNextGoesRoundTheirCorner) {
    EXPECT_EQ(drawRope({{0.1, 2, 1}, {2, 1, -0.9}}),
              (std::vector<Vec3>{{0.1, 2, 1.1}, {2.1, 1.5, 1.1}, {2.1, 1, -0.9}}));
}

TEST_F(InALevel, ANewDrawingDeselectsTheObjectBeforeItAndContinuingOneDoesNot) {
    const Vec3 end = drawRope({{-4, 0, 3}, {0, 0, 3}}).back();
    const ObjectId rope = editor.selection().single();
    for (const ToolId tool : {ToolId::Rope, ToolId::Arc, ToolId::Polygon}) {
        editor.setTool(tool);
        editor.document().select(Selection::of(rope));
        click({3, 0, 4});
        EXPECT_TRUE(editor.busy());
        EXPECT_TRUE(editor.selection().empty());
    }
    editor.setTool(ToolId::Rope);
    editor.document().select(Selection::of(rope));
    click(end);
    EXPECT_TRUE(editor.busy());
    EXPECT_EQ(editor.selection().single(), rope);
}

TEST_F(InALevel, ShiftKeepsAPipeLevelOnAWall) {
    editor.setTool(ToolId::Rope);
    click({-1.5, 2, 1});
    click({1, 2.3, 1}, withShift);
    key(Key::Enter);
    EXPECT_EQ(point(1, 1), Vec3(1, 2, 1.1));
}

TEST_F(InALevel, AClickLandsOnTheTrueCurveOfAHangingRopeUnlessAModelHidesIt) {
    loadLevel(
        R"(, {"type": "rope", "name": "Line", "curve": "catenary", "width": 0.02, "points": [[-4,5,4], [4,5,4]]},
                   {"type": "rope", "name": "Inside", "points": [[-1,1,0], [1,1,0]]})");
    const Vec3 lowest = Catenary({-4, 5, 4}, {4, 5, 4}, 0.1).lowest();
    const std::vector<Vec3> points = drawRope({lowest, {1, 1, 0}});
    EXPECT_TRUE(isNear(points.at(0), lowest, 2e-3));
    EXPECT_EQ(points.at(1).z, 1.1);
}

TEST_F(InALevel, APointThatRestsOnASurfaceSlidesOverOthersAndOneInTheAirStaysLevel) {
    loadLevel(
        R"(, {"type": "rope", "name": "Pipe", "profile": "tube", "width": 0.2, "points": [[4,0.1,3], [-5,2,4]]})");
    drag({4, 0.1, 3}, {1, 2, 1});
    EXPECT_EQ(point(1, 0), Vec3(1, 2, 1.1));
    drag({1, 2, 1.1}, {-1, 3, -1});
    EXPECT_EQ(point(1, 0), Vec3(-1, 3.1, -1));
    drag({-5, 2, 4}, {1, 2, 2});
    EXPECT_EQ(point(1, 1), Vec3(1, 2, 2));
    expectSteps(3);
}

TEST_F(InALevel, PointsKeepTouchingTheirSurfacesWhenTheSectionChanges) {
    loadLevel(
        R"(, {"type": "rope", "name": "Pipe", "points": [[0,2,1.15], [2.15,2,1.15], [0,3,0], [5,4,5]]})");
    Object changed = *scene().objects[1];
    std::get<Rope>(changed.shape).stroke = {.profile = Profile::Tube, .width = 0.1};
    keepStandOff(workspace(), *scene().objects[1], changed);
    const std::vector<Vec3> expected{{0, 2, 1.05}, {2.05, 2, 1.05}, {0, 3.05, 0}, {5, 4, 5}};
    for (std::size_t i = 0; i < 4; ++i) EXPECT_TRUE(isNear(pointAt(changed.shape, i), expected[i], 1e-5));
}

TEST_F(InALevel, APolygonTakesTheHeightOfItsFloorEvenThroughAWallThatCanBeSeenThrough) {
    editor.setTool(ToolId::Polygon);
    for (const Vec3 place : {Vec3(-1, 3, 0), Vec3(1, 3, 0), Vec3(5, 3, -1)}) click(place);
    key(Key::Enter);
    EXPECT_EQ(polygon(1), (Polygon{{{{-1, 0}, {1, 0}, {5, -1}}}, Plane::XZ, 3}));

    load(modelObject(box, block({{-4, 0, -4}, {4, 6, 2}}) + floorAt(2.5, 1.9)), View::Perspective);
    editor.camera().orbit({0, -70}, Vec3(0));
    toggleSeeThrough(editor.document());
    editor.setTool(ToolId::Rectangle);
    drag({-1, 2.5, 1}, {1, 2.5, -1});
    EXPECT_EQ(polygon(1).offset, 2.5);
    expectSteps(2);
}

TEST_F(InALevel, AModelIsSelectedMovedTurnedAndScaledButNotWhileLocked) {
    click({0, 3, 0});
    EXPECT_TRUE(selection().empty());
    loadLevel("", "");
    click({0, 3, 0});
    drag({-6, 0, 6}, {-4, 0, 8});
    EXPECT_EQ(text(), start) << "a drag on a model makes a box";
    click({0, 3, 0});
    dragGizmo(Overlay::Shape::Triangle, 0, Vec3(0), [](Vec3 held) { return held + 2.0 * unitX; });
    const auto model = [&] { return *scene().objects[0]->as<Model>(); };
    EXPECT_EQ(model().position, Vec3(2, 0, 0));
    dragGizmo(Overlay::Shape::Circle, 1, {2, 0, 0},
              [](Vec3 held) { return Vec3(2, 0, 0) + rotated(held - Vec3(2, 0, 0), unitY, pi / 2); });
    EXPECT_EQ(model().angle, 90);
    EXPECT_TRUE(isNear(model().placement()(unitX), {2, 0, -1})) << "counter-clockwise from above";
    transformSelection(workspace(), "Scale", Transform::scaling(Plane::XZ, {0, 0}, Vec2(2)));
    EXPECT_EQ(std::pair(model().scale, model().position), std::pair(2.0, Vec3(4, 0, 0)));
    EXPECT_THAT(errorOf([&] { flipSelection(workspace(), 0); }), HasSubstr("scaled evenly"));
    expectSteps(3);
}

TEST_F(InALevel, TheGizmoMovesAlongEachAxisAndPlaneAndTurnsAboutEachAxis) {
    const Vec3 middle(-4, 5, 4);
    for (int axis = 0; axis < 3; ++axis) {
        loadLevel(R"(, {"type": "rope", "name": "Line", "points": [[-1,6,2], [-7,4,6]]})");
        selectAll(editor.document());
        Vec3 along(0);
        along[axis] = 1;
        dragGizmo(Overlay::Shape::Triangle, axis, middle, [&](Vec3 held) { return held + along * 1.5; });
        EXPECT_EQ(point(1, 0), Vec3(-1, 6, 2) + along * 1.5);
        editor.undo();
        const Vec3 across = Vec3(1) - along;
        const Vec3 square = middle + across * (30 * editor.camera().metresPerPixel(middle));
        drag(square, square + across * Vec3(1, 2, -1));
        EXPECT_EQ(point(1, 0), Vec3(-1, 6, 2) + across * Vec3(1, 2, -1));
        editor.undo();
        dragGizmo(
            Overlay::Shape::Circle, axis, middle,
            [&](Vec3 held) { return middle + rotated(held - middle, along, 1.55); }, withShift);
        EXPECT_TRUE(isNear(point(1, 1), middle + rotated({-3, -1, 2}, along, pi / 2)));
        expectSteps(1);
    }
}

TEST_F(InALevel, ZoomingAndOrbitingKeepTheSurfaceUnderThePointer) {
    const Vec3 onWall(1, 2, 1);
    const Pointer pointer = at(onWall);
    for (int notch = 0; notch < 30; ++notch) editor.scroll({0, 1}, pointer);
    EXPECT_LT(glm::distance(at(onWall).pixel, pointer.pixel), 0.01);
    EXPECT_LT(glm::distance(editor.camera().eye(), onWall), 0.2);
    EXPECT_GT(editor.camera().eye().z, 1) << "it never passes through";
    editor.scroll({0, -20}, pointer);
    const Vec3 forward = editor.camera().forward();
    editor.press(Button::Right, pointer);
    editor.move({pointer.pixel + Vec2(80, 30)});
    EXPECT_LT(glm::distance(at(onWall).pixel, pointer.pixel), 0.01);
    EXPECT_GT(angleBetween(forward, editor.camera().forward()), 0.3);
}

TEST_F(InALevel, TheSideViewPlacesAndMovesAcrossTheScreen) {
    editor.camera().setView(View::Side);
    EXPECT_GT(at({0, 0, -1}).pixel.x, at(Vec3(0)).pixel.x);
    EXPECT_EQ(drawRope({{0, 2, 0}, {0, 5, 4}}), (std::vector<Vec3>{{2.1, 2, 0}, {2.1, 5, 4}}));
    drag({0, 5, 4}, {0, 6, -3});
    EXPECT_EQ(point(1, 1), Vec3(2.1, 6, -3));
    key(Key::Up);
    EXPECT_GT(point(1, 1).y, 6);
}

TEST_F(InALevel, ABallAboveASolidIsNotInsideIt) {
    load(R"({"type": "polygon", "name": "Crate", "solid": true, "rings": [[[-1,-1], [1,-1], [1,1], [-1,1]]]},
            {"type": "polygon", "name": "Sky", "volume": true, "offset": 3, "height": 2, "rings": [[[-1,-1], [1,-1], [1,1], [-1,1]]]},
            {"type": "rope", "name": "Toss", "curve": "parabola", "focal": 2, "points": [[-4,0,0], [4,0,0]]})");
    workspace().playback.simulation(workspace().evaluated()).run(4 / std::sqrt(2 * 9.81));
    EXPECT_THAT(labels(), ElementsAre("inside Sky"));
}

}  // namespace
}  // namespace ropewalk
