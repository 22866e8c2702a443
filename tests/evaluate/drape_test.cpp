#include "evaluate/evaluator.h"
#include "support/models.h"

namespace ropewalk {
namespace {

class Draping : public testing::Test {
protected:
    const SweptLine& drape(const std::string& level, const std::string& ropeKeys) {
        scene = parsed(level + R"(, {"type": "rope", "name": "Rope", "drape": true, )" + ropeKeys + "}");
        evaluator = {};
        return sweep();
    }
    EvaluatedObject item(const std::string& name = "Rope") {
        return EvaluatedScene{scene, evaluator}[scene.find(name)];
    }
    const SweptLine& sweep(const std::string& name = "Rope") { return *item(name).sweep(); }

    /// The centre line's height where it passes this x.
    double heightAt(double x, const std::string& name = "Rope") {
        const CentreLine& line = sweep(name).line;
        for (std::size_t i = 0; i < line.segmentCount(); ++i) {
            const Vec3 from = line.stations[i].position;
            if (from.x <= x && x < from.x + line.segment(i).x)
                return from.y + line.segment(i).y * (x - from.x) / line.segment(i).x;
        }
        return NAN;
    }

    Sandbox box;
    Scene scene;
    Evaluator evaluator;
};

/// The length, seen from above, of the edges that only one triangle has. A crack would add to it.
double borderLength(const Mesh& mesh) {
    std::map<std::array<double, 4>, int> uses;
    for (const Triangle& triangle : mesh.triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3 a = mesh.vertices[triangle[i]].position;
            const Vec3 b = mesh.vertices[triangle[(i + 1) % 3]].position;
            ++uses[std::min(std::array{a.x, a.z, b.x, b.z}, {b.x, b.z, a.x, a.z})];
        }
    }
    double length = 0;
    for (const auto& [ends, count] : uses)
        length += count == 1 ? std::hypot(ends[0] - ends[2], ends[1] - ends[3]) : 0;
    return length;
}

std::string randomCourse(Random& random) {
    std::string points;
    for (const double x : {-14.0, -5.0, 5.0, 14.0})
        points += fmt::format("{}[{}, {}, {}]", points.empty() ? "" : ",", x, random.real(-3, 3),
                              random.real(-4, 4));
    return fmt::format(R"("curve": "{}", "points": [{}])", random.chance(0.5) ? "spline" : "polyline",
                       points);
}

TEST_F(Draping, ARoadIsNeverUnderRollingGroundNorThreeLiftsAboveIt) {
    forEachSeed(24, [&](Random& random) {
        const Hills hills(20, static_cast<int>(random.logarithmic(6, 90)), random.real(0.2, 1.5),
                          random.real(12, 30));
        const double lift = random.logarithmic(0.01, 0.1);
        constexpr std::array joins{"miter", "bevel", "round"};
        const Mesh mesh =
            drape(modelObject(box, miswound(hills.faces(), random)),
                  fmt::format(R"("two_sided": false, "lift": {}, "width": {}, "join": "{}", "cap": "{}", {})",
                              lift, random.logarithmic(0.2, 4), joins[random.index(3)],
                              random.chance(0.5) ? "butt" : "round", randomCourse(random)))
                .mesh;
        ASSERT_TRUE(isSound(mesh, unitY));
        for (const Triangle& triangle : mesh.triangles) {
            for (int sample = 0; sample < 12; ++sample) {
                const Vec3 weights(random.real(0, 1), random.real(0, 1),
                                   sample % 2 == 0 ? 0 : random.real(0, 1));
                Vec3 point(0);
                for (int i = 0; i < 3; ++i)
                    point += mesh.vertices[triangle[(i + sample / 2) % 3]].position * weights[i] /
                             glm::dot(weights, Vec3(1));
                const double gap = point.y - hills.heightAt(toPlane(Plane::XZ, point));
                ASSERT_TRUE(gap > 0 && gap < 3 * lift) << gap / lift << " lifts at " << point;
            }
        }
        Object flat = *scene.find("Rope");
        std::get<Rope>(flat.shape).drape = false;
        scene.replace(flat);
        if (sweep().pinches.empty()) {
            EXPECT_NEAR(borderLength(mesh), borderLength(sweep().mesh), 1e-6);
        }
    });
}

TEST_F(Draping, SoIsACablesUnderside) {
    forEachSeed(24, [&](Random& random) {
        const Hills hills(20, static_cast<int>(random.logarithmic(6, 90)), random.real(0.2, 1.5),
                          random.real(12, 30));
        const double radius = random.logarithmic(0.01, 0.15);
        const SweptLine& cable =
            drape(modelObject(box, miswound(hills.faces(), random)),
                  fmt::format(R"("profile": "tube", "width": {}, {})", 2 * radius, randomCourse(random)));
        ASSERT_TRUE(isSound(cable.mesh));
        for (const Vertex& vertex : cable.mesh.vertices)
            ASSERT_GT(vertex.position.y, hills.heightAt(toPlane(Plane::XZ, vertex.position)));
        for (std::size_t i = 0; i < cable.line.segmentCount(); ++i) {
            for (double share = 0; share < 1; share += 0.1) {
                const Vec3 centre = cable.line.stations[i].position + cable.line.segment(i) * share;
                const double height = centre.y - hills.heightAt(toPlane(Plane::XZ, centre));
                ASSERT_TRUE(height > radius && height < 1.3 * radius + 3 * 0.02)
                    << height << " at " << centre;
            }
        }
    });
}

TEST_F(Draping, FlatGroundNeedsFewTrianglesHoweverManyItHas) {
    const SweptLine& road = drape(modelObject(box, Hills(20, 60, 0, 1).faces()),
                                  R"("width": 4, "two_sided": false, "points": [[-16,3,0], [16,-3,0]])");
    EXPECT_EQ(road.mesh.triangles.size(), 16U);
    EXPECT_TRUE(isNear(road.bounds.min, {-16, 0.02, -2}));
    EXPECT_TRUE(isNear(road.bounds.max, {16, 0.02, 2}));
}

TEST_F(Draping, ItTakesTheSurfaceNearestInHeightAndItsOwnCurveOverAGap) {
    const std::string level =
        modelObject(box, block({{-9, -1, -3}, {-2, 0, 3}}) + block({{2, -1, -3}, {9, 0, 3}}) +
                             block({{4, 3, -3}, {7, 3.2, 3}}));
    for (const char* profile :
         {R"("width": 1)", R"("profile": "tube", "width": 0.002)", R"("profile": "wall", "width": 0.002)"}) {
        drape(level, fmt::format(R"({}, "points": [[-8,0.5,0], [8,0.5,0]])", profile));
        EXPECT_NEAR(heightAt(-5), 0.02, 0.002);
        EXPECT_NEAR(heightAt(0), 0.5, 1e-9) << "over the gap";
        EXPECT_NEAR(heightAt(5), 0.02, 0.002) << "under the bridge";
        EXPECT_LT(sweep().bounds.max.y, 0.51);
        drape(level, fmt::format(R"({}, "points": [[4.5,2.9,0], [6.5,2.9,0]])", profile));
        EXPECT_NEAR(sweep().bounds.min.y, 3.22, 1e-4) << "on the bridge, and not inside it";
    }
}

TEST_F(Draping, ItLiesOnABlockAndNotInItWhateverElseTheFileHolds) {
    const std::string rope = R"("width": 1, "points": [[-2,0.5,0], [2,0.5,0]])";
    Faces inverted = block({{-3, -1, -3}, {3, 1, 3}});
    for (Face& face : inverted) std::swap(face.corners[0], face.corners[1]);
    const Faces stray{{{Vec3(20, 0, 0), Vec3(21, 0, 0), Vec3(20, 0, 1)}}};
    EXPECT_NEAR(drape(modelObject(box, block({{-3, -1, -3}, {3, 3, 3}}) + stray), rope).bounds.min.y, 3.02,
                1e-6);
    EXPECT_NEAR(drape(modelObject(box, inverted + block({{20, 0, 0}, {40, 20, 20}})), rope).bounds.min.y,
                1.02, 1e-6);
    const Faces floorTurnedDown = quad({-9, 0, -9}, {9, 0, -9}, {9, 0, 9}, {-9, 0, 9});
    EXPECT_NEAR(drape(modelObject(box, floorTurnedDown + floorAt(3, 9)), rope).bounds.max.y, 0.02, 1e-6);
}

TEST_F(Draping, AWideRoadFollowsItsCurveOverANarrowGap) {
    const Mesh& mesh =
        drape(modelObject(box, block({{-30, -1, -9}, {1, 0, 9}}) + block({{2, -1, -9}, {30, 0, 9}})),
              R"("width": 8, "points": [[-24,2,0], [24,2,0]])")
            .mesh;
    for (const double z : {-3.5, 0.3, 2.0}) {
        double height = NAN;
        TriangleSoup(viewOf(mesh)).castRay({1.5, 0, z}, unitY, 0, unreachable, [&](const auto& crossing) {
            height = crossing.t;
        });
        EXPECT_NEAR(height, 2, 1e-5) << z;
    }
}

TEST_F(Draping, ACableClearsTheWallsOfWhatItCrosses) {
    const Bounds crate{{-1, 0, -1}, {1, 1, 1}};
    const std::string floor =
        R"({"type": "polygon", "name": "Floor", "solid": true, "offset": -1, "rings": [[[-9,-9], [9,-9], [9,9], [-9,9]]]}, )";
    for (
        const std::string& level :
        {modelObject(box, block(crate)),
         std::string(
             R"({"type": "polygon", "name": "Crate", "solid": true, "rings": [[[-1,-1], [1,-1], [1,1], [-1,1]]]})")}) {
        const SweptLine& cable =
            drape(floor + level, R"("profile": "tube", "width": 0.08, "points": [[-4,0.8,0], [4,0.8,0.5]])");
        for (const Vertex& vertex : cable.mesh.vertices)
            ASSERT_FALSE(crate.contains(vertex.position)) << vertex.position;
        EXPECT_NEAR(heightAt(0), 1.06, 1e-6);
        EXPECT_NEAR(heightAt(-1.2), 0.06, 1e-6);
        EXPECT_NEAR(heightAt(1.2), 0.06, 1e-6);
        EXPECT_THAT(item().problems(), IsEmpty());
    }
}

TEST_F(Draping, AnUprightRibbonLiesOnTheSolidsOfA2dLevel) {
    drape(
        R"({"type": "polygon", "name": "Hill", "plane": "xy", "solid": true, "rings": [[[-5,-1], [5,-1], [5,0], [2,0], [0,2], [-2,0], [-5,0]]]})",
        R"("plane": "xy", "width": 0.2, "points": [[-4,0,0], [4,0,0]])");
    EXPECT_NEAR(heightAt(-3.99), 0.12, 1e-3);
    EXPECT_NEAR(heightAt(1), 1 + 0.02 + 0.1 * std::sqrt(2), 1e-3);
    EXPECT_EQ(sweep().bounds.size().z, 0);
}

TEST_F(Draping, ItFollowsTheTerrainAndSoDoesAllThatDependsOnIt) {
    drape(modelObject(box, floorAt(1, 9)) + R"(,
          {"type": "rope", "name": "Cable", "drape": true, "profile": "tube", "width": 0.1, "points": [[-2,9,0], [2,9,0]]},
          {"type": "rope", "name": "Toss", "curve": "parabola", "points": [[-8,9,0], [0.5,-9,0]]},
          {"type": "polygon", "name": "Far", "solid": true, "rings": [[[50,0], [51,0], [51,1]]]})",
          R"("solid": true, "width": 12, "points": [[0,0,-5], [0,0,5]])");
    const auto expectLevel = [&](double height) {
        const EvaluatedScene evaluated{scene, evaluator};
        EXPECT_NEAR(heightAt(0, "Cable"), height + 0.02 + 0.07, 1e-5) << "a cable lies on a solid road";
        const Flight& flight = item("Toss").flights()[0];
        EXPECT_EQ(flight.hit.value().solid, scene.find("Rope")->id);
        EXPECT_NEAR(flight.hit->position.y, height + 0.02, 1e-5);
        const Vec3 onCable(1, height + 0.09, 0);
        EXPECT_THAT(evaluated.drawn().overlapping({onCable, onCable}),
                    testing::Contains(scene.find("Cable")));
    };
    const auto change = [&](const std::string& name, const std::function<void(Shape&)>& edit) {
        Object object = *scene.find(name);
        edit(object.shape);
        scene.replace(object);
    };
    expectLevel(1);
    change("Level", [](Shape& shape) { std::get<Model>(shape).position.y = 2; });
    expectLevel(3);
    box.write("level.obj", objText(floorAt(-0.25, 9)));
    evaluator.models.read(evaluator.models.outdated());
    expectLevel(1.75);

    const auto before = item("Cable").sharedSweep();
    change("Far", [](Shape& shape) { std::get<Polygon>(shape).height = 5; });
    EXPECT_EQ(item("Cable").sharedSweep(), before) << "a solid elsewhere changes nothing";
    change("Level", [](Shape& shape) { std::get<Model>(shape).solid = false; });
    EXPECT_EQ(sweep().bounds.max.y, 0);
}

TEST_F(Draping, TooFineALiftStopsAtTheLimitAndSaysSo) {
    drape(modelObject(box, Hills(100, 150, 3, 5).faces()),
          R"("lift": 0, "width": 8, "two_sided": false, "points": [[-95,0,0], [95,0,7]])");
    EXPECT_LE(sweep().mesh.triangles.size(), 250'000U);
    ASSERT_THAT(item().problems(), testing::SizeIs(1));
    EXPECT_THAT(item().problems()[0].sentence, HasSubstr("Raise its lift"));
}

TEST_F(Draping, ARoadWithKerbsLeansWithTheHillsideAndAFenceDoesNot) {
    const Hills hills(30, 60, 2, 40);
    const std::string level = modelObject(box, hills.faces());
    const std::string course =
        R"("profile": "section", "curve": "spline", "points": [[-20,0,-9], [0,0,6], [20,0,2]], )";
    const SweptLine& road =
        drape(level, course + R"("width": 3, "section": [[-0.5,0], [0.5,0], [0.5,0.03], [-0.5,0.03]])");
    EXPECT_TRUE(isSound(road.mesh));
    EXPECT_THAT(road.pinches, IsEmpty());
    double steepest = 0;
    for (const Station& station : road.line.stations) steepest = std::max(steepest, std::abs(station.bank));
    EXPECT_GT(steepest, 0.1) << "the course must cross a slope";
    for (const Vertex& vertex : road.mesh.vertices) {
        const double gap = vertex.position.y - hills.heightAt(toPlane(Plane::XZ, vertex.position));
        ASSERT_THAT(gap, testing::AllOf(testing::Gt(0), testing::Lt(0.22))) << vertex.position;
    }
    EXPECT_FALSE(
        drape(level, course + R"("width": 1, "section": [[-0.1,0.6], [0.1,0.6], [0.1,0.7], [-0.1,0.7]])")
            .line.isBanked());
}

TEST_F(Draping, ARoadIsRaisedOutOfAHollowButComesDownToItAtItsEnds) {
    const SweptLine& road = drape(
        modelObject(box, quad({-20, 0.6, -9}, {-20, 0, 0}, {20, 0, 0}, {20, 0.6, -9}) +
                             quad({-20, 0, 0}, {-20, 0.6, 9}, {20, 1, 9}, {20, 0, 0})),
        R"("profile": "section", "width": 3, "section": [[-0.5,-0.02], [0.5,-0.02], [0.5,0], [-0.5,0]], "points": [[-8,0,0], [8,0,0]])");
    const std::vector<Station>& stations = road.line.stations;
    EXPECT_GT(stations[stations.size() / 2].position.y, 0.13);
    EXPECT_LT(std::max(stations.front().position.y, stations.back().position.y), 0.073)
        << "the most that a capsule of radius 0.25 climbs at 45°";
}

TEST_F(Draping, ARoadsBaseIsPartlyBuried) {
    const SweptLine& road = drape(modelObject(box, floorAt(1, 20)), R"("profile": "section", "width": 3,
        "section": [[-0.5,-0.02], [0.5,-0.02], [0.5,0], [-0.5,0]], "points": [[-8,1,0], [8,1,0]])");
    EXPECT_LT(road.bounds.min.y, 1);
    EXPECT_THAT(road.bounds.max.y, testing::AllOf(testing::Gt(1.02), testing::Lt(1.05)));
}

TEST_F(Draping, ARoadThatOverhangsACliffStaysLevel) {
    const SweptLine& road = drape(
        modelObject(box, floorAt(0, 20) + block({{-10, 0, -5}, {10, 2, 1}})),
        R"("profile": "section", "width": 3, "section": [[-0.5,0], [0.5,0], [0,0.03]], "points": [[-8,2,0], [8,2,0]])");
    EXPECT_FALSE(road.line.isBanked());
    EXPECT_NEAR(heightAt(0), 2.02, 1e-6);
}

}  // namespace
}  // namespace ropewalk
