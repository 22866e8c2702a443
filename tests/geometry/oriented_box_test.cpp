#include <glm/matrix.hpp>

#include "geometry/oriented_box.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

OrientedBox randomBox(Random& random) {
    return {random.inSquare(50), {random.real(0.01, 9), random.real(0.01, 9)}, random.real(-400, 400)};
}

/// 1 on the ellipse, from its definition.
double ellipseEquation(const OrientedBox& box, Vec2 point) {
    const Vec2 first(std::cos(box.angle * degree), std::sin(box.angle * degree));
    const Vec2 offset = point - box.centre;
    return std::hypot(glm::dot(offset, first) / box.size.x, cross(first, offset) / box.size.y) * 2;
}

TEST(OrientedBox, AFlattenedEllipseIsWithinItsToleranceAndItsBounds) {
    forEachSeed(200, [](Random& random) {
        const OrientedBox box = randomBox(random);
        const double asked = random.chance(0.5) ? 0 : random.real(0.001, 0.1);
        const double tolerance = asked > 0 ? asked : 0.001 * std::max(box.size.x, box.size.y);
        const Ring ring = flattenEllipse(box, asked);
        ASSERT_GT(signedArea(ring), 0);
        for (const Vec2 vertex : ring) ASSERT_NEAR(ellipseEquation(box, vertex), 1, 1e-9);
        Rect reached;
        for (int step = 0; step < 720; ++step) {
            const Vec2 point = box.fromLocal(headingAt(step / 2.0) * box.size / 2.0);
            double distance = 1e9;
            forEachEdge({ring}, [&](Vec2 from, Vec2 to) {
                distance = std::min(distance, distanceToSegment(point, from, to));
            });
            ASSERT_LE(distance, tolerance * (1 + 1e-9));
            reached.add(point);
        }
        EXPECT_LT(glm::distance(ellipseBounds(box).min, reached.min) +
                      glm::distance(ellipseBounds(box).max, reached.max),
                  1e-3);
    });
}

TEST(OrientedBox, AnEllipseFollowsAnyLinearMapAndARectangleKeepsItsArea) {
    forEachSeed(200, [](Random& random) {
        const OrientedBox box = randomBox(random);
        const glm::dmat2 linear(random.inSquare(3), random.inSquare(3));
        const double areaFactor = std::abs(glm::determinant(linear));
        if (areaFactor < 0.1) return;
        const OrientedBox ellipse = transformedEllipse(box, linear);
        for (const Vec2 vertex : flattenEllipse(box, 0))
            ASSERT_NEAR(ellipseEquation(ellipse, box.centre + linear * (vertex - box.centre)), 1, 1e-5);
        const OrientedBox rectangle = transformedRectangle(box, linear);
        EXPECT_NEAR(rectangle.size.x * rectangle.size.y, areaFactor * box.size.x * box.size.y, 1e-6);
    });
}

TEST(OrientedBox, QuarterTurnsSwapTheSidesExactly) {
    EXPECT_EQ((OrientedBox{{1, 2}, {3, 4}, 100.1}.leastTurned()), (OrientedBox{{1, 2}, {4, 3}, 10.1}));
    EXPECT_EQ((OrientedBox{{1, 2}, {3, 4}, -180}.leastTurned()), (OrientedBox{{1, 2}, {3, 4}, 0}));
    EXPECT_EQ(transformedRectangle({{1, 2}, {0.3, 0.7}}, {0, 1, -1, 0}), (OrientedBox{{1, 2}, {0.7, 0.3}}));
}

}  // namespace
}  // namespace ropewalk
