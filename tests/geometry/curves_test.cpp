#include "geometry/curves/catenary.h"
#include "geometry/curves/centre_line.h"
#include "geometry/curves/parabola.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

TEST(Parabola, GivesTheWorkedValues) {
    struct Row {
        Vec3 end;
        double focal, a, b, along, apex, focus, directrix, speed;
    };
    for (const Row& row : {Row{{10, 0, 0}, 5, -0.1, 1, 5, 2.5, 0, 5, 9.905},
                           Row{{10, 0, 0}, 0, -0.2, 2, 5, 5, 3.75, 6.25, 11.074},
                           Row{{6, 3, 8}, 2.5, -0.2, 2.3, 5.75, 6.6125, 5.3625, 7.8625, 12.420},
                           Row{{4, -6, 0}, 4, -0.125, -1, -4, 2, 0, 4, 8.859}}) {
        const Parabola arc = Parabola::through(Vec3(0), row.end, row.focal).value();
        const Vec3 level = glm::normalize(Vec3(row.end.x, 0, row.end.z)) * row.along;
        EXPECT_NEAR(arc.a(), row.a, 1e-12);
        EXPECT_NEAR(arc.b(), row.b, 1e-12);
        EXPECT_TRUE(isNear(arc.apex(), level + unitY * row.apex));
        EXPECT_TRUE(isNear(arc.focus(), level + unitY * row.focus));
        EXPECT_NEAR(arc.directrix(), row.directrix, 1e-12);
        EXPECT_NEAR(arc.launch(9.81)->speed(), row.speed, 5e-4);
    }
}

TEST(Parabola, ThePreviewIsTheFlight) {
    const double focal = Parabola::through(Vec3(0), {10, 0, 0}, 0)->focalForApexAt(2.5).value();
    EXPECT_TRUE(
        isNear(Parabola::through(Vec3(0), {10, 0, 0}, focal)->launch(10)->velocity, {7.071, 7.071, 0}, 1e-3));
    forEachSeed(300, [](Random& random) {
        const Vec3 start = random.inCube(20);
        const Vec3 end = random.inCube(20);
        const Parabola arc = Parabola::through(start, end, random.logarithmic(0.5, 50)).value();
        const Launch launch = arc.launch(9.81).value();
        const auto flown = [&](double t) { return start + launch.velocity * t - unitY * (9.81 * t * t / 2); };
        EXPECT_TRUE(isNear(flown(launch.time), end));
        EXPECT_TRUE(isNear(flown(launch.time / 3), arc.at(arc.range() / 3)));
        EXPECT_NEAR(glm::distance(end, arc.focus()), arc.directrix() - end.y, 1e-7);
        EXPECT_NEAR(arc.focalForApexAt(arc.apex().y).value(), arc.focal(), 1e-5);
    });
}

TEST(Parabola, SagsAndHasNoVerticalForm) {
    const Parabola sag = Parabola::through(Vec3(0), {10, 0, 0}, -5).value();
    EXPECT_TRUE(isNear(sag.apex(), {5, -2.5, 0}));
    EXPECT_EQ(sag.directrix(), -5);
    EXPECT_FALSE(sag.launch(9.81));
    EXPECT_FALSE(Parabola::through(Vec3(0), {0, 4, 0}, 1));
    EXPECT_EQ(traceCentreLine({controlPointsAt({Vec3(0), {0, 4, 0}}), Curve::Parabola}, 1).stations.size(),
              2U);
}

TEST(Catenary, GivesTheWorkedValues) {
    const Catenary level(Vec3(0), {10, 0, 0}, 0.2);
    EXPECT_NEAR(level.length(), 12, 1e-12);
    EXPECT_TRUE(isNear(level.lowest(), {5, -2.923, 0}, 5e-4));
    const Vec3 top(0.158, 1.417, 0);
    EXPECT_NEAR(Catenary(Vec3(0), top, 1.65 / glm::length(top) - 1).sag(), 0.096, 5e-4);
}

TEST(Catenary, HangsStraightDownAndComesBack) {
    const CentreLine line = traceCentreLine(
        {.points = controlPointsAt({Vec3(0), {0, 2, 0}}), .curve = Curve::Catenary, .slack = 0.5}, 0.1);
    ASSERT_EQ(line.stations.size(), 3U);
    EXPECT_TRUE(isNear(line.stations[1].position, {0, -0.5, 0}));
    EXPECT_NEAR(line.length(), 3, 1e-12);
}

TEST(Catenary, IsAHangingChainForAnyEndsAndSlack) {
    forEachSeed(1000, [](Random& random) {
        const Vec3 start = random.inCube(10);
        const double spread = random.chance(0.3) ? random.logarithmic(1e-8, 1) : 1;
        const Vec3 end = start + random.inCube(10) * Vec3(spread, 1, spread);
        const double slack = random.logarithmic(1e-12, 100);
        const Catenary chain(start, end, slack);
        const double length = chain.length();
        EXPECT_TRUE(isNear(chain.at(length * (1 - 1e-12)), end, 1e-6 * length));
        // In a chain at rest the level pull is constant, so its slope grows evenly with its length.
        const auto slope = [&](double share) {
            const Vec3 tangent = chain.tangent(share * length);
            return tangent.y / std::hypot(tangent.x, tangent.z);
        };
        if (!chain.folded()) {
            EXPECT_NEAR(slope(0.5), (slope(0) + slope(1)) / 2,
                        1e-6 * (std::abs(slope(0)) + std::abs(slope(1))));
        }
        const double along = random.real(0.01, 0.98) * length;
        EXPECT_TRUE(isNear((chain.at(along + 1e-6 * length) - chain.at(along)) / (1e-6 * length),
                           chain.tangent(along), 1e-3));
        if (chain.sag() > 1e-3) {
            EXPECT_NEAR(Catenary::slackForSag(start, end, chain.sag()) / slack, 1, 1e-6);
        }
    });
}

/// Barry and Goldman's pyramid, which shares nothing with the product's Hermite form.
Vec3 pyramidSpline(const std::array<Vec3, 4>& points, double share) {
    std::array<double, 4> knots{};
    for (std::size_t i = 1; i < 4; ++i)
        knots[i] = knots[i - 1] + std::sqrt(glm::distance(points[i - 1], points[i]));
    const double t = std::lerp(knots[1], knots[2], share);
    const auto blend = [&](Vec3 a, Vec3 b, std::size_t from, std::size_t to) {
        return glm::mix(a, b, (t - knots[from]) / (knots[to] - knots[from]));
    };
    const Vec3 middle = blend(points[1], points[2], 1, 2);
    return blend(blend(blend(points[0], points[1], 0, 1), middle, 0, 2),
                 blend(middle, blend(points[2], points[3], 2, 3), 1, 3), 1, 2);
}

/// The true curve of the first span of an open course of three points.
Vec3 onFirstSpan(const RopePath& path, double share) {
    std::vector<Vec3> p(path.points.size());
    std::ranges::transform(path.points, p.begin(), &ControlPoint::position);
    if (path.curve == Curve::Spline) return pyramidSpline({2.0 * p[0] - p[1], p[0], p[1], p[2]}, share);
    if (path.curve == Curve::Catenary) {
        const Catenary chain(p[0], p[1], path.slack);
        return chain.at(share * chain.length());
    }
    const Parabola arc = Parabola::through(p[0], p[1], path.focal).value();
    return arc.at(share * arc.range());
}

TEST(CentreLine, StaysWithinItsToleranceOfTheTrueCurve) {
    forEachSeed(300, [](Random& random) {
        RopePath path{controlPointsAt({random.inCube(10), random.inCube(10), random.inCube(10)}),
                      static_cast<Curve>(random.whole(1, 3))};
        path.focal = random.logarithmic(0.05, 100) * random.whole(-1, 1);
        path.slack = random.logarithmic(1e-4, 100);
        const double width = random.logarithmic(0.02, 5);
        const CentreLine line = traceCentreLine(path, width);
        EXPECT_EQ(countStations(path, width, 1'000'000), line.stations.size());
        for (const ControlPoint& point : path.points)
            EXPECT_EQ(std::ranges::count(line.stations, point.position, &Station::position), 1);
        const double tolerance =
            std::min(0.01 * width, 0.001 * glm::distance(path.position(0), path.position(1)));
        for (int i = 0; i <= 200; ++i) {
            const Vec3 point = onFirstSpan(path, i / 200.0);
            double nearest = 1e9;
            for (std::size_t s = 0; line.stations[s].span == 0; ++s) {
                nearest = std::min(nearest, distanceToSegment(point, line.stations[s].position,
                                                              line.stations[s + 1].position));
            }
            ASSERT_LE(nearest, tolerance) << i;
        }
    });
}

TEST(CentreLine, SegmentsOverrideTheDivision) {
    for (Curve curve : {Curve::Parabola, Curve::Catenary, Curve::Spline}) {
        const RopePath path{
            .points = controlPointsAt({Vec3(0), {5, 1, 0}, {5, 0, 6}}), .curve = curve, .segments = 7};
        EXPECT_EQ(traceCentreLine(path, 0.3).segmentCount(), 14U);
    }
}

TEST(CentreLine, AClosedSplineHasNoSeam) {
    RopePath path{controlPointsAt(onGround({{0, 0}, {6, 1}, {7, 6}, {-1, 4}})), Curve::Spline, true};
    const CentreLine line = traceCentreLine(path, 0.3);
    for (std::size_t i = 0; i < line.segmentCount(); ++i)
        EXPECT_LT(angleBetween(line.segment(i), line.segment(line.next(i))), 0.13);
    std::ranges::rotate(path.points, path.points.begin() + 1);
    EXPECT_NEAR(traceCentreLine(path, 0.3).length(), line.length(), 1e-12);
}

}  // namespace
}  // namespace ropewalk
