#include "editor/edits/organising/classes.h"
#include "scene/inheritance.h"
#include "scene/points/points.h"
#include "ui/headless.h"

namespace ropewalk {
namespace {

class PolygonInspector : public Headless {
protected:
    PolygonInspector() {
        open(
            R"({"type": "polygon", "name": "Wall 2", "plane": "xy", "solid": true, "rectangle": {"centre": [1, 1.5], "size": [2, 3]}})");
        editor().camera().show({1, 2, 0}, 10);
        click(row(0));
    }
    Bounds wall() { return pointBounds(scene().objects[0]->shape); }
};

TEST_F(PolygonInspector, AWallGrowsFromItsFootWhetherItsHeightIsTypedOrItsTopIsDragged) {
    clickBox(1, {"Size", "h"});
    type("5");
    EXPECT_EQ(wall().min, Vec3(0));
    EXPECT_EQ(wall().max, Vec3(2, 5, 0));
    drag(pixelOf({1, 5, 0}), pixelOf({1.7, 4, 0}));
    EXPECT_EQ(wall().min, Vec3(0));
    EXPECT_TRUE(isNear(wall().max, {2, 4, 0}, 0.02));
    EXPECT_EQ(wall().max.x, 2);
}

TEST_F(PolygonInspector, OneWayIsATickThatLeavesNoPropertyBehind) {
    clickControl(1, {"Platform", "One-way"});
    EXPECT_EQ(oneWayOf(*scene().objects[0]), true);
    clickControl(1, {"Platform", "One-way"});
    EXPECT_THAT(scene().objects[0]->properties, IsEmpty());
}

TEST_F(PolygonInspector, AClassThatIsMadeFromItTakesItsNameAndIsNotGivenToRopes) {
    EXPECT_EQ(addClass(editor().document(), /*fromSelection=*/true), "Wall");
    run("Rope");
    EXPECT_EQ(editor().document().currentClass.name, "");
}

TEST_F(PolygonInspector, ARefusalIsShownUntilTheNextEdit) {
    clickBox(1, {"Size", "h"});
    type("tall");
    send(InputEvent::Moved{{400, 400}});
    EXPECT_FALSE(services().notices.empty());
    press({Key::Left});
    EXPECT_TRUE(services().notices.empty());
}

}  // namespace
}  // namespace ropewalk
