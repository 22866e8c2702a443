#include <set>
#include "geometry/sweep/tube_axis.h"
#include "geometry/sweeping.h"

namespace ropewalk {
namespace {

Stroke tubeOf(double width, int sides, std::optional<double> bendRadius = {}) {
    return {.profile = Profile::Tube, .width = width, .sides = sides, .bendRadius = bendRadius};
}

TEST(Tube, IsClosedAndHasTheWorkedVolume) {
    Stroke stroke = tubeOf(2, 8);
    const RopePath straight{controlPointsAt({Vec3(0), {10, 0, 0}})};
    const Mesh butt = checkedSweep(straight, stroke).mesh;
    EXPECT_TRUE(isWatertight(butt));
    EXPECT_NEAR(enclosedVolume(butt), 28.284, 5e-4);
    EXPECT_EQ(butt.triangles.size(), 32U);
    stroke.cap = Cap::Square;
    EXPECT_NEAR(enclosedVolume(checkedSweep(straight, stroke).mesh), 28.284 * 1.2, 1e-3);
    stroke.cap = Cap::Round;
    stroke.sides = 128;
    EXPECT_NEAR(enclosedVolume(checkedSweep(straight, stroke).mesh), pi * (10 + 4.0 / 3), 0.05);
}

TEST(Tube, HasSmoothNormalsAndOneSeam) {
    std::set<double> us;
    for (const Vertex& vertex :
         checkedSweep({controlPointsAt({Vec3(0), {10, 0, 0}})}, tubeOf(2, 4)).mesh.vertices) {
        if (vertex.normal.x != 0) continue;
        EXPECT_TRUE(isNear(vertex.normal, vertex.position * Vec3(0, 1, 1)));
        EXPECT_EQ(vertex.uv.y, vertex.position.x);
        us.insert(vertex.uv.x);
    }
    EXPECT_THAT(us, ElementsAre(0, 0.25, 0.5, 0.75, 1));
}

TEST(Tube, AnElbowIsACircularArcThatTakesAtMostHalfASpan) {
    const CentreLine line = traceCentreLine({controlPointsAt(onGround({{0, 0}, {10, 0}, {10, 6}}))}, 1);
    for (const auto& [asked, radius] : {std::pair(2.0, 2.0), {50, 3}}) {
        const TubeAxis spine = bendAxis(line, tubeOf(1, 12, asked));
        EXPECT_TRUE(isNear(spine.points[1].position, {10 - radius, 0, 0}));
        for (std::size_t i = 1; i + 1 < spine.points.size(); ++i) {
            EXPECT_NEAR(glm::distance(spine.points[i].position, Vec3(10 - radius, 0, radius)), radius, 1e-9);
        }
        EXPECT_THAT(spine.pinches, IsEmpty());
    }
}

TEST(Tube, TheKinkBetweenTwoCatenariesBecomesAnElbow) {
    const RopePath path{
        .points = controlPointsAt({Vec3(0), {10, 0, 0}, {18, 1, 4}}), .curve = Curve::Catenary, .slack = 0.2};
    const TubeAxis spine = bendAxis(traceCentreLine(path, 0.4), tubeOf(0.4, 12, 1));
    double tightest = 1e9;
    for (std::size_t i = 0; i + 1 < spine.points.size(); ++i) {
        const AxisPoint& a = spine.points[i];
        const AxisPoint& b = spine.points[i + 1];
        const double turn = angleBetween(a.arriving + a.leaving, b.arriving + b.leaving);
        EXPECT_LT(turn, 0.17);
        tightest = std::min(tightest, glm::distance(a.position, b.position) / turn);
    }
    EXPECT_NEAR(tightest, 1, 0.15);
}

TEST(Tube, ReportsAnElbowTighterThanItsRadius) {
    const RopePath corner{controlPointsAt(onGround({{0, 0}, {10, 0}, {10, 6}}))};
    const SweptMesh tightest = checkedSweep(corner, tubeOf(1, 12, 0.5));
    EXPECT_THAT(tightest.pinches, IsEmpty());
    EXPECT_TRUE(isWatertight(tightest.mesh));
    const SweptMesh cut = checkedSweep(corner, tubeOf(1, 12, 0.4));
    ASSERT_EQ(cut.pinches.size(), 1U);
    EXPECT_EQ(cut.pinches[0].position, Vec3(10, 0, 0));
    EXPECT_TRUE(isWatertight(
        checkedSweep({controlPointsAt(onGround({{0, 0}, {10, 0}, {0, 0}}))}, tubeOf(1, 12)).mesh));
}

TEST(Tube, DoesNotRollOnAFlatCurveThatPassesThroughTheVertical) {
    const RopePath loop{controlPointsAt({Vec3(0), {5, 0, 0}, {6, 4, 0}, {2, 6, 0}, {1, 9, 0}, {7, 10, 0}}),
                        Curve::Spline};
    int seen = 0;
    for (const Vertex& vertex : checkedSweep(loop, tubeOf(0.5, 4)).mesh.vertices) {
        if (vertex.uv.x != 0.25) continue;
        EXPECT_NEAR(vertex.position.z, -0.25, 1e-9);
        ++seen;
    }
    EXPECT_GT(seen, 30);
}

TEST(Tube, ALoopSpreadsItsLeftoverTwist) {
    for (Curve curve : {Curve::Polyline, Curve::Spline}) {
        const RopePath skew{controlPointsAt({Vec3(0), {10, 0, 0}, {10, 10, 0}, {10, 10, 10}, {0, 3, 10}}),
                            curve, true};
        const Mesh mesh = checkedSweep(skew, tubeOf(0.5, 16)).mesh;
        EXPECT_TRUE(isWatertight(mesh));
        // A twist taken all at once would wring a waist into the tube, and lose volume.
        const double section = 8 * 0.0625 * std::sin(pi / 8);
        EXPECT_NEAR(enclosedVolume(mesh) / (section * mesh.vertices.back().uv.y), 1, 0.005);
        for (const Triangle& triangle : mesh.triangles) {
            EXPECT_LT(angleBetween(mesh.vertices[triangle[0]].normal, mesh.vertices[triangle[2]].normal),
                      0.5);
        }
    }
}

TEST(Tube, ReachesTheTipOfAReversal) {
    for (bool closed : {false, true}) {
        RopePath path{controlPointsAt({{0, 0, 0}, {10, 0, 0}, {0, 0, 0}}), Curve::Polyline, closed};
        const Mesh mesh = checkedSweep(path, {Profile::Tube, RopePlane::XZ, 1}).mesh;
        EXPECT_NEAR(mesh.bounds().max.x, 10.5, 0.02);
        EXPECT_NEAR(mesh.bounds().min.x, closed ? -0.5 : 0, 0.02);
    }
}

}  // namespace
}  // namespace ropewalk
