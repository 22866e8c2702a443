#include "shaping/outline_merge.h"

#include <random>

#include "geometry/regions/fill.h"
#include "shaping/uniting.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

Ring blockBetween(Vec2 min, Vec2 max) {
    return cornersOf({min, max});
}

double coveredBy(const Rings& rings) {
    return fillRings(rings, FillRule::EvenOdd).area;
}

TEST(OutlineMerge, EditsAndChangesFarApartAreBothKept) {
    const Rings original{blockBetween({0, 0}, {100, 10})};
    const Rings edited{{{0, -10}, {10, 0}, {100, 0}, {100, 10}, {0, 10}}, blockBetween({20, 2}, {24, 6})};
    const Rings changed{blockBetween({0, 0}, {80, 10}), blockBetween({50, -30}, {60, -20})};
    const MergedOutline merged = mergedOutline(original, edited, changed);
    EXPECT_EQ(coveredBy(merged.rings), 800 + 50 - 16 + 100);
    EXPECT_EQ(vertexCount(merged.rings), 13U);
    EXPECT_FALSE(merged.conflict);
    EXPECT_EQ(coveredBy(mergedOutline(original, edited, original).rings), coveredBy(edited));
}

TEST(OutlineMerge, ARampLeftOverANewPitIsAConflict) {
    const Rings original{blockBetween({0, 0}, {100, 10})};
    const Rings edited{{{0, 0}, {100, -2}, {100, 10}, {0, 10}}};
    const Rings changed{blockBetween({0, 0}, {40, 10}), blockBetween({60, 0}, {100, 10})};
    const MergedOutline merged = mergedOutline(original, edited, changed);
    EXPECT_NEAR(coveredBy(merged.rings), 900, 1e-9);
    ASSERT_TRUE(merged.conflict);
    EXPECT_LE(glm::distance(*merged.conflict, Vec2(50, 0)), 11);
}

TEST(OutlineMerge, ABevelBesideANewTileIsAConflict) {
    const Rings original{blockBetween({0, 0}, {10, 10})};
    const Rings edited{{{0, 0}, {8, 0}, {10, 2}, {10, 10}, {0, 10}}};
    const MergedOutline merged = mergedOutline(original, edited, {blockBetween({0, 0}, {20, 10})});
    EXPECT_EQ(coveredBy(merged.rings), 198);
    EXPECT_TRUE(merged.conflict) << "the bevel is now a notch";
}

TEST(OutlineMerge, ConversionToMetresLeavesNoSliverAmongSlopes) {
    std::mt19937 random(7);
    const auto tiles = [&] {
        Rings shapes;
        for (int cell = 0; cell < 100; ++cell) {
            const glm::ivec2 corner(16 * (cell % 10), 16 * (cell / 10));
            Ring shape = blockBetween(Vec2(corner), Vec2(corner + 16));
            if (random() % 3 == 0) shape.erase(shape.begin() + static_cast<int>(random() % 4));
            if (random() % 3 != 0) shapes.push_back(shape);
        }
        return withoutHairlines(united(shapes, {}), 0);
    };
    for (int round = 0; round < 30; ++round) {
        const Rings original = tiles();
        const Rings changed = tiles();
        Rings edited = original;
        for (Ring& ring : edited) {
            for (Vec2& point : ring) point = (point / 30.0 + 12.7 - 12.7) * 30.0;
        }
        ASSERT_NE(edited, original);
        ASSERT_FALSE(isEditedOutline(edited, original));
        edited.push_back(blockBetween({-9, -9}, {-6, -6}));
        ASSERT_TRUE(isEditedOutline(edited, original));
        const MergedOutline merged = mergedOutline(original, edited, changed);
        EXPECT_NEAR(coveredBy(merged.rings), coveredBy(changed) + 9, 1e-9);
        EXPECT_NEAR(perimeterOf(merged.rings), perimeterOf(changed) + 12, 1e-9);
        EXPECT_FALSE(merged.conflict);
    }
}

}  // namespace
}  // namespace ropewalk
