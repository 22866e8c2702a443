#include "editor/driver.h"
#include "editor/edits/edits.h"

namespace ropewalk {
namespace {

using Drawing = Driven;

TEST_F(Drawing, APolygonClosesThreeWays) {
    editor.setTool(ToolId::Polygon);
    const Ring ring{{0, 0}, {3.1, 0}, {3.1, 2.25}};
    clicks(ring);
    key(Key::Enter);
    clicks({ring[0], ring[1]});
    doubleClick({3.1, 0, 2.25});
    clicks({ring[0], ring[1], ring[2], {0.05, 0.05}});
    ASSERT_EQ(scene().objects.size(), 3U);
    for (std::size_t i = 0; i < 3; ++i) EXPECT_EQ(polygon(i).outline.vertices, Rings{ring});
    EXPECT_EQ(scene().objects[2]->name, "Polygon 3");
    EXPECT_EQ(selection(), Selection::of(3));
    expectSteps(3);
}

TEST_F(Drawing, TheDraftFollowsTheCursorAndCanBeTakenBack) {
    editor.setTool(ToolId::Polygon);
    clicks({{0, 0}, {3, 0}, {5, 5}});
    key(Key::Backspace);
    key(Key::Enter);
    hover({1, 0, 2});
    EXPECT_EQ(editor.present().scene->objects.at(0)->as<Polygon>()->outline.vertices,
              (Rings{{{0, 0}, {3, 0}, {1, 2}}}));
    key(Key::Escape);
    EXPECT_THAT(editor.present().scene->objects, IsEmpty());
    EXPECT_EQ(editor.toolId(), ToolId::Polygon);
    expectSteps(0);
}

TEST_F(Drawing, ChangingToolKeepsTheDrawing) {
    editor.setTool(ToolId::Polygon);
    clicks({{0, 0}, {3, 0}, {3, 3}});
    editor.setTool(ToolId::Select);
    EXPECT_EQ(polygon().outline.vertices[0].size(), 3U);
}

TEST_F(Drawing, TheFrontViewDrawsInTheXyPlane) {
    load("", View::Front);
    editor.setTool(ToolId::Polygon);
    clicks({{0, 0}, {3, 0}, {3, 2}, {0, 0}});
    editor.setTool(ToolId::Rope);
    clicks({{-4, 1}, {-2, 3}});
    key(Key::Enter);
    EXPECT_EQ(polygon().plane, Plane::XY);
    EXPECT_EQ(rope(1).stroke.plane, RopePlane::XY);
    EXPECT_EQ(point(1, 1), Vec3(-2, 3, 0));
    editor.open({scene(), {}});
    EXPECT_EQ(editor.camera().view(), View::Front);
}

TEST_F(Drawing, ANewRopeTakesTheLastOnesSettingsAndMayLoop) {
    editor.setTool(ToolId::Rope);
    clicks({{0, 0}, {3, 0}});
    key(Key::Enter);
    editor.document().apply("Width", withChanged(scene(), 1, [](Object& object) {
                                std::get<Rope>(object.shape).stroke.width = 2;
                            }));
    clicks({{-5, 0}, {-2, 2}, {-5, 4}, {-5, 0}});
    EXPECT_EQ(rope(1).stroke.width, 2);
    EXPECT_TRUE(rope(1).path.closed);
    EXPECT_EQ(rope(1).path.points.size(), 3U);
    expectSteps(3);
}

TEST_F(Drawing, AnArcIsTwoClicksAndMayStartInTheAir) {
    load(R"({"type": "probe", "name": "Hand", "position": [-3,1.5,0]})", View::Perspective);
    editor.setTool(ToolId::Arc);
    editor.workspace().drawing.placementHeight = 2;
    click({-3.02, 1.5, 0});
    click({4, 2, 1});
    EXPECT_EQ(rope(1).path.curve, Curve::Parabola);
    EXPECT_EQ(rope(1).path.points, controlPointsAt({Vec3(-3, 1.5, 0), Vec3(4, 2, 1)}));
    workspace().overlays.construction = true;
    EXPECT_THAT(labels(), testing::IsSupersetOf({"focus", "directrix"}));
    expectSteps(1);
}

TEST_F(Drawing, TheProbeCursorTurnsAPolygonRedBeforeTheClick) {
    load(yard);
    editor.setTool(ToolId::Probe);
    hover({1, 0, 1});
    EXPECT_THAT(editor.present().occupied, ElementsAre(1));
    editor.leave();
    EXPECT_THAT(editor.present().occupied, IsEmpty());
    click({1, 0, 1});
    EXPECT_THAT(labels(), ElementsAre("inside Yard", "1", "1 crossing: odd, inside"));
    drag({1, 0, 1}, {2, 0, 6});
    EXPECT_THAT(labels(), ElementsAre("outside", "1", "2", "2 crossings: even, outside"));
    EXPECT_THAT(editor.present().occupied, IsEmpty());
    expectSteps(2);
}

}  // namespace
}  // namespace ropewalk
