#include "shaping/offsetting.h"

#include <algorithm>

#include "geometry/containment/containment.h"
#include "geometry/regions/parts.h"
#include "support/large_outlines.h"
#include "support/outlines.h"

namespace ropewalk {
namespace {

double distanceToOutline(const Rings& rings, Vec2 point) {
    double least = 1e300;
    forEachEdge(rings,
                [&](Vec2 from, Vec2 to) { least = std::min(least, distanceToSegment(point, from, to)); });
    return least;
}

/// Rings that cross, rings on a grid that also touch and overlap, or a coast with a lake.
Rings anyOutline(Random& random) {
    if (random.chance(0.7)) return scribble(random, random.chance(0.5) ? 0 : 10);
    Rings rings{coast(random.index(300) + 4, static_cast<unsigned>(random.whole(1, 999))), regular(7, 0.2)};
    for (Ring& ring : rings) {
        for (Vec2& point : ring) point *= 10;
    }
    return rings;
}

TEST(Offsetting, RoundCornersStayWithinOnePercentOfTheDistance) {
    forEachSeed(200, [](Random& random) {
        const Rings given = anyOutline(random);
        const Rings border = outlineOf(fillRings(given));
        const double size = random.chance(0.3) ? random.whole(1, 4) / 2.0 : random.logarithmic(0.01, 20);
        const bool growing = random.chance(0.5);
        const Rings result = grown(given, growing ? size : -size, Join::Round);
        EXPECT_THAT(fillRings(result).crossings, IsEmpty());
        forEachEdge(result, [&](Vec2 from, Vec2 to) {
            EXPECT_NEAR(distanceToOutline(border, from), size, size / 100);
            EXPECT_NEAR(distanceToOutline(border, (from + to) / 2.0), size, size / 100);
        });
        for (int i = 0; i < 100; ++i) {
            const Vec2 point = random.inSquare(10 + size);
            const double outside = distanceToOutline(border, point) *
                                   (locateByScan(given, point) == Containment::Inside ? -1 : 1);
            const double beyond = outside - (growing ? size : -size);
            if (std::abs(beyond) < size / 100) continue;
            ASSERT_EQ(locateByScan(result, point) == Containment::Inside, beyond < 0);
        }
    });
}

TEST(Offsetting, AMitreCoversARoundCornerWhichCoversABevel) {
    forEachSeed(100, [](Random& random) {
        const Rings given = anyOutline(random);
        const Rings border = outlineOf(fillRings(given));
        const double size = random.logarithmic(0.02, 5);
        const Rings mitred = grown(given, size, Join::Miter);
        const Rings bevelled = grown(given, size, Join::Bevel);
        EXPECT_THAT(fillRings(mitred).crossings, IsEmpty());
        EXPECT_THAT(fillRings(bevelled).crossings, IsEmpty());
        forEachEdge(mitred, [&](Vec2 corner, Vec2 /*next*/) {
            EXPECT_THAT(distanceToOutline(border, corner) / size,
                        testing::AllOf(testing::Gt(0.999), testing::Lt(4.13)));
        });
        forEachEdge(bevelled, [&](Vec2 corner, Vec2 /*next*/) {
            EXPECT_LT(distanceToOutline(border, corner), 1.001 * size);
            EXPECT_NE(locateByScan(given, corner), Containment::Inside);
        });
    });
}

TEST(Offsetting, AddsNoVertexAlongAStraightEdgeAndCutsOffALongMitre) {
    Ring slanted;
    for (int i = 0; i < 100; ++i) slanted.emplace_back(0.1 * i, 0.03 * i);
    slanted.insert(slanted.end(), {{10, 3}, {7, 13}, {-3, 10}});
    EXPECT_THAT(grown({slanted}, 0.5, Join::Miter), ElementsAre(testing::SizeIs(4)));
    EXPECT_THAT(grown({slanted}, -0.5, Join::Round), ElementsAre(testing::SizeIs(4)));

    const Ring needle = grown({{{0, -1}, {100, 0}, {0, 1}}}, 1, Join::Miter).at(0);
    EXPECT_NEAR(std::ranges::max(needle, {}, [](Vec2 point) { return point.x; }).x, 104, 1e-9);
}

}  // namespace
}  // namespace ropewalk
