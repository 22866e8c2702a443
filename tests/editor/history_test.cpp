#include <memory>
#include <string>
#include <vector>

#include "editor/driver.h"
#include "editor/edits/edits.h"
#include "geometry/rounding.h"
#include "support/large_outlines.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

class History : public Driven {
protected:
    History() {
        Scene large;
        large.add({Polygon{{coast(700), coast(300, 2), {{5, -0.0}, {6, 0}, {5, 1}}}}, 0, "Coast"});
        large.add({Rope{{.points = controlPointsAt(onGround(coast(400, 3)))}}, 0, "Road"});
        editor.open({large, {}});
        start = text();
    }
};

TEST_F(History, KeepsNoCopyOfALargeObjectForASmallChange) {
    for (const Selection& moved :
         {Selection::of(1, {5}), Selection::of(1), Selection::of(2, {0, 7}), Selection::of(2)}) {
        const std::weak_ptr<const Object> before = scene().find(moved.single());
        editor.document().apply("Nudge", withShifted(scene(), moved, {0.01, 0, 0}));
        EXPECT_TRUE(before.expired());
    }
    const std::weak_ptr<const Object> before = scene().find(1);
    editor.document().select(Selection::of(1, {350}));
    deleteSelection(editor.document());
    EXPECT_TRUE(before.expired());
    expectSteps(5);
}

TEST_F(History, DeletingTheFirstObjectRecordsNoOther) {
    Scene many;
    for (int i = 0; i < 300; ++i) many.add({Probe{{i, 0, 0}}, 0, std::to_string(i)});
    editor.open({std::exchange(many, {}), {}});
    start = text();
    const std::weak_ptr<const Object> later = scene().objects[200];
    editor.document().select(Selection::of(1));
    deleteSelection(editor.document());
    // Only the scene holds it, through one run that the limits' counters share.
    EXPECT_EQ(later.use_count(), 1);
    expectSteps(1);
}

TEST_F(History, GivesLargeObjectsBackToTheLastBit) {
    forEachSeed(10, [&](Random& random) {
        std::vector<std::string> texts{text()};
        for (int step = 0; step < 12; ++step) {
            const auto edit = [&](Object& object) {
                const std::size_t point = random.index(pointCount(object.shape) - 5);
                const Vec3 shift = random.chance(0.5) ? random.inCube(1) : Vec3(0.1, 0, -0.25);
                const auto move = [&](Vec3 place) { return decimalSum(place, shift); };
                switch (random.whole(0, 4)) {
                    case 0: return movePoints(object.shape, {}, move);
                    case 1: return movePoints(object.shape, {0, point}, move);
                    case 2: return insertPoint(object.shape, point, shift);
                    case 3: return static_cast<void>(erasePoints(object.shape, {point, point + 3}));
                    default: object.name += "+";
                }
            };
            editor.document().apply("Edit",
                                    withChanged(scene(), static_cast<ObjectId>(random.whole(1, 2)), edit));
            texts.push_back(text());
        }
        for (std::size_t step = 12; step-- > 0;) {
            editor.undo();
            ASSERT_EQ(text(), texts[step]);
        }
        for (std::size_t step = 1; step <= 12; ++step) {
            editor.redo();
            ASSERT_EQ(text(), texts[step]);
        }
    });
}

}  // namespace
}  // namespace ropewalk
