#include "geometry/curves/bezier_path.h"
#include "geometry/curves/curve_fit.h"
#include "geometry/sweeping.h"

namespace ropewalk {
namespace {

/// By de Casteljau's construction, which the product does not use.
Vec3 casteljau(const Cubic& cubic, double t) {
    std::array points{cubic.start, cubic.start + cubic.out, cubic.end + cubic.in, cubic.end};
    for (std::size_t count = 3; count > 0; --count) {
        for (std::size_t i = 0; i < count; ++i) points[i] = glm::mix(points[i], points[i + 1], t);
    }
    return points[0];
}

double distanceToLine(Vec3 point, const CentreLine& line) {
    double least = 1e100;
    for (std::size_t i = 0; i < line.segmentCount(); ++i)
        least = std::min(
            least, distanceToSegment(point, line.stations[i].position, line.stations[line.next(i)].position));
    return least;
}

RopePath randomBezier(Random& random) {
    RopePath path{.curve = Curve::Bezier, .closed = random.chance(0.3)};
    for (int count = random.whole(2, 5); count > 0; --count) {
        const auto handle = [&] { return random.chance(0.25) ? Vec3(0) : random.inCube(6); };
        const Vec3 out = handle();
        path.points.push_back(
            {.position = random.inCube(5), .handles = {random.chance(0.5) ? -out : handle(), out}});
    }
    return path;
}

TEST(Bezier, StaysWithinItsToleranceOfTheTrueCurve) {
    forEachSeed(60, [](Random& random) {
        RopePath path = randomBezier(random);
        path.tolerance = random.chance(0.2) ? 0 : random.logarithmic(1e-3, 0.5);
        const CentreLine line = traceCentreLine(path, 0.3);
        for (std::size_t span = 0; span < path.spanCount(); ++span) {
            for (int step = 0; step <= 200; ++step)
                ASSERT_LE(distanceToLine(casteljau(path.cubicOf(span), step / 200.0), line),
                          path.tolerance > 0 ? path.tolerance : 0.003);
        }
    });
}

TEST(Tolerance, HoldsForEveryCurveAndIsNotMetWithNeedlessSegments) {
    forEachSeed(60, [](Random& random) {
        constexpr std::array curves{Curve::Parabola, Curve::Catenary, Curve::Spline};
        RopePath path{controlPointsAt({random.inCube(8), random.inCube(8), random.inCube(8)}),
                      curves[random.index(3)]};
        path.slack = random.logarithmic(0.01, 1);
        RopePath fine = path;
        fine.segments = 200;
        path.tolerance = random.logarithmic(5e-4, 0.02);
        const CentreLine line = traceCentreLine(path, random.logarithmic(0.01, 3));
        double most = 0;
        for (const Station& station : traceCentreLine(fine, 1).stations)
            most = std::max(most, distanceToLine(station.position, line));
        EXPECT_LE(most, path.tolerance);
        EXPECT_GT(most, 0.4 * path.tolerance);
    });
}

TEST(Tolerance, MakesACablesTrianglesIndependentOfItsWidth) {
    const RopePath path{.points = controlPointsAt({{0, 5, 0}, {10, 5, 0}, {20, 5, 0}, {30, 5, 0}}),
                        .curve = Curve::Catenary,
                        .slack = 0.03,
                        .tolerance = 0.01};
    for (const double width : {0.05, 0.005}) {
        const Mesh mesh = checkedSweep(path, {.profile = Profile::Tube, .width = width, .sides = 6}).mesh;
        EXPECT_LE(mesh.triangles.size(), 500U);
        EXPECT_TRUE(isWatertight(mesh));
    }
    // A ribbon's larger turns cost no extra rows.
    const RopePath bend{.points = controlPointsAt({{0, 0, 0}, {4, 0, 4}, {0, 0, 8}}),
                        .curve = Curve::Spline,
                        .tolerance = 0.05};
    EXPECT_EQ(checkedSweep(bend, oneSided(1, Join::Round)).mesh.triangles.size(),
              2 * traceCentreLine(bend, 1).segmentCount());
}

TEST(Bezier, HasTheLengthOfAParabolaAndTheAreaOfACircle) {
    forEachSeed(20, [](Random& random) {
        // y = x² from 0 to r.
        const double r = random.real(0.5, 4);
        const RopePath arch{
            .points = {{.handles = {.out = {r / 3, 0, 0}}},
                       {.position = {r, r * r, 0}, .handles = {.in = {-r / 3, -2 * r * r / 3, 0}}}},
            .curve = Curve::Bezier};
        const double length = r / 2 * std::sqrt(1 + 4 * r * r) + std::asinh(2 * r) / 4;
        EXPECT_NEAR(traceCentreLine(arch, 0.3).length(), length, 1e-3 * length);
        EXPECT_NEAR(roughLength(arch), length, 1e-4 * length);

        const RopePath square{controlPointsAt(onGround({{-r, -r}, {r, -r}, {r, r}, {-r, r}})),
                              Curve::Polyline, true};
        const RopePath circle =
            withRoundCorners(square, 10 * r, [](std::size_t /*point*/) { return true; }).value();
        EXPECT_EQ(circle.points.size(), 4U) << "the arcs use up the sides";
        EXPECT_NEAR(checkedSweep(circle, oneSided(0.2)).mesh.area(), 2 * pi * r * 0.2,
                    2e-3 * 2 * pi * r * 0.2);
    });
}

TEST(Bezier, ACuspALoopAndHandlesOfNoLengthGiveSoundMeshes) {
    const auto span = [](Vec3 out, Vec3 in, Vec3 end) {
        return RopePath{.points = {{.handles = {.out = out}}, {.position = end, .handles = {.in = in}}},
                        .curve = Curve::Bezier};
    };
    for (RopePath path : {span({4, 0, 4}, {-4, 0, 4}, {4, 0, 0}), span({8, 0, 4}, {-8, 0, 4}, {4, 0, 0}),
                          span({3, 0, 3}, {-3, 0, 3}, Vec3(0)), span({9, 0, 0}, {-9, 0, 0}, {4, 0, 0}),
                          span(Vec3(0), Vec3(0), {4, 0, 0}), span({1e-30, 0, 0}, Vec3(0), {4, 0, 1}),
                          span({0, 4, 0}, {0, 4, 0}, Vec3(0))}) {
        for (const double tolerance : {0.0, 0.02}) {
            for (const Profile profile : {Profile::Ribbon, Profile::Tube, Profile::Section}) {
                SCOPED_TRACE(testing::Message() << path.points[0].handles.out << " " << tolerance << " "
                                                << static_cast<int>(profile));
                path.tolerance = tolerance;
                const Mesh mesh = checkedSweep(path, {.profile = profile}).mesh;
                EXPECT_FALSE(mesh.triangles.empty());
                EXPECT_TRUE(profile == Profile::Ribbon || isWatertight(mesh, /*manifold=*/false));
                EXPECT_LT(largestCoordinate(mesh.bounds().size()), 6.5) << "no spike";
            }
        }
    }
}

TEST(Bezier, EveryProfileIsSoundOnAnyPath) {
    forEachSeed(500, [](Random& random) {
        RopePath path = randomBezier(random);
        path.tolerance = random.chance(0.5) ? 0 : random.logarithmic(0.003, 0.3);
        for (ControlPoint& point : path.points) point.bank = random.chance(0.3) ? random.real(-100, 100) : 0;
        const Stroke stroke{static_cast<Profile>(random.whole(0, 3)),
                            static_cast<RopePlane>(random.whole(0, 2)), random.logarithmic(0.05, 2),
                            static_cast<Join>(random.whole(0, 2)), static_cast<Cap>(random.whole(0, 2))};
        const Mesh mesh = checkedSweep(path, stroke).mesh;
        EXPECT_TRUE(!stroke.isClosed() || isWatertight(mesh, /*manifold=*/false));
    });
}

TEST(Bezier, ASplineAndAParabolaConvertExactly) {
    forEachSeed(40, [](Random& random) {
        RopePath path{{}, random.chance(0.7) ? Curve::Spline : Curve::Parabola, random.chance(0.4)};
        for (int count = random.whole(3, 6); count > 0; --count) path.points.push_back({random.inCube(5)});
        if (random.chance(0.3)) path.points.insert(path.points.begin() + 1, ControlPoint(path.points[1]));
        path.segments = 7;
        const CentreLine before = traceCentreLine(path, 1);
        const CentreLine after = traceCentreLine(asBezier(path), 1);
        ASSERT_EQ(after.stations.size(), before.stations.size());
        for (std::size_t i = 0; i < before.stations.size(); ++i)
            EXPECT_TRUE(isNear(after.stations[i].position, before.stations[i].position));
    });
}

TEST(Cubic, SplitsBendsAndBoundsItself) {
    forEachSeed(50, [](Random& random) {
        const Cubic cubic{random.inCube(5), random.inCube(5), random.inCube(5), random.inCube(5)};
        const double t = random.real(0.1, 0.9);
        const auto [first, second] = cubic.split(t);
        Bounds sampled;
        for (int step = 0; step <= 500; ++step) {
            const double share = step / 500.0;
            sampled.add(casteljau(cubic, share));
            EXPECT_TRUE(isNear(casteljau(first, share), casteljau(cubic, t * share)));
            EXPECT_TRUE(isNear(casteljau(second, share), casteljau(cubic, t + (1 - t) * share)));
        }
        EXPECT_TRUE(isNear(cubic.bounds().min, sampled.min, 1e-4));
        EXPECT_TRUE(isNear(cubic.bounds().max, sampled.max, 1e-4));
        const Vec3 step = random.inCube(2);
        EXPECT_TRUE(isNear(casteljau(cubic.bent(t, step), t), casteljau(cubic, t) + step));
    });
}

TEST(RoundCorners, TakesOnlyTheChosenCornersAndShortensThePathAsArcsDo) {
    const RopePath path{controlPointsAt(onGround({{0, 0}, {6, 0}, {6, 6}, {12, 6}}))};
    RopePath rounded = withRoundCorners(path, 2, [](std::size_t point) { return point == 1; }).value();
    ASSERT_EQ(rounded.points.size(), 5U);
    EXPECT_TRUE(isNear(rounded.position(1), {4, 0, 0}, 1e-5));
    EXPECT_TRUE(isNear(rounded.position(2), {6, 0, 2}, 1e-5));
    EXPECT_NEAR(roughLength(rounded), 18 - 4 + pi, 1e-3);
    EXPECT_FALSE(withRoundCorners(rounded, 1, [](std::size_t point) { return point < 3; }))
        << "those are smooth now";
}

TEST(CurveFit, FollowsAShakyStrokeWithAFewPointsAndKeepsItsCorners) {
    forEachSeed(20, [](Random& random) {
        std::vector<Vec3> wave;
        std::vector<Vec3> loop;
        for (int i = 0; i <= 300; ++i) {
            const Vec3 shake = random.inCube(0.012) * Vec3(1, 0, 1);
            wave.push_back(Vec3(i / 30.0, 0, 1.5 * std::sin(i / 48.0)) + shake);
            loop.push_back(Vec3(3 * std::cos(i / 48.5), 0, 2 * std::sin(i / 48.5)) + shake);
        }
        for (const bool closed : {false, true}) {
            const RopePath path = fittedPath(closed ? loop : wave, closed, 0.1);
            EXPECT_LE(path.points.size(), 7U);
            const CentreLine line = traceCentreLine(path, 0.1);
            for (const Vec3 sample : closed ? loop : wave) EXPECT_LT(distanceToLine(sample, line), 0.1);
            for (std::size_t i = closed ? 0 : 1; i < path.spanCount(); ++i)
                EXPECT_TRUE(path.points[i].handles.smooth());
        }
    });
    const RopePath hook = fittedPath(onGround({{0, 0}, {5, 0}, {5, 5}}), false, 0.1);
    ASSERT_EQ(hook.points.size(), 3U);
    EXPECT_TRUE(isNear(hook.position(1), {5, 0, 0}, 0.06));
    EXPECT_FALSE(hook.points[1].handles.smooth());
}

}  // namespace
}  // namespace ropewalk
