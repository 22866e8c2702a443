#include "view/label_layout.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

TEST(LabelLayout, NoLabelCoversAnObstacleOrAnotherOrLeavesTheArea) {
    forEachSeed(50, [](Random& random) {
        const Rect area{Vec2(-200), Vec2(200)};
        std::vector<Rect> taken(40);
        for (Rect& obstacle : taken) {
            obstacle.add(random.inSquare(200));
            obstacle = obstacle.grown(random.real(2, 8));
        }
        LabelLayout layout(area, taken);
        for (int i = 0; i < 60; ++i) {
            const std::optional<Rect> box = layout.place(random.inSquare(200), {10, 0}, {50, 16});
            if (!box) continue;
            ASSERT_TRUE(area.contains(box->min) && area.contains(box->max));
            for (const Rect& other : taken) ASSERT_FALSE(other.overlaps(*box));
            taken.push_back(*box);
        }
        EXPECT_GT(layout.count(), 20U);
    });
}

TEST(LabelLayout, ALabelStepsAsideButANameDoesNot) {
    LabelLayout layout({Vec2(0), Vec2(400)}, {{{120, 95}, {130, 105}}});
    EXPECT_FALSE(layout.placeExactly({100, 100}, {10, 0}, {50, 16}));
    EXPECT_EQ(layout.place({100, 100}, {10, 0}, {50, 16}).value().max, Vec2(90, 108));
}

}  // namespace
}  // namespace ropewalk
