
#include "editor/driver.h"
#include "editor/edits/edits.h"
#include "editor/edits/rope_edits.h"
#include "geometry/curves/catenary.h"
#include "support/sandbox.h"

namespace ropewalk {
namespace {

using Selecting = Driven;

TEST_F(Selecting, ThreeVerticesDragAsOneStep) {
    load(yard);
    drag({-1, 0, -1}, {5, 0, 1});
    click({4, 0, 4}, withShift);
    EXPECT_EQ(selection(), Selection::of(1, {0, 1, 2}));
    drag({4, 0, 0}, {5.1, 0, -1});
    EXPECT_EQ(polygon().outline.vertices, (Rings{{{1.1, -1}, {5.1, -1}, {5.1, 3}, {0, 4}}}));
    EXPECT_EQ(editor.document().undoLabel(), "Move 3 Points");
    expectSteps(1);
}

TEST_F(Selecting, APolygonIsRedLiveAsItIsDraggedAndEscapeCancels) {
    load(yard + R"(, {"type": "probe", "name": "P", "position": [-3,0,1]})");
    press({2, 0, 2});
    hover({-2, 0, 2});
    EXPECT_THAT(editor.present().occupied, ElementsAre(1));
    key(Key::Escape);
    hover({-2, 0, 1});
    editor.release(Button::Left, at({-2, 0, 1}));
    EXPECT_THAT(editor.present().occupied, IsEmpty());
    expectSteps(0);
}

TEST_F(Selecting, AClickMovesNothingAndPrefersTheSmallerPolygon) {
    load(R"({"type": "polygon", "name": "Shed", "rings": [[[1,1], [3,1], [3,3], [1,3]]]},)" + yard);
    press({2, 0, 2});
    editor.release(Button::Left, at({2.03, 0, 2}));
    EXPECT_EQ(selection(), Selection::of(1));
    click({0.5, 0, 2}, withShift);
    EXPECT_EQ(selection().objects.size(), 2U);
    click({-5, 0, 2});
    EXPECT_TRUE(selection().empty());
    expectSteps(0);
}

TEST_F(Selecting, ADoubleClickInsertsAPointAndDeleteRemovesIt) {
    load(
        R"({"type": "rope", "name": "R", "points": [[0,0,0], [4,0,0], [4,0,4]], "widths": [1,3,1], "slack": [0.1,0.2]})");
    doubleClick({1, 0, 0.04});
    EXPECT_EQ(point(0, 1), Vec3(1, 0, 0));
    EXPECT_THAT(widthFactorsOf(rope().path), ElementsAre(1, 1.5, 3, 1));
    EXPECT_THAT(slacksOf(rope().path), ElementsAre(0.1, 0.1, 0.2));
    deleteSelection(editor.document());
    EXPECT_EQ(text(), start);
    deleteSelection(editor.document());
    EXPECT_THAT(scene().objects, IsEmpty());
    expectSteps(3);
}

TEST_F(Selecting, ArrowsNudgeInTidySteps) {
    load(R"({"type": "probe", "name": "P", "position": [0.2,0,0.123456789012]})");
    click({0.2, 0, 0.12});
    key(Key::Right);
    EXPECT_EQ(point(0), Vec3(0.3, 0, 0.123456789012));
    key(Key::Up, withShift);
    EXPECT_NEAR(point(0).z, -0.876543210988, 1e-15);
    expectSteps(2);
}

TEST_F(Selecting, HiddenAndLockedObjectsAreLeftAlone) {
    load(yard);
    setLocked(editor.document(), Selection::of(1), true);
    drag({2, 0, 2}, {6, 0, 6});
    EXPECT_TRUE(selection().empty());
    editor.document().select(Selection::of(1));
    key(Key::Left);
    EXPECT_THAT(errorOf([&] { deleteSelection(editor.document()); }), HasSubstr("locked"));
    setLocked(editor.document(), Selection::of(1), false);
    setVisible(editor.document(), Selection::of(1), false);
    click({2, 0, 2});
    EXPECT_TRUE(selection().empty());
    expectSteps(3);
}

TEST_F(Selecting, NamesStayUnique) {
    load(yard + R"(, {"type": "probe", "name": "P", "position": [0,0,0]})");
    EXPECT_THAT(errorOf([&] { renameObject(editor.document(), 2, "Yard"); }), HasSubstr("already called"));
    EXPECT_THAT(errorOf([&] { renameObject(editor.document(), 2, " "); }), HasSubstr("empty"));
    renameObject(editor.document(), 2, "玩家");
    expectSteps(1);
}

TEST_F(Selecting, TheUprightHandleSetsHeight) {
    load(R"({"type": "probe", "name": "P", "position": [1,0,1]})", View::Perspective);
    click({1, 0, 1});
    const Vec3 tip = marker(Overlay::Shape::Triangle, palette::height);
    drag(tip, tip + unitY * 2.5);
    EXPECT_EQ(point(0), Vec3(1, 2.5, 1));
    expectSteps(1);
}

TEST_F(Selecting, TheApexHandleSetsTheFocalParameter) {
    for (View view : {View::Perspective, View::Front}) {
        load(R"({"type": "rope", "name": "A", "points": [[-5,0,0], [5,0,0]], "curve": "parabola"})", view);
        click({0, 5, 0});
        drag({0, 5, 0}, {0, 2.5, 0});
        EXPECT_EQ(rope().path.focal, 5);
        drag({0, 2.5, 0}, {0, -1.25, 0});
        EXPECT_EQ(rope().path.focal, -10);
        expectSteps(2);
    }
}

TEST_F(Selecting, TheLowestPointSetsOneSpansSlack) {
    load(R"({"type": "rope", "name": "C", "points": [[-8,3,0], [2,3,0], [6,3,0]], "curve": "catenary"})",
         View::Front);
    editor.document().select(Selection::of(1));
    drag(marker(Overlay::Shape::Diamond), {-3, 3 - 2.923, 0});
    EXPECT_THAT(slacksOf(rope().path), ElementsAre(testing::DoubleNear(0.2, 2e-4), 0.1));
    expectSteps(1);
}

TEST_F(Selecting, TheSelectedPointHasAWidthHandle) {
    load(R"({"type": "rope", "name": "R", "points": [[0,0,0], [4,0,0]], "width": 1})");
    click({4, 0, 0});
    const Vec3 handle = marker(Overlay::Shape::Square);
    drag(handle, handle + unitZ * 0.75);
    EXPECT_THAT(widthFactorsOf(rope().path), ElementsAre(1, 2.5));
    expectSteps(1);
}

TEST_F(Selecting, TheRightButtonLooksAroundOrAsksForAMenu) {
    load(yard);
    editor.press(Button::Right, at({2, 0, 2}));
    EXPECT_TRUE(editor.release(Button::Right, at({2, 0, 2})));
    EXPECT_EQ(selection(), Selection::of(1));
    const Pointer to = at({5, 0, 2});
    editor.press(Button::Right, at({2, 0, 2}));
    editor.move(to);
    EXPECT_FALSE(editor.release(Button::Right, to));
    EXPECT_TRUE(isNear(editor.camera().target(), {-3, 0, 0}));
    expectSteps(0);
}

TEST_F(Selecting, AFailedSaveLeavesTheSceneUnsavedAndTheFileWhole) {
    const Sandbox box;
    load(yard);
    editor.document().save(box / "a.json");
    drag({2, 0, 2}, {3, 0, 2});
    std::string error;
    whileUnwritable(box / "a.json",
                    [&] { error = errorOf([&] { editor.document().save(box / "a.json"); }); });
    EXPECT_THAT(error, HasSubstr("cannot be written"));
    EXPECT_TRUE(editor.document().modified());
    EXPECT_EQ(box.read("a.json"), start);
}

TEST(RopeEdits, ATextureIsMadeSquareAndWholeOnALoop) {
    ImageCache images;
    Rope rope{{controlPointsAt(onGround({{0, 0}, {10.3, 0}, {10.3, 10}, {0, 10}}))},
              {.width = 0.5},
              "builtin:chain"};
    makeTextureSquare(rope, images);
    EXPECT_EQ(rope.stroke.uvScale, Vec2(1, 1));
    rope.path.closed = true;
    makeTextureSquare(rope, images);
    EXPECT_NEAR(rope.stroke.uvScale.y * 40.6, 41, 1e-5);
}

}  // namespace
}  // namespace ropewalk
