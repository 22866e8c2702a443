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
    EXPECT_THAT(merged.dropped, IsEmpty());
    EXPECT_EQ(coveredBy(mergedOutline(original, edited, original).rings), coveredBy(edited));
}

TEST(OutlineMerge, NoRampIsLeftOverANewPit) {
    const Rings original{blockBetween({0, 0}, {100, 10})};
    const Rings edited{{{0, 0}, {100, -2}, {100, 10}, {0, 10}}};
    const Rings changed{blockBetween({0, 0}, {40, 10}), blockBetween({60, 0}, {100, 10})};
    const MergedOutline merged = mergedOutline(original, edited, changed);
    EXPECT_EQ(merged.rings, changed);
    ASSERT_EQ(merged.dropped.size(), 1U);
    EXPECT_LE(glm::distance(merged.dropped[0], Vec2(50, -1)), 2);
}

TEST(OutlineMerge, TilesOverOrBesideEditsLeaveNoToothAndNoPit) {
    const Rings original{{{0, 32}, {256, 32}, {256, 0}, {896, 0}, {896, 32}, {960, 32}, {960, 64}, {0, 64}}};
    // A ramp up that is a pixel longer than two tiles, a slope down, and a hole.
    Rings edited{original[0], blockBetween({500, 20}, {510, 30})};
    edited[0][1].x = 191;
    edited[0][3].x = 833;
    const Rings changed{{{0, 32}, {192, 32}, {192, 0}, {960, 0}, {960, 64}, {0, 64}}};
    const MergedOutline merged = mergedOutline(original, edited, changed);
    EXPECT_EQ(coveredBy(merged.rings), coveredBy(changed) - 100);
    EXPECT_EQ(vertexCount(merged.rings), 10U);
    EXPECT_EQ(merged.dropped.size(), 2U);
}

TEST(OutlineMerge, EditsFollowAMapThatWasResizedWithAnOffset) {
    const auto stepAt = [](Vec2 origin, double foot) {
        Ring ring{{0, 32}, {foot, 32}, {256, 0}, {512, 0}, {512, 64}, {0, 64}};
        for (Vec2& point : ring) point += origin;
        return ring;
    };
    const Rings original{stepAt({0, 0}, 256)};
    const Ring platform = blockBetween({0, -64}, {32, -32});
    const Rings changed{stepAt({32, 64}, 256), platform};
    EXPECT_EQ(shiftBetween(original, changed), Vec2(32, 64));
    EXPECT_EQ(shiftBetween(original, {original[0], stepAt({600, 0}, 256)}), Vec2(0));
    EXPECT_EQ(shiftBetween(original, {platform}), Vec2(0));
    for (const Vec2 movedByHand : {Vec2(0), Vec2(32, 64), Vec2(31.7, 64.2)}) {
        const MergedOutline merged =
            mergedOutline(original, {stepAt(movedByHand, 192)}, changed, shiftBetween(original, changed));
        EXPECT_THAT(merged.dropped, IsEmpty());
        ASSERT_EQ(merged.rings.size(), 2U);
        EXPECT_NEAR(coveredBy(merged.rings), coveredBy(changed) + 1024, 1e-6);
        EXPECT_EQ(vertexCount(merged.rings), 10U);
    }
}

TEST(OutlineMerge, AnEditOfASlopeIsPutBackWithoutACrack) {
    std::mt19937 random(3);
    std::uniform_real_distribution<double> step(-9, 9);
    const Rings original{{{0, 0}, {48, -17}, {96, 5}, {144, -32}, {192, 0}, {192, 64}, {0, 64}}};
    const Rings changed{original[0], blockBetween({300, 0}, {310, 10})};
    for (int round = 0; round < 200; ++round) {
        Rings edited = original;
        for (int move = 0; move < 2; ++move) edited[0][random() % 7] += Vec2{step(random), step(random)};
        const MergedOutline merged = mergedOutline(original, edited, changed);
        ASSERT_EQ(merged.rings.size(), 2U);
        EXPECT_EQ(vertexCount(merged.rings), 11U);
        EXPECT_NEAR(coveredBy(merged.rings), coveredBy(edited) + 100, 1e-6);
    }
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
        EXPECT_THAT(merged.dropped, IsEmpty());
    }
}

}  // namespace
}  // namespace ropewalk
