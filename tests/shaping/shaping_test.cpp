#include "shaping/shaping.h"
#include "evaluate/evaluator.h"
#include "evaluate/kinds/kind_evaluator.h"
#include "geometry/containment/containment.h"
#include "geometry/regions/fill.h"
#include "shaping/offsetting.h"
#include "shaping/tracing.h"
#include "support/outlines.h"
#include "support/reference_area.h"

namespace ropewalk {
namespace {

TEST(Shaping, CombinesAsContainmentSaysEvenWhereOutlinesCross) {
    forEachSeed(150, [](Random& random) {
        const std::vector<Rings> areas{scribble(random, 0), scribble(random, 8)};
        const Rings both = combined(Combination::Intersection, areas);
        const Rings either = combined(Combination::Union, areas);
        const Rings first = combined(Combination::Difference, areas);
        for (int i = 0; i < 30; ++i) {
            const auto holds = [point = random.inSquare(10)](const Rings& rings) {
                return locateByScan(rings, point) == Containment::Inside;
            };
            ASSERT_EQ(holds(both), holds(areas[0]) && holds(areas[1]));
            ASSERT_EQ(holds(either), holds(areas[0]) || holds(areas[1]));
            ASSERT_EQ(holds(first), holds(areas[0]) && !holds(areas[1]));
        }
    });
    const std::vector<Rings> neighbours{{rectangle({0, 0}, {1, 1})}, {rectangle({1, 0}, {2, 1})}};
    EXPECT_THAT(combined(Combination::Union, neighbours), ElementsAre(testing::SizeIs(4)));
    EXPECT_THAT(combined(Combination::Intersection, neighbours), IsEmpty());
}

TEST(Shaping, GrowsShrinksAndSimplifies) {
    const Rings frame{rectangle({0, 0}, {10, 10}), rectangle({4, 4}, {6, 6})};
    EXPECT_NEAR(fillRings(grown(frame, 0.5, Join::Miter)).area, 121 - 1, 1e-9);
    EXPECT_NEAR(fillRings(grown(frame, 1.5, Join::Bevel)).area, 169 - 4.5, 1e-9);
    EXPECT_NEAR(fillRings(grown(frame, -1, Join::Miter)).area, 64 - 16, 1e-9);
    EXPECT_THAT(grown(frame, -3, Join::Round), IsEmpty());
    EXPECT_THAT(simplified({{{2, 0.01}, {4, 0}, {4, 4}, {2, 4.01}, {0, 4}, {0, 0}}}, 0.1),
                ElementsAre(testing::SizeIs(4)));
    EXPECT_THAT(simplifiedLine({{0, 0}, {1, 0.01}, {2, 0}, {2, 3}}, 0.1),
                ElementsAre(Vec2(0, 0), Vec2(2, 0), Vec2(2, 3)));
}

TEST(Shaping, ARibbonsFootprintIsWhatItCovers) {
    const Rope corner{{controlPointsAt(onGround({{0, 0}, {10, 0}, {10, 10}}))}, {.width = 2}};
    EXPECT_THAT(footprintOf(buildRope(corner).mesh, Plane::XZ), ElementsAre(testing::SizeIs(6)));
    forEachSeed(100, [](Random& random) {
        Rope rope{{controlPointsAt(onGround(scribble(random, 0)[0]))},
                  {.width = random.real(0.1, 3), .join = static_cast<Join>(random.whole(0, 2))}};
        const Mesh mesh = buildRope(rope).mesh;
        EXPECT_NEAR(fillRings(footprintOf(mesh, Plane::XZ)).area, ReferenceArea(mesh, Plane::XZ).area(),
                    1e-6);
    });
}

/// A ribbon 4 m wide through 10,000 points, whose radius swings between 4 and 6 m. Both rates are per point.
Mesh coil(double turnDegrees, double swingRadians) {
    Rope rope{{}, {.width = 4}};
    for (int i = 0; i < 10'000; ++i) {
        const Vec2 point = headingAt(turnDegrees * i) * (5 + std::sin(swingRadians * i));
        rope.path.points.push_back({{point.x, 0, point.y}});
    }
    return buildRope(rope).mesh;
}

void expectFootprintWithOneHole(const Mesh& mesh, double area, double tolerance) {
    const Rings covered = footprintOf(mesh, Plane::XZ);
    const Fill fill = fillRings(covered);
    EXPECT_EQ(covered.size(), 2U);
    EXPECT_THAT(fill.crossings, IsEmpty());
    EXPECT_THAT(fill.touches, IsEmpty());
    EXPECT_NEAR(fill.area, area, tolerance);
}

TEST(Shaping, SoIsThatOfALongCoil) {
    expectFootprintWithOneHole(coil(7.3, 0.011), pi * (8 * 8 - 2 * 2), 0.5);
}

TEST(Shaping, SoIsThatOfAWideRibbonThatCrossesItselfAMillionTimes) {
    // A thousand turns, each of which weaves through the others: too many crossings to unite at once.
    const Mesh mesh = coil(36.7, 0.23);
    expectFootprintWithOneHole(mesh, ReferenceArea(mesh, Plane::XZ).area(), 1e-6);
}

TEST(Tracing, HoldsExactlyTheOpaquePixels) {
    forEachSeed(100, [](Random& random) {
        Image image{random.whole(1, 20), random.whole(1, 20)};
        image.pixels.resize(image.offsetOf(0, image.height));
        for (std::uint8_t& byte : image.pixels) byte = static_cast<std::uint8_t>(random.whole(0, 255));
        const std::vector<TracedFrame> frames = tracePixels(image, {});
        const Rings rings = frames.empty() ? Rings() : frames[0].border;
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                ASSERT_EQ(locateByScan(rings, Vec2(x, y) + 0.5) == Containment::Inside,
                          image.pixels[image.offsetOf(x, y) + 3] >= 128);
            }
        }
        EXPECT_EQ(smoothedTrace(rings, 1).empty(), rings.empty());
    });
}

}  // namespace

}  // namespace ropewalk
