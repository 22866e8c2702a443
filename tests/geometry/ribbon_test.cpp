#include "geometry/sweeping.h"
#include "support/reference_area.h"

namespace ropewalk {
namespace {

Mesh flatRibbon(const std::vector<Vec2>& points, const Stroke& stroke) {
    return checkedSweep({controlPointsAt(onGround(points))}, stroke).mesh;
}

std::vector<Vec2> twoLegs(double innerDegrees) {
    return {{10, 0}, {0, 0}, Vec2(std::cos(innerDegrees * degree), std::sin(innerDegrees * degree)) * 10.0};
}

double coveredArea(const Mesh& mesh) {
    return ReferenceArea(mesh, Plane::XZ).area();
}

std::optional<Vec2> uvAt(const Mesh& mesh, Vec2 point) {
    for (const Triangle& triangle : mesh.triangles) {
        const auto at = [&](std::size_t i) {
            return toPlane(Plane::XZ, mesh.vertices[triangle[i % 3]].position);
        };
        Vec2 uv(0);
        bool inside = true;
        for (std::size_t i = 0; i < 3; ++i) {
            const double weight =
                cross(at(i + 1) - point, at(i + 2) - point) / cross(at(1) - at(0), at(2) - at(0));
            inside = inside && weight > -1e-12;
            uv += mesh.vertices[triangle[i]].uv * weight;
        }
        if (inside) return uv;
    }
    return {};
}

TEST(Ribbon, CoversTheWorkedAreas) {
    for (const auto& [angle, area] :
         {std::pair(90.0, 20.0), {61, 20}, {59, 19.665}, {30, 19.129}, {5, 14.377}}) {
        EXPECT_NEAR(coveredArea(flatRibbon(twoLegs(angle), oneSided(1))), area, 5e-4) << angle;
    }
    EXPECT_NEAR(flatRibbon({{0, 0}, {0.25, 0}, {0.5, 0}}, oneSided(1)).area(), 0.5, 1e-12);
    EXPECT_NEAR(flatRibbon({{0, 0}, {5, 0}, {5, 0}, {10, 0}}, oneSided(1)).area(), 10, 1e-12);
    EXPECT_NEAR(flatRibbon({{0, 0}, {210, -1}}, oneSided(10)).area(), 2100.02, 5e-3);
    const Mesh reversal = flatRibbon({{0, 0}, {10, 0}, {0, 0}}, oneSided(1));
    EXPECT_NEAR(coveredArea(reversal), 10, 1e-9);
    EXPECT_EQ(reversal.bounds().max.x, 10);
}

TEST(Ribbon, ARightAngleKeepsItsWidthItsAreaAndItsTexture) {
    const Mesh mesh = flatRibbon({{0, 0}, {10, 0}, {10, 10}}, oneSided(2));
    EXPECT_TRUE(hasVertexAt(mesh, {11, 0, -1}));
    EXPECT_TRUE(hasVertexAt(mesh, {9, 0, 1}));
    EXPECT_NEAR(mesh.area(), 40, 1e-9);
    EXPECT_TRUE(isNear({uvAt(mesh, {5, 0.9}).value(), 0}, {0.95, 5, 0}));
    EXPECT_TRUE(isNear({uvAt(mesh, {5, -0.9}).value(), 0}, {0.05, 5, 0}));
    EXPECT_NEAR(uvAt(mesh, {10.9, 10})->y, 20, 1e-9);
}

TEST(Ribbon, TheTextureIsSquareAWidthAwayFromTheInnerPoint) {
    for (Join join : {Join::Miter, Join::Bevel, Join::Round}) {
        for (double angle : {170.0, 120.0, 90.0, 61.0, 59.0, 30.0, 10.0}) {
            const Mesh mesh = flatRibbon(twoLegs(angle), oneSided(1, join));
            const double inner = 0.5 / std::tan(angle * degree / 2);
            for (int step = 0; step < 99; ++step) {
                const double x = 0.05 + 0.1 * step;
                if (std::abs(x - inner) <= 1) continue;
                EXPECT_NEAR(uvAt(mesh, {x, -0.45})->y, 10 - x, 1e-9) << angle << " " << x;
            }
        }
    }
}

TEST(Ribbon, AHairpinThrowsNoSpike) {
    const std::vector<Vec3> line = onGround({{100, 100}, {105, 100}, {100, 101}});
    for (const Vertex& vertex : checkedSweep({controlPointsAt(line)}, oneSided(20)).mesh.vertices) {
        EXPECT_LE(std::min(distanceToSegment(vertex.position, line[0], line[1]),
                           distanceToSegment(vertex.position, line[1], line[2])),
                  10 + 1e-9);
    }
}

TEST(Ribbon, AnEquilateralTriangleBevelsAtEveryHeading) {
    for (int heading = 0; heading < 120; ++heading) {
        RopePath path{.closed = true};
        for (int i = 0; i < 3; ++i)
            path.points.push_back({rotated(unitX * 10.0, unitY, (heading + 120 * i) * degree)});
        for (const Vertex& vertex : checkedSweep(path, oneSided(1)).mesh.vertices)
            ASSERT_LT(glm::length(vertex.position), 10.3);
    }
}

TEST(Ribbon, FewerThanTwoDistinctPointsGiveNothing) {
    EXPECT_THAT(flatRibbon({}, oneSided(1)).triangles, IsEmpty());
    EXPECT_THAT(flatRibbon({{1, 1}, {1, 1}}, oneSided(1, Join::Round, Cap::Round)).triangles, IsEmpty());
}

TEST(Ribbon, BackFacesHaveTheirOwnVerticesAndUvScaleApplies) {
    const Mesh mesh = flatRibbon({{0, 0}, {4, 0}}, {.width = 1, .uvScale = {2, 0.5}});
    ASSERT_EQ(mesh.vertices.size(), 8U);
    EXPECT_EQ(countPieces(mesh), 2U);
    EXPECT_EQ(std::ranges::count(mesh.vertices, unitY, &Vertex::normal), 4);
    EXPECT_EQ(std::ranges::count(mesh.vertices, -unitY, &Vertex::normal), 4);
    EXPECT_EQ(uvAt(mesh, {4, 0.5}), Vec2(2, 2));
}

TEST(Ribbon, StaysLevelOnARisingSpiral) {
    RopePath spiral;
    for (int i = 0; i < 60; ++i)
        spiral.points.push_back({rotated(unitX * 4.0, unitY, 0.3 * i) + unitY * (0.4 * i)});
    const Mesh mesh = checkedSweep(spiral, oneSided(1)).mesh;
    std::map<double, std::vector<double>> heightsAlong;
    for (const Vertex& vertex : mesh.vertices) heightsAlong[vertex.uv.y].push_back(vertex.position.y);
    EXPECT_GE(heightsAlong.size(), 60U);
    for (const auto& [v, heights] : heightsAlong) EXPECT_THAT(heights, ElementsAre(heights[0], heights[0]));
}

TEST(Ribbon, ACornerOnASlopeKeepsItsHeight) {
    const Mesh mesh = checkedSweep({controlPointsAt({Vec3(0), {10, 5, 0}, {10, 7, 10}})}, oneSided(2)).mesh;
    EXPECT_TRUE(hasVertexAt(mesh, {11, 5, -1}));
    EXPECT_TRUE(hasVertexAt(mesh, {9, 5, 1}));
}

TEST(Ribbon, ASegmentAlongTheNormalBorrowsItsSideways) {
    EXPECT_EQ(checkedSweep({controlPointsAt({Vec3(0), {0, 3, 0}})}, oneSided(1)).mesh.bounds().size(),
              Vec3(1, 3, 0));
    const Mesh step = checkedSweep({controlPointsAt({Vec3(0), {0, 3, 0}, {2, 3, 0}})}, oneSided(1)).mesh;
    EXPECT_EQ(step.bounds().size(), Vec3(2, 3, 1));
    EXPECT_NEAR(step.area(), 5, 1e-12);
}

TEST(Ribbon, AFinelyDividedParabolaKeepsItsTextureLength) {
    for (Plane plane : {Plane::XZ, Plane::XY}) {
        Stroke stroke = oneSided(1);
        stroke.plane = ropePlane(plane);
        const Mesh mesh =
            checkedSweep(
                {.points = controlPointsAt({Vec3(0), {10, 0, 0}}), .curve = Curve::Parabola, .segments = 50},
                stroke)
                .mesh;
        EXPECT_EQ(mesh.triangles.size(), 100U);
        EXPECT_NEAR(mesh.vertices.back().uv.y, 14.8, 0.02);
        EXPECT_NEAR(mesh.area(), 14.8, 0.02);
    }
}

TEST(Ribbon, ReportsTheFoldAtATightApex) {
    const auto pinchesAt = [](double focal) {
        return checkedSweep({controlPointsAt({Vec3(0), {4, 0, 0}}), Curve::Parabola, false, focal},
                            {.plane = RopePlane::XY, .width = 1, .twoSided = false})
            .pinches;
    };
    EXPECT_THAT(pinchesAt(0.52), IsEmpty());
    ASSERT_EQ(pinchesAt(0.4).size(), 1U);
    EXPECT_TRUE(isNear(pinchesAt(0.4)[0].position, {2, 5, 0}, 0.05));
}

TEST(Ribbon, TapersLinearlyAndGivesACornerItsOwnWidth) {
    EXPECT_NEAR(checkedSweep({.points = {{{0, 0, 0}, 1}, {{10, 0, 0}, 0}}}, oneSided(2)).mesh.area(), 10,
                1e-12);
    const Mesh mesh =
        checkedSweep({.points = {{{0, 0, 0}, 1}, {{10, 0, 0}, 2}, {{10, 0, 10}, 0.5}}}, oneSided(1)).mesh;
    EXPECT_TRUE(hasVertexAt(mesh, {11, 0, -1}));
    EXPECT_TRUE(hasVertexAt(mesh, {9, 0, 1}));
    EXPECT_TRUE(hasVertexAt(mesh, {10.25, 0, 10}));
    const RopePath arch{.points = {{{0, 0, 0}, 1}, {{10, 0, 0}, 3}}, .curve = Curve::Parabola};
    const double length = traceCentreLine(arch, 1).length();
    for (const Vertex& vertex : checkedSweep(arch, oneSided(1)).mesh.vertices) {
        EXPECT_NEAR(std::abs(vertex.position.z), 0.5 + vertex.uv.y / length, 1e-9);
    }
}

TEST(Ribbon, ALoopHasAJoinAtItsStartAndNoCaps) {
    const Mesh mesh =
        checkedSweep({controlPointsAt(onGround({{0, 0}, {10, 0}, {10, 10}, {0, 10}})), Curve::Polyline, true},
                     oneSided(2, Join::Miter, Cap::Round))
            .mesh;
    EXPECT_NEAR(mesh.area(), 80, 1e-9);
    EXPECT_NEAR(uvAt(mesh, {0, 3})->y, 37, 1e-9);
}

TEST(Wall, IsAsTallAtCornersAndSkipsVerticalSegments) {
    const Stroke wall{.profile = Profile::Wall, .width = 2, .twoSided = false};
    const Mesh bent =
        checkedSweep({controlPointsAt(onGround({{0, 0}, {10, 0}, {10, 10}, {9, 5}}))}, wall).mesh;
    for (const Vertex& vertex : bent.vertices) EXPECT_EQ(std::abs(vertex.position.y), 1);
    EXPECT_NEAR(bent.area(), 2 * (20 + std::sqrt(26)), 1e-9);
    EXPECT_EQ(countPieces(bent), 1U);
    EXPECT_NEAR(checkedSweep({controlPointsAt({Vec3(0), {3, 0, 0}, {3, 5, 0}, {7, 5, 0}})}, wall).mesh.area(),
                14, 1e-9);
    EXPECT_THAT(checkedSweep({controlPointsAt({Vec3(0), {0, 5, 0}})}, wall).mesh.triangles, IsEmpty());
}

}  // namespace
}  // namespace ropewalk
