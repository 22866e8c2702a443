#include "editor/edits/edits.h"
#include "editor/overlays/selected_throw.h"
#include "ui/headless.h"

namespace ropewalk {
namespace {

class ThrowInspector : public Headless {
protected:
    ThrowInspector() {
        display.size.y = 1400;
        open(
            R"({"type": "rope", "name": "Toss", "curve": "parabola", "focal": 5, "points": [[0,0,0], [10,0,0]]},
                {"type": "polygon", "name": "Tower", "solid": true, "height": 1000, "rings": [[[20,-1], [21,-1], [21,1], [20,1]]]})");
        editor().document().select(Selection::of(1));
        settle();
    }
    const Rope& arc() { return *scene().objects[0]->as<Rope>(); }
    const Ballistic& launch() { return selectedThrow(editor().workspace())->curve.path; }
    void throwAs(int preset) {
        clickControl(1, {"##Thrown as"});
        chooseItem(preset);
    }
    bool showsFocus() {
        return std::ranges::count(editor().present().overlay.labels, "focus", &Overlay::Label::text) > 0;
    }
};

TEST_F(ThrowInspector, APresetSetsDragAndRateInOneStep) {
    throwAs(0);
    EXPECT_EQ(arc().path.drag, 0.1);
    throwAs(1);
    EXPECT_EQ(std::pair(arc().path.drag, scene().settings.physicsRate), std::pair(0.0, 60.0))
        << "a character has no damping";
    throwAs(0);
    throwAs(2);
    EXPECT_EQ(std::pair(arc().path.drag, scene().settings.physicsRate), std::pair(0.0, 50.0));
    EXPECT_EQ(arc().path.position(1), Vec3(10, 0, 0));
    run("Undo");
    EXPECT_EQ(std::pair(arc().path.drag, scene().settings.physicsRate), std::pair(0.1, 60.0));
}

TEST_F(ThrowInspector, AimedByItsLaunchATypedSpeedOrADragMovesTheEnd) {
    clickControl(1, {"Aim", "By launch"});
    clickBox(1, {"launch", "Speed"});
    type("7");
    EXPECT_NEAR(arc().path.position(1).x, 49 / 9.81, 1e-5);
    throwAs(0);
    EXPECT_NEAR(glm::length(launch().velocity), 7, 1e-5);
    EXPECT_LT(arc().path.position(1).x, 4.8);
}

TEST_F(ThrowInspector, TheFocusShowsWhileFocalIsHovered) {
    EXPECT_FALSE(showsFocus());
    ASSERT_TRUE(findControl(1, {"Focal", "track"}));
    EXPECT_TRUE(showsFocus());
    send(InputEvent::Moved{{300, 300}});
    EXPECT_FALSE(showsFocus());
}

TEST_F(ThrowInspector, ClearObstaclesLeavesAnArcThatItCannotOrNeedNotMend) {
    run("Clear Obstacles");
    EXPECT_EQ(services().status.text(), "Nothing is between the arc's ends");
    EXPECT_TRUE(services().notices.empty());
    editor().document().apply("Move", withShifted(scene(), Selection::of(1, {1}), 20.0 * unitX));
    run("Clear Obstacles");
    EXPECT_EQ(arc().path.focal, 5);
    EXPECT_FALSE(services().notices.empty());
}

}  // namespace
}  // namespace ropewalk
