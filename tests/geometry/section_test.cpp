#include "geometry/sweep/section.h"
#include "geometry/props/builtin_props.h"
#include "geometry/props/prop_layout.h"
#include "geometry/regions/fill.h"
#include "geometry/sweep/profiles.h"
#include "geometry/sweeping.h"

namespace ropewalk {
namespace {

/// A preset, or a star that is mostly concave, in either direction.
Ring randomSection(Random& random) {
    if (random.chance(0.4)) return sectionPresets()[random.index(sectionPresets().size())].outline;
    Ring ring;
    const int count = random.whole(4, 14);
    for (int i = 0; i < count; ++i)
        ring.push_back(headingAt(360 * (i + random.real(0, 0.8)) / count) * random.real(0.1, 0.5));
    if (random.chance(0.5)) std::ranges::reverse(ring);
    return ring;
}

Stroke sectionOf(Ring outline, double width) {
    return {.profile = Profile::Section, .width = width, .section = std::move(outline)};
}

TEST(Section, AStraightOneHasThePrismsVolumeAndArea) {
    forEachSeed(100, [](Random& random) {
        const Ring outline = randomSection(random);
        const double width = random.logarithmic(0.01, 20);
        RopePath path{controlPointsAt({random.inCube(10), random.inCube(10)})};
        if (random.chance(0.2)) path.points[1].position = path.position(0) + unitY;
        path.points[0].bank = path.points[1].bank = random.real(-180, 180);
        const Mesh mesh = checkedSweep(path, sectionOf(outline, width)).mesh;
        EXPECT_TRUE(isWatertight(mesh));
        const double length = glm::distance(path.position(0), path.position(1));
        const double end = std::abs(signedArea(outline)) * width * width;
        EXPECT_NEAR(enclosedVolume(mesh) / (end * length), 1, 1e-9);
        EXPECT_NEAR(mesh.area() / (2 * end + perimeterOf({outline}) * width * length), 1, 1e-9);
    });
}

TEST(Section, MitredCornersKeepTheVolumeAndEveryFaceIsShadedFlat) {
    forEachSeed(60, [](Random& random) {
        std::vector<Vec2> points{{0, 0}};
        double heading = 0;
        for (int leg = 0; leg < 5; ++leg)
            points.push_back(points.back() +
                             headingAt(heading += random.real(-140, 140)) * random.real(4, 8));
        const RopePath path{controlPointsAt(onGround(points))};
        const SweptMesh swept = checkedSweep(path, sectionOf({}, 1));
        EXPECT_TRUE(isWatertight(swept.mesh));
        EXPECT_THAT(swept.pinches, IsEmpty());
        EXPECT_NEAR(enclosedVolume(swept.mesh), traceCentreLine(path, 1).length(), 1e-9);
        for (const Triangle& triangle : swept.mesh.triangles) {
            const auto at = [&](std::size_t corner) { return swept.mesh.vertices[triangle[corner]]; };
            const Vec3 face =
                glm::normalize(glm::cross(at(1).position - at(0).position, at(2).position - at(0).position));
            for (std::size_t corner = 0; corner < 3; ++corner)
                EXPECT_TRUE(isNear(at(corner).normal, face, 0.01));
        }
    });
}

TEST(Section, IsWatertightOnEveryCurveWithAnyCapTaperAndBank) {
    forEachSeed(1000, [](Random& random) {
        RopePath path{{}, static_cast<Curve>(random.whole(0, 4)), random.chance(0.3)};
        const bool onGrid = random.chance(0.3);
        for (int count = random.whole(2, 6); count > 0; --count) {
            path.points.push_back({onGrid ? glm::round(random.inCube(1.5)) : random.inCube(6)});
            if (random.chance(0.2))
                path.points.back().widthFactor = random.chance(0.3) ? 0 : random.real(0.2, 2);
            if (random.chance(0.3)) path.points.back().bank = random.real(-200, 200);
        }
        path.tolerance = random.logarithmic(0.003, 0.1);
        Stroke stroke = sectionOf(randomSection(random), onGrid ? 1 : random.logarithmic(0.05, 3));
        stroke.plane = static_cast<RopePlane>(random.whole(0, 2));
        stroke.cap = static_cast<Cap>(random.whole(0, 2));
        const Mesh mesh = checkedSweep(path, stroke).mesh;
        EXPECT_TRUE(isWatertight(mesh, /*manifold=*/false));
        EXPECT_LE(mesh.triangles.size(),
                  estimateTriangles(path,
                                    countStations(path, stroke.width, SIZE_MAX) +
                                        countTwistRows(traceCentreLine(path, stroke.width), stroke),
                                    stroke));
    });
}

TEST(Section, ARingHasPappussVolumeAndATightBendIsAPinch) {
    RopePath ring{{}, Curve::Spline, true};
    for (int i = 0; i < 36; ++i) ring.points.push_back({fromPlane(Plane::XZ, headingAt(10.0 * i) * 5.0, 0)});
    // It turns to its right, so a section on the right is nearer to the middle.
    const SweptMesh swept = checkedSweep(ring, sectionOf({{1, 0}, {2, 0}, {2, 1}, {1, 1}}, 1));
    EXPECT_TRUE(isWatertight(swept.mesh));
    EXPECT_NEAR(enclosedVolume(swept.mesh), 2 * pi * 3.5, 0.03);
    EXPECT_NEAR(swept.mesh.bounds().min.y, 0, 1e-9);
    EXPECT_THAT(swept.pinches, IsEmpty());
    EXPECT_FALSE(checkedSweep(ring, sectionOf({}, 11)).pinches.empty());
}

TEST(Section, BothLegsOfASlopingCornerStayLevel) {
    const RopePath path{controlPointsAt({{0, 0, 0}, {10, 0, 0}, {10, 5, 10}, {0, 5, 14}})};
    const Mesh mesh = checkedSweep(path, sectionOf({{-0.5, 0}, {0.5, 0}, {0, -0.1}}, 3)).mesh;
    EXPECT_TRUE(isWatertight(mesh));
    EXPECT_EQ(mesh.triangles.size(), 20U);
    for (const Vertex& vertex : mesh.vertices)
        EXPECT_THAT(std::fmod(vertex.position.y + 0.3 + 1e-10, 5),
                    testing::AnyOf(testing::DoubleNear(0, 1e-9), testing::DoubleNear(0.3, 1e-9)));
    for (const Affine& copy : placeAlong(framesOf(traceCentreLine(path, 1), RopePlane::XZ, 0), {}))
        EXPECT_NEAR(copy.linear[0].y, 0, 1e-9);
}

TEST(Section, AnOutlineThatCannotBeSweptSaysWhy) {
    EXPECT_EQ(sectionError({{0, 0}, {1, 1}, {1, 0}, {0, 1}}), "crosses itself at [0.5, 0.5]");
    EXPECT_EQ(sectionError({{0, 0}, {1, 0}, {2, 0}}), "has no area");
    EXPECT_EQ(sectionError({{0, 0}, {2, 0}, {2, 2}, {1, 0}, {0, 2}}), "touches itself at [1, 0]");
    EXPECT_THAT(sectionError({{0, 0}, {1e-200, 0}, {1, 0}, {1, 1}}).value(), HasSubstr("almost coincide"));
    for (const SectionPreset& preset : sectionPresets())
        EXPECT_FALSE(sectionError(preset.outline)) << preset.name;
}

TEST(Bank, LowersTheRightEdgeByItsAngleAndChangesEvenly) {
    RopePath path{controlPointsAt({{0, 0, 0}, {0, 0, -10}})};
    path.points[1].bank = 60;
    const Mesh mesh = checkedSweep(path, oneSided(2)).mesh;
    EXPECT_GT(mesh.vertices.size(), 20U);
    for (const Vertex& vertex : mesh.vertices) {
        const Vec2 roll = headingAt(-6 * vertex.position.z);
        EXPECT_TRUE(
            isNear(vertex.position, Vec3(roll.x, -roll.y, 0) * (2 * vertex.uv.x - 1) - unitZ * vertex.uv.y));
    }
}

RopePath verticalLoop(double drift) {
    RopePath path{controlPointsAt({{-6, 0, 0}, {-3, 0, 0}}), Curve::Spline};
    for (int step = 0; step <= 8; ++step)
        path.points.push_back(
            {{2 * headingAt(45.0 * step).y, 2 - 2 * headingAt(45.0 * step).x, drift * step / 8}});
    path.points.insert(path.points.end(), {{{3, 0, drift}}, {{6, 0, drift}}});
    return path;
}

TEST(FreePlane, GoesRoundALoopWithoutTwistingAndEndsLevel) {
    for (const double drift : {0.0, 1.6}) {
        Stroke stroke = oneSided(1);
        stroke.plane = RopePlane::Free;
        const CentreLine line = traceCentreLine(verticalLoop(drift), 1);
        const SweptMesh swept = sweep(line, stroke);
        EXPECT_TRUE(isSound(swept.mesh));
        EXPECT_THAT(swept.pinches, IsEmpty());
        EXPECT_NEAR(swept.mesh.area(), line.length(), 0.01 * line.length());
        const std::vector<LineFrame> frames = framesOf(line, RopePlane::Free, 1);
        for (const LineFrame& end : {frames.front(), frames.back()})
            EXPECT_TRUE(isNear(end.up(), unitY, 0.02));
        for (std::size_t i = 0; i + 1 < frames.size(); ++i) {
            EXPECT_GT(frames[i].right.z, 0.85) << "its right stays on one side";
            EXPECT_NEAR(frames[i].twist / (frames[i + 1].distance - frames[i].distance),
                        frames[0].twist / frames[1].distance, 1e-9);
        }
        EXPECT_TRUE(firstOverturn(line, Plane::XZ));
    }
    EXPECT_FALSE(firstOverturn(
        traceCentreLine(
            {controlPointsAt({{0, 0, 0}, {0.5, 0, 0}, {0, 0, 0.1}}), Curve::Parabola, false, 0.001}, 0.1),
        Plane::XZ));
}

TEST(Ribbon, OneThatGoesStraightUpIsNeitherPinchedNorTwisted) {
    forEachSeed(40, [](Random& random) {
        RopePath path{{}, random.chance(0.5) ? Curve::Spline : Curve::Polyline};
        for (int i = 0; i < 5; ++i)
            path.points.push_back(
                {unitY * static_cast<double>(i) + random.inCube(random.logarithmic(1e-7, 0.01))});
        const SweptMesh swept = checkedSweep(path, {});
        EXPECT_THAT(swept.pinches, IsEmpty());
        EXPECT_NEAR(swept.mesh.area(), 2 * 4 * 0.3, 0.05);
    });
}

/// u where the line from the first station to the last crosses the edges of a flat mesh.
std::vector<double> centreUs(const Mesh& mesh, int acrossAxis) {
    std::vector<double> us;
    for (const Triangle& triangle : mesh.triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            const Vertex& a = mesh.vertices[triangle[i]];
            const Vertex& b = mesh.vertices[triangle[(i + 1) % 3]];
            if (a.position[acrossAxis] < 0 && b.position[acrossAxis] > 0)
                us.push_back(
                    std::lerp(a.uv.x, b.uv.x,
                              a.position[acrossAxis] / (a.position[acrossAxis] - b.position[acrossAxis])));
        }
    }
    return us;
}

TEST(Taper, KeepsTheMiddleOfATextureOnTheCentreLine) {
    forEachSeed(60, [](Random& random) {
        RopePath path{controlPointsAt({{0, 0, 0}, {3, 0, 0}, {8, 0, 0}, {9, 0, 0}}),
                      random.chance(0.5) ? Curve::Polyline : Curve::Spline};
        for (ControlPoint& point : path.points)
            point.widthFactor = random.chance(0.1) ? 0 : random.logarithmic(0.02, 2);
        path.points[0].widthFactor = 1;
        Stroke stroke = oneSided(2);
        stroke.profile = random.chance(0.3) ? Profile::Wall : Profile::Ribbon;
        stroke.plane = random.chance(0.3) ? RopePlane::Free : RopePlane::XZ;
        const std::vector<double> us =
            centreUs(checkedSweep(path, stroke).mesh, stroke.profile == Profile::Wall ? 1 : 2);
        EXPECT_THAT(us,
                    testing::AllOf(testing::Not(IsEmpty()), testing::Each(testing::DoubleNear(0.5, 0.02))));
    });
}

TEST(Props, AreCentredSpacedTurnedAndRolledAsTheirKeysSay) {
    forEachSeed(60, [](Random& random) {
        const Vec3 start = random.inCube(5);
        const Vec3 forward = glm::normalize(random.inCube(1) * Vec3(1, 0.3, 1) + Vec3(2, 0, 0));
        const double length = random.real(2, 9);
        const PropLayout layout{random.real(0.1, 1.9), random.inSquare(1), random.real(0.2, 3),
                                random.real(-100, 100)};
        const auto copies =
            placeAlong(framesOf(traceCentreLine({controlPointsAt({start, start + forward * length})}, 1),
                                RopePlane::XZ, 0),
                       layout);
        ASSERT_EQ(copies.size(), static_cast<std::size_t>(length / layout.spacing));
        const Vec3 right = glm::normalize(Vec3(-forward.z, 0, forward.x));
        const Vec3 up = glm::cross(right, forward);
        for (std::size_t i = 0; i < copies.size(); ++i) {
            const double along =
                length / 2 +
                (static_cast<double>(i) - static_cast<double>(copies.size() - 1) / 2) * layout.spacing;
            EXPECT_TRUE(isNear(copies[i].shift,
                               start + forward * along + right * layout.offset.x + up * layout.offset.y));
            EXPECT_TRUE(isNear(copies[i].linear[2], forward * layout.scale));
            EXPECT_TRUE(
                isNear(copies[i].linear[1],
                       rotated(up, forward, layout.roll * degree * static_cast<double>(i)) * layout.scale));
            EXPECT_FALSE(copies[i].mirrors());
        }
    });
    EXPECT_EQ(PropLayout{.spacing = 0.1}.countAlong(0.7), 7U);
}

TEST(Props, InAnUprightPlaneAreUprightWhicheverWayTheRopeGoes) {
    for (const double end : {5.0, -5.0}) {
        const CentreLine line =
            traceCentreLine({controlPointsAt({{0, 0, 0}, {end, 2, 0}}), Curve::Catenary}, 1);
        for (const Affine& copy : placeAlong(framesOf(line, RopePlane::XY, 0), {}))
            EXPECT_GT(copy.linear[1].y, 0.5);
        for (const Affine& copy : placeAlong(framesOf(line, RopePlane::XY, 0), {.upright = true}))
            EXPECT_TRUE(isNear(copy.linear[1], unitY));
    }
}

TEST(Props, EachBuiltInOneIsSoundClosedAndLight) {
    for (const BuiltinProp& prop : builtinProps()) {
        SCOPED_TRACE(prop.name);
        EXPECT_LE(prop.triangleCount(), 120U);
        for (const BuiltinProp::Part& part : prop.parts) {
            EXPECT_TRUE(isSound(part.mesh));
            EXPECT_TRUE(isWatertight(part.mesh));
            EXPECT_GT(enclosedVolume(part.mesh), 0);
        }
    }
}

}  // namespace
}  // namespace ropewalk
