#include "editor/driver.h"
#include "editor/edits/edits.h"
#include "editor/edits/expectations.h"
#include "editor/overlays/selected_throw.h"

namespace ropewalk {
namespace {

class Throwing : public Driven {
protected:
    void loadRange(const std::string& keys = "") {
        Scene range = parsed(R"(
            {"type": "rope", "name": "Toss", "curve": "parabola", "plane": "xy", "focal": 5, )" +
                             keys + R"( "points": [[-8,0,0], [2,0,0]]},
            {"type": "polygon", "name": "Floor", "plane": "xy", "solid": true, "rings": [[[-9,0], [30,0], [30,-1], [-9,-1]]]},
            {"type": "polygon", "name": "Wall", "plane": "xy", "solid": true, "rings": [[[-3,0], [-2,0], [-2,2], [-3,2]]]},
            {"type": "polygon", "name": "Goal", "plane": "xy", "rings": [[[6,0], [8,0], [8,1], [6,1]]]})");
        range.settings.ground = false;
        load(range, View::Front);
        select({"Toss"});
    }
    const Flight& flight() { return *selectedThrow(workspace()); }
    void change(const std::function<void(Object&)>& edit, ObjectId id = 1) {
        editor.document().apply("Change", withChanged(scene(), id, edit));
    }
};

TEST_F(Throwing, TheArrowSetsTheLaunchAndTheEndGoesWhereTheBallLands) {
    loadRange(R"("drag": 0.3,)");
    const Vec3 from = point(0);
    const Vec3 before = flight().curve.path.velocity;
    const Vec3 tip = marker(Overlay::Shape::Triangle);
    EXPECT_NEAR(angleBetween(tip - from, before), 0, 1e-9);
    drag(tip, from + (tip - from) * 1.2);
    EXPECT_TRUE(isNear(flight().curve.path.velocity, before * 1.2, 1e-5));
    EXPECT_GT(point(0, 1).x, 4);
    EXPECT_EQ(point(0, 1).y, 0);
    EXPECT_THAT(labels(), testing::Contains("lands on Floor"));
    drag(marker(Overlay::Shape::Triangle), from + (tip - from) * 0.76);
    EXPECT_EQ(point(0, 1).x, -3) << "against the wall";
    EXPECT_FALSE(flight().blocked());
    EXPECT_THAT(labels(), testing::Contains("hits Wall"));
    const double speed = glm::length(flight().curve.path.velocity);
    drag(marker(Overlay::Shape::Triangle), from + Vec3(1, 4, 0), withShift);
    EXPECT_TRUE(isNear(flight().curve.path.velocity, glm::normalize(Vec3(1, 4, 0)) * speed, 1e-4));
    expectSteps(3);
}

TEST_F(Throwing, ALaunchOverAPitKeepsTheEndsHeightAndOneStraightUpIsRefused) {
    loadRange();
    Object arc = named("Toss");
    const CollisionWorld& world = workspace().evaluated().collisionWorld();
    EXPECT_FALSE(setLaunch(arc, 0, {0, 5, 0}, world, 10));
    EXPECT_FALSE(setLaunch(arc, 0, {3, -5, 0}, world, 10));
    EXPECT_EQ(*arc.as<Rope>(), rope());
    ASSERT_TRUE(setLaunch(arc, 0, {-4, 5, 0}, world, 10));
    EXPECT_EQ(pointAt(arc.shape, 1), Vec3(-12, 0, 0));
}

TEST_F(Throwing, TheBallRestsOnASolidThatItsPointIsPutNearOrGrowsOn) {
    loadRange();
    const auto resize = [&](double radius) {
        change([&](Object& arc) { setBallRadius(arc, radius, workspace().evaluated().collisionWorld()); });
    };
    resize(0.4);
    EXPECT_EQ(point(0, 0), Vec3(-8, 0.4, 0));
    resize(0.25);
    EXPECT_EQ(point(0, 1), Vec3(2, 0.25, 0));
    drag(point(0, 1), {-2.4, 1.94, 0});
    EXPECT_EQ(point(0, 1), Vec3(-2.4, 2.25, 0));
    editor.setTool(ToolId::Arc);
    clicks({{3.3, -0.06}, {-1.9, 0.2}});
    EXPECT_EQ(point(4, 0), Vec3(3.3, 0.25, 0));
    EXPECT_EQ(point(4, 1), Vec3(-1.75, 0.25, 0)) << "in the corner";
    expectSteps(4);
}

TEST_F(Throwing, AMeshWithDragFollowsTheScenesGravityThroughUndo) {
    loadRange(R"("drag": 1,)");
    const auto expectMeshOnFlight = [&] {
        EXPECT_NEAR(workspace().evaluate(scene().objects[0]).sweep()->length,
                    flight().curve.lengthUntil(flight().curve.duration), 0.005);
        return flight().curve.apex().x;
    };
    const double before = expectMeshOnFlight();
    Scene moon = scene();
    moon.settings.gravity = 1.6;
    editor.document().apply("Gravity", moon);
    EXPECT_GT(expectMeshOnFlight(), before + 1);
    editor.undo();
    EXPECT_EQ(expectMeshOnFlight(), before);
    const Vec3 apex = marker(Overlay::Shape::Diamond);
    drag(apex, apex + unitY);
    EXPECT_NEAR(flight().curve.apex().y, apex.y + 1, 0.005);
    expectMeshOnFlight();
}

TEST_F(Throwing, ShowsItsBouncesAndClearanceAndTheFocusOnlyOnRequest) {
    loadRange(R"("bounces": 1,)");
    EXPECT_THAT(labels(),
                testing::UnorderedElementsAre("1.43 s", "lands on Floor, in Goal",
                                              "falls out of the level, outside Goal", "clears by 0.392 m"));
    const std::size_t markers = editor.present().overlay.markers.size();
    workspace().overlays.reach = true;
    EXPECT_EQ(editor.present().overlay.markers.size(), markers) << "labels would have to avoid them";
    workspace().overlays.construction = true;
    EXPECT_THAT(labels(), testing::IsSupersetOf({"focus", "directrix", "reach at 9.9 m/s"}));
}

TEST_F(Throwing, ShowsWhereItComesToRestAndPinsThatItStaysThere) {
    loadRange(R"("bounces": 1, "friction": 0.3,)");
    EXPECT_THAT(labels(), testing::IsSupersetOf({"lands on Floor", "comes to rest, in Goal"}));
    pinResults(editor.document(), workspace().evaluator);
    EXPECT_THAT(
        text(),
        HasSubstr(
            R"("expect": {"clear": true, "starts_on": "Floor", "hits": "Floor", "stays_in": ["Goal"]})"));
}

TEST_F(Throwing, TheFloorUnderItsStartIsNotMarkedAsCleared) {
    loadRange();
    editor.document().apply("Raise", withShifted(scene(), Selection::of(1, {0}), 0.1 * unitY));
    EXPECT_THAT(labels(), testing::Not(testing::Contains("clears by 0.1 m")));
    EXPECT_EQ(scene().find(selectedClearance(workspace()).value().solid)->name, "Wall");
}

TEST_F(Throwing, TheNextArcTakesItsSizeButNotItsBouncesOrDrag) {
    loadRange(R"("radius": 0.2, "bounces": 3, "drag": 0.1,)");
    editor.present();
    EXPECT_EQ(workspace().drawing.lastArc.ball, Ball{.radius = 0.2});
    EXPECT_EQ(workspace().drawing.lastArc.path.drag, 0);
    workspace().drawing.lastArc.stroke.width = 9;
    workspace().drawing.lastRope.stroke.width = 9;
    editor.open({});
    EXPECT_EQ(workspace().drawing.lastArc, DrawingDefaults().lastArc) << "another scene starts afresh";
    EXPECT_EQ(workspace().drawing.lastRope, DrawingDefaults().lastRope);
}

TEST_F(Throwing, AOneWayPlatformHasArrowsOnItsTop) {
    loadRange();
    const auto arrowTips = [&] {
        std::set<std::pair<double, double>> tips;
        for (const Overlay::Line& line : editor.present().overlay.lines) {
            if (line.color == palette::handle && line.to.x > -3 && line.to.x < -2 && line.to.y < 2.3)
                tips.emplace(std::round(10 * line.to.x) / 10, std::round(line.to.y));
        }
        return tips;
    };
    EXPECT_THAT(arrowTips(), IsEmpty());
    change([](Object& wall) { wall.properties["one_way"] = true; }, 3);
    EXPECT_THAT(arrowTips(), ElementsAre(std::pair(-2.8, 2.0), std::pair(-2.2, 2.0)));
}

TEST_F(Throwing, APinnedResultIsSavedAndFailsWhenTheWallIsRaised) {
    loadRange(R"("bounces": 1,)");
    pinResults(editor.document(), workspace().evaluator);
    renameObject(editor.document(), 4, "Crater");
    EXPECT_THAT(
        text(),
        HasSubstr(
            R"("expect": {"clear": true, "starts_on": "Floor", "hits": "Floor", "ends_in": ["Crater"]})"));
    const auto problems = [&] { return workspace().evaluate(scene().objects[0]).problems(); };
    EXPECT_THAT(problems(), IsEmpty());
    change(
        [](Object& wall) { movePoints(wall.shape, {}, [](Vec3 corner) { return corner * Vec3(1, 2, 1); }); },
        3);
    ASSERT_EQ(problems().size(), 2U);
    EXPECT_TRUE(problems()[0].serious);
    unpinResults(editor.document());
    EXPECT_THAT(problems(), IsEmpty());
    expectSteps(4);
}

}  // namespace
}  // namespace ropewalk
