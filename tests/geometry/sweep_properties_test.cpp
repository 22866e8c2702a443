#include "geometry/sweeping.h"
#include "support/reference_area.h"

namespace ropewalk {
namespace {

/// What an SVG stroke covers, from its definition: a rectangle per segment, a wedge per corner, and the caps.
Rings strokePieces(const CentreLine& line, const Stroke& stroke) {
    const double half = stroke.width / 2;
    const auto at = [&](std::size_t i) { return toPlane(stroke.flatPlane(), line.stations[i].position); };
    const auto along = [&](std::size_t i) {
        return glm::normalize(toPlane(stroke.flatPlane(), line.segment(i))) * half;
    };
    const auto beside = [](Vec2 v) { return Vec2(-v.y, v.x); };
    const auto sector = [&](Vec2 centre, Vec2 from, double angle) {
        Ring ring{centre};
        const int steps = static_cast<int>(std::abs(angle) * 40) + 1;
        for (int i = 0; i <= steps; ++i)
            ring.push_back(centre + from * std::cos(angle * i / steps) +
                           beside(from) * std::sin(angle * i / steps));
        return ring;
    };
    Rings pieces;
    for (std::size_t i = 0; i < line.segmentCount(); ++i) {
        const std::size_t j = line.next(i);
        const Vec2 side = beside(along(i));
        pieces.push_back({at(i) + side, at(i) - side, at(j) - side, at(j) + side});
        if (line.isEnd(j)) continue;
        const double turn = std::atan2(cross(along(i), along(j)), glm::dot(along(i), along(j)));
        const Vec2 first = side * -std::copysign(1, turn);
        const Vec2 second = beside(along(j)) * -std::copysign(1, turn);
        Ring wedge{at(j), at(j) + first, at(j) + second};
        if (stroke.join == Join::Miter && pi - std::abs(turn) > 60.001 * degree) {
            wedge.insert(wedge.begin() + 2, at(j) + (first + second) / (1 + std::cos(turn)));
        }
        pieces.push_back(stroke.join == Join::Round ? sector(at(j), first, turn) : wedge);
    }
    if (line.closed || line.segmentCount() == 0 || stroke.cap == Cap::Butt) return pieces;
    for (const auto& [end, out] :
         {std::pair(at(0), -along(0)), {at(line.segmentCount()), along(line.segmentCount() - 1)}}) {
        const Vec2 side = beside(out);
        pieces.push_back(stroke.cap == Cap::Round
                             ? sector(end, -side, pi)
                             : Ring{end + side, end - side, end - side + out, end + side + out});
    }
    return pieces;
}

/// Random points, or nasty ones: repeats, reversals, vertical spans, tiny steps and right angles.
RopePath randomCourse(Random& random, Curve curve, bool nasty, Vec3 extent) {
    RopePath path{controlPointsAt({random.inCube(5) * extent}), curve, random.chance(0.25)};
    const int count = random.whole(2, curve == Curve::Polyline ? 9 : 4);
    while (std::ssize(path.points) < count) {
        const Vec3 last = path.points.back().position;
        const std::array steps{random.inCube(5),
                               Vec3(0),
                               path.position(path.points.size() > 1 ? path.points.size() - 2 : 0) - last,
                               unitY * random.real(-3, 3),
                               random.inCube(random.logarithmic(1e-3, 0.3)),
                               glm::round(random.inCube(1.5))};
        path.points.push_back({last + steps[nasty ? random.index(steps.size()) : 0] * extent});
    }
    path.focal = random.logarithmic(nasty ? 0.1 : 1, 50) * random.whole(-1, 1);
    path.slack = nasty ? std::array{0.0, 100.0, 1e-9, 0.1}[random.index(4)] : random.logarithmic(0.001, 2);
    if (random.chance(0.2)) path.segments = random.whole(1, 12);
    return path;
}

template <class Visit>
void forEachJoinAndCap(Stroke stroke, const Visit& visit) {
    for (Join join : {Join::Miter, Join::Bevel, Join::Round}) {
        for (Cap cap : {Cap::Butt, Cap::Square, Cap::Round}) {
            SCOPED_TRACE(fmt::format("join {}, cap {}", static_cast<int>(join), static_cast<int>(cap)));
            stroke.join = join;
            stroke.cap = cap;
            visit(stroke);
        }
    }
}

class EachCurve : public testing::TestWithParam<Curve> {};

INSTANTIATE_TEST_SUITE_P(SweptMesh, EachCurve,
                         testing::Values(Curve::Polyline, Curve::Parabola, Curve::Catenary, Curve::Spline));

TEST_P(EachCurve, GivesASoundMeshWithEveryProfileJoinAndCap) {
    forEachSeed(GetParam() == Curve::Polyline ? 600 : 120, [](Random& random) {
        const bool nasty = random.chance(0.6);
        RopePath path = randomCourse(random, GetParam(), nasty, Vec3(1));
        if (random.chance(0.4)) {
            for (ControlPoint& point : path.points)
                point.widthFactor = random.chance(0.2) ? 0 : random.real(0.1, 4);
        }
        const double width =
            nasty ? std::array{0.01, 0.3, 20.0, 1000.0}[random.index(4)] : random.logarithmic(0.05, 3);
        const CentreLine line = traceCentreLine(path, width);
        const double reach =
            2.0001 * (!path.isTapered() ? 1 : std::ranges::max(widthFactorsOf(path))) * width / 2;
        Bounds around;
        for (const Station& station : line.stations) around.add(station.position);
        for (Profile profile : {Profile::Ribbon, Profile::Wall, Profile::Tube}) {
            Stroke base{profile, static_cast<RopePlane>(random.whole(0, 1)), width};
            base.twoSided = random.chance(0.3);
            base.sides = random.whole(3, 6);
            if (random.chance(0.5)) base.bendRadius = random.logarithmic(0.01, 20) * random.whole(0, 1);
            forEachJoinAndCap(base, [&](const Stroke& stroke) {
                const Mesh mesh = checkedSweep(path, stroke).mesh;
                const Bounds box = mesh.bounds();
                EXPECT_TRUE(box.empty() ||
                            (around.grown(reach).contains(box.min) && around.grown(reach).contains(box.max)));
                if (profile == Profile::Tube) {
                    EXPECT_TRUE(isWatertight(mesh, !nasty && !path.isTapered() && !path.closed));
                }
            });
        }
    });
}

TEST_P(EachCurve, GivesAFlatRibbonThatCoversItsStroke) {
    forEachSeed(GetParam() == Curve::Polyline ? 300 : 24, [](Random& random) {
        const bool upright =
            GetParam() == Curve::Parabola || GetParam() == Curve::Catenary || random.chance(0.5);
        const RopePath path =
            randomCourse(random, GetParam(), random.chance(0.5), upright ? Vec3(1, 1, 0) : Vec3(1, 0, 1));
        Stroke base = oneSided(random.logarithmic(0.1, 20));
        base.plane = upright ? RopePlane::XY : RopePlane::XZ;
        const CentreLine line = traceCentreLine(path, base.width);
        if (line.segmentCount() == 0) return;
        forEachJoinAndCap(base, [&](const Stroke& stroke) {
            const Mesh mesh = checkedSweep(path, stroke).mesh;
            const ReferenceArea reference(strokePieces(line, stroke));
            EXPECT_LE(ReferenceArea(mesh, stroke.flatPlane()).differenceFrom(reference),
                      0.005 * reference.area());
            EXPECT_LE(countPieces(mesh), 1U);
        });
    });
}

TEST_P(EachCurve, GivesATubeThatFacesOutward) {
    forEachSeed(200, [](Random& random) {
        const RopePath path = randomCourse(random, GetParam(), false, Vec3(1));
        const Stroke stroke{
            .profile = Profile::Tube, .width = 0.1, .cap = static_cast<Cap>(random.whole(0, 2))};
        const SweptMesh swept = checkedSweep(path, stroke);
        if (!swept.pinches.empty()) return;
        double first = 0;
        double last = 0;
        for (const Vertex& vertex : swept.mesh.vertices) {
            first = std::min(first, vertex.uv.y);
            last = std::max(last, vertex.uv.y);
        }
        EXPECT_TRUE(isWatertight(swept.mesh));
        EXPECT_NEAR(enclosedVolume(swept.mesh) / (3 * 0.05 * 0.05), last - first, 0.12 + 0.005 * last);
    });
}

TEST_P(EachCurve, IsTheSameRotatedReversedOrFarAway) {
    forEachSeed(200, [](Random& random) {
        const RopePath path = randomCourse(random, GetParam(), false, Vec3(1));
        const Stroke stroke{static_cast<Profile>(random.whole(0, 2)),
                            RopePlane::XZ,
                            random.logarithmic(0.05, 2),
                            static_cast<Join>(random.whole(0, 2)),
                            static_cast<Cap>(random.whole(0, 2)),
                            false};
        const SweptMesh original = checkedSweep(path, stroke);
        const double area = original.mesh.area();
        const Vec3 shift(1e5, -1e5, 1e5);
        const double angle = random.real(0, 2 * pi);
        RopePath moved = path;
        RopePath turned = path;
        RopePath reversed = path;
        for (ControlPoint& point : moved.points) point.position += shift;
        for (ControlPoint& point : turned.points) point.position = rotated(point.position, unitY, angle);
        std::ranges::reverse(reversed.points);

        const Mesh far = checkedSweep(moved, stroke).mesh;
        EXPECT_NEAR(far.area(), area, 1e-4 * area);
        EXPECT_TRUE(isNear(far.bounds().min - shift, original.mesh.bounds().min, 1e-5));
        EXPECT_TRUE(isNear(far.bounds().max - shift, original.mesh.bounds().max, 1e-5));
        EXPECT_NEAR(checkedSweep(turned, stroke).mesh.area(), area, 1e-4 * area);
        // A slope's corners are not flat, and their diagonals may fall the other way; so compare them from
        // above.
        const auto measure = [&](Mesh mesh) {
            for (Vertex& vertex : mesh.vertices)
                vertex.position.y *= stroke.profile == Profile::Ribbon ? 0 : 1;
            return mesh.area();
        };
        EXPECT_NEAR(measure(checkedSweep(reversed, stroke).mesh), measure(original.mesh),
                    (stroke.profile == Profile::Tube ? 5e-3 : 1e-6) * area);
    });
}

void expectNoOverlap(const RopePath& path, const Stroke& base) {
    const CentreLine line = traceCentreLine(path, base.width);
    forEachJoinAndCap(base, [&](const Stroke& stroke) {
        const SweptMesh swept = checkedSweep(path, stroke);
        const double covered = ReferenceArea(swept.mesh, stroke.flatPlane()).area();
        EXPECT_NEAR(swept.mesh.area(), covered, 1e-6 * covered);
        EXPECT_NEAR(covered, ReferenceArea(strokePieces(line, stroke)).area(), 0.005 * covered);
        EXPECT_THAT(swept.pinches, IsEmpty());
    });
}

TEST(Sweep, LegsJustLongEnoughForTheirCornersDoNotOverlap) {
    forEachSeed(300, [](Random& random) {
        // Two legs with any corner; or three whose turns are too slight to bring the outer two together.
        const bool three = random.chance(0.5);
        const auto randomTurn = [&] { return random.real(-1, 1) * (three ? 85 : 175) * degree; };
        const std::vector<double> turns =
            three ? std::vector{0.0, randomTurn(), randomTurn(), 0.0} : std::vector{0.0, randomTurn(), 0.0};
        const auto need = [](double turn) {
            return 0.5 * std::max(std::tan(std::abs(turn) / 2), std::sin(std::abs(turn)));
        };
        RopePath path{controlPointsAt({Vec3(0)})};
        Vec3 heading = rotated(unitX, unitY, random.real(0, 7));
        for (std::size_t i = 0; i + 1 < turns.size(); ++i) {
            heading = rotated(heading, unitY, turns[i]);
            path.points.push_back(
                {path.points.back().position + heading * (need(turns[i]) + need(turns[i + 1])) *
                                                   (random.chance(0.5) ? 1 : random.real(1, 4))});
        }
        // A cap may reach back over the other leg, which is a line coming back to itself.
        for (Join join : {Join::Miter, Join::Bevel, Join::Round}) {
            const SweptMesh swept = checkedSweep(path, oneSided(1, join));
            const double covered = ReferenceArea(swept.mesh, Plane::XZ).area();
            EXPECT_NEAR(swept.mesh.area(), covered, 1e-6);
            EXPECT_NEAR(covered,
                        ReferenceArea(strokePieces(traceCentreLine(path, 1), oneSided(1, join))).area(),
                        0.005 * covered);
            EXPECT_THAT(swept.pinches, IsEmpty());
        }
    });
}

TEST(Sweep, CurvesThatBendWiderThanHalfTheWidthDoNotOverlap) {
    forEachSeed(30, [](Random& random) {
        const double radius = 0.5 * random.logarithmic(1.03, 5);
        const Stroke upright{.plane = RopePlane::XY, .width = 1, .twoSided = false};
        expectNoOverlap({controlPointsAt({Vec3(0), {random.real(3, 6), random.real(-1, 1), 0}}),
                         Curve::Parabola, false, radius},
                        upright);
        // The chain y = a·cosh(x/a) bends with radius a at its lowest point.
        const double half = random.real(1.5, 3);
        expectNoOverlap({.points = controlPointsAt({Vec3(0), {2 * half * radius, 0, 0}}),
                         .curve = Curve::Catenary,
                         .slack = std::sinh(half) / half - 1},
                        upright);
        RopePath circle{.closed = true};
        for (int i = 0, count = random.whole(20, 200); i < count; ++i)
            circle.points.push_back({rotated(unitX * radius, unitY, 2 * pi * i / count)});
        expectNoOverlap(circle, oneSided(1));
        expectNoOverlap(
            {controlPointsAt(
                 onGround({{0, 0}, {6 * radius, 3 * radius}, {14 * radius, -2 * radius}, {19 * radius, 0}})),
             Curve::Spline},
            oneSided(1));
    });
}

TEST(Sweep, AHundredThousandPointsMakeAMeshOfProportionalSize) {
    for (Profile profile : {Profile::Ribbon, Profile::Wall, Profile::Tube}) {
        const auto trianglesFor = [&](int points) {
            RopePath wave;
            for (int i = 0; i < points; ++i)
                wave.points.push_back({{0.5 * i, std::cos(0.013 * i), 3 * std::sin(0.1 * i)}});
            const Stroke stroke{.profile = profile, .twoSided = false, .sides = 3};
            const auto triangles = static_cast<double>(checkedSweep(wave, stroke).mesh.triangles.size());
            EXPECT_NEAR(static_cast<double>(estimateTriangles(wave, wave.points.size(), stroke)) / triangles,
                        1, 0.7);
            return triangles;
        };
        EXPECT_NEAR(trianglesFor(100'000) / trianglesFor(10'000), 10, 0.1);
    }
}

}  // namespace
}  // namespace ropewalk
