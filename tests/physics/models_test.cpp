#include "support/models.h"
#include "physics/simulation.h"

namespace ropewalk {
namespace {

class OnModels : public testing::Test {
protected:
    void load(const std::string& objects) {
        scene = parsed(objects);
        scene.settings.ground = false;
        evaluator = {};
        simulation = {};
        simulation.update({scene, evaluator});
    }
    void load(const Faces& faces, const std::string& ropeKeys) {
        load(modelObject(box, faces) +
             R"(, {"type": "rope", "name": "Rope", "curve": "simulated", "profile": "tube", )" + ropeKeys +
             "}");
    }
    RopeSolver& rope() { return *simulation.solverOf(scene.find("Rope")->id); }
    Bounds reach() {
        Bounds all;
        for (const Vec3 node : rope().nodes()) all.add(node);
        return all;
    }
    bool passesThrough(const Faces& faces) {
        const std::vector<Vec3>& nodes = rope().nodes();
        for (std::size_t i = 1; i < nodes.size(); ++i) {
            for (const Face& face : faces) {
                if (const auto t = face.crossing(nodes[i - 1], nodes[i] - nodes[i - 1]);
                    t && *t > 1e-4 && *t < 1 - 1e-4)
                    return true;
            }
        }
        return false;
    }
    std::string problemOf(const Scene& posed) {
        const auto problem = EvaluatedScene{posed, evaluator}[posed.find("Rope")].penetration();
        return problem ? problem->sentence : "";
    }
    std::optional<std::pair<std::string, Vec3>> hitOf(const std::string& name) {
        const Flight flight = EvaluatedScene{scene, evaluator}[scene.find(name)].flights()[0];
        if (!flight.hit) return {};
        return {{scene.find(flight.hit->solid)->name, flight.hit->position}};
    }

    Sandbox box;
    Scene scene;
    Evaluator evaluator;
    Simulation simulation;
};

const std::string prism =
    R"({"type": "polygon", "name": "Level", "solid": true, "height": 2, "rings": [[[-1,-2], [1,-2], [1,2], [-1,2]]]})";
const Bounds prismBox{{-1, 0, -2}, {1, 2, 2}};

TEST_F(OnModels, ARopeRestsOnAModelAsOnThePrismOfTheSameShape) {
    const std::string keys = R"("width": 0.1, "slack": 0.12, "points": [[-4,2.5,0], [4,2.5,0]])";
    load(prism + R"(, {"type": "rope", "name": "Rope", "curve": "simulated", "profile": "tube", )" + keys +
         "}");
    simulation.settle();
    const double lowest = reach().min.y;
    Random random(3);
    load(miswound(block(prismBox), random), keys);
    EXPECT_THAT(problemOf(scene), HasSubstr(R"(passes through "Level")"));
    simulation.settle();
    EXPECT_TRUE(simulation.atRest());
    EXPECT_LT(std::abs(rope().stretch()), 1e-3);
    EXPECT_NEAR(rope().nodes()[16].y, 2.05, 0.02);
    EXPECT_NEAR(reach().min.y, lowest, 0.1);
    EXPECT_EQ(problemOf(simulation.posed()), "");
}

TEST_F(OnModels, NoRopePassesThroughThinOpenMiswoundSheets) {
    forEachSeed(20, [&](Random& random) {
        const double ridge = random.real(1.5, 3);
        const double eave = ridge - random.real(0, 1);
        const Faces faces =
            miswound(Hills(12, random.whole(2, 24), random.real(0, 0.4), 9).faces() +
                         quad({-1.5, eave, -6}, {-1.5, eave, 6}, {0, ridge, 6}, {0, ridge, -6}) +
                         quad({1.5, eave, -6}, {0, ridge, -6}, {0, ridge, 6}, {1.5, eave, 6}),
                     random);
        load(faces,
             fmt::format(R"("width": {}, "slack": {}, "free_end": {}, "points": [[-5,{},{}], [5,{},{}]])",
                         random.logarithmic(0.005, 0.2), random.real(0.1, 0.6), random.chance(0.3),
                         ridge + random.real(0.1, 3), random.real(-1, 1), ridge + 1, random.real(-1, 1)));
        for (int step = 0; step < 150; ++step) {
            simulation.step();
            ASSERT_FALSE(step % 10 == 0 && passesThrough(faces)) << "step " << step;
        }
        EXPECT_LT(rope().stretch(), 0.01);
        EXPECT_EQ(problemOf(simulation.posed()), "");
    });
}

TEST_F(OnModels, AHandCannotPullARopeThroughASheet) {
    const Faces wall = quad({0, -9, -9}, {0, 9, -9}, {0, 9, 9}, {0, -9, 9});
    load(wall, R"("width": 0.01, "slack": 1, "points": [[-1,2,-2], [-1,2,2]])");
    rope().hold(16, {30, 1, 0});
    simulation.run(1.5);
    EXPECT_NEAR(reach().max.x, 0, 0.01);
    EXPECT_LT(reach().max.x, 0);
}

TEST_F(OnModels, ARopeSlidesDownAFinelyDividedSlopeAsDownAPlainOne) {
    std::vector<double> slid;
    for (const int cells : {1, 60}) {
        Faces slope = Hills(6, cells, 0, 1).faces();
        for (Face& face : slope) {
            for (Vec3& corner : face.corners) corner.y = -corner.z;
        }
        load(slope, R"("width": 0.04, "slack": 0.01, "free_end": true, "points": [[-2,0.03,0], [2,0.03,0]])");
        simulation.run(1);
        slid.push_back(rope().nodes().back().z);
    }
    EXPECT_GT(slid[0], 0.5);
    EXPECT_NEAR(slid[1], slid[0], 0.1 * slid[0]);
}

TEST_F(OnModels, APinMayBeOnAFaceOrBuriedInAPost) {
    Faces ground = floorAt(0, 9);
    for (Face& face : ground) std::swap(face.corners[0], face.corners[1]);
    load(ground, R"("width": 0.06, "points": [[-3,0,0], [3,0,0]])");
    EXPECT_THAT(problemOf(scene), HasSubstr("passes through"));
    simulation.settle();
    EXPECT_EQ(reach().min.y, 0) << "it lies on the ground, though that faces down";
    EXPECT_EQ(problemOf(simulation.posed()), "");

    Random random(2);
    const Faces post = block({{-3.1, 0, -0.1}, {-2.9, 5, 0.1}});
    for (const Faces& around : {post, miswound(post, random), block({{-4, 0, -1}, {-2, 5, 1}})}) {
        load(around + block({{3, 0, -3}, {9, 5, 3}}), R"("width": 0.02, "points": [[-3,4,0], [3,4,0]])");
        EXPECT_EQ(problemOf(scene), "");
        simulation.settle();
        EXPECT_LT(rope().stretch(), 1e-3);
        EXPECT_NEAR(reach().min.y, Catenary({-3, 4, 0}, {3, 4, 0}, 0.1).lowest().y, 0.05);
        EXPECT_EQ(problemOf(simulation.posed()), "");
    }
}

TEST_F(OnModels, APinMayBeBuriedInAPostAndItsBracketAtOnce) {
    const Bounds post{{-3.1, 0, -0.1}, {-2.9, 5, 0.1}};
    const Bounds bracket{{-3.05, 3.9, -0.05}, {-2.75, 4.1, 0.05}};
    const std::string keys = R"("width": 0.02, "points": [[-3,4,0], [3,4,0]])";
    load(block(post) + block(bracket), keys);
    const CollisionWorld& world = EvaluatedScene{scene, evaluator}.collisionWorld();
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const Vec3 point(random.real(-3.2, -2.6), random.real(3.8, 4.2), random.real(-0.2, 0.2));
        ASSERT_EQ(world.isInside(point), post.contains(point) || bracket.contains(point)) << point;
    }
    EXPECT_EQ(problemOf(scene), "");
    simulation.settle();
    EXPECT_EQ(problemOf(simulation.posed()), "");
    const double lowest = reach().min.y;
    load(block(bracket), keys);
    simulation.settle();
    EXPECT_NEAR(lowest, reach().min.y, 1e-3) << "it hangs as from the bracket alone";
}

/// A roof that slopes down along z, on its house. Its top is at y = 3 - 0.6 z, and its gable's edge at x = 0.
Faces houseWithARoof() {
    Faces faces = block({{-6, -3, -2}, {-0.25, 2.85, 2}}) + block({{-6, 2.85, -2.3}, {0, 3, 2.3}});
    for (Face& face : faces) {
        for (Vec3& corner : face.corners) corner.y -= 0.6 * corner.z;
    }
    return faces;
}

TEST_F(OnModels, ARopeThatIsPinnedNearARoofsEdgeSwaysWithoutShivering) {
    for (int centimetres = 20; centimetres <= 40; centimetres += 2) {
        load(houseWithARoof(),
             fmt::format(R"("width": 0.21, "mass": 16, "slack": 0.015, "points": [[{},3,0], [5.5,2.8,-2.2]])",
                         -0.01 * centimetres));
        scene.settings.wind = {2.8, 0, 7.5};
        scene.settings.gust = 0.8;
        simulation.update({scene, evaluator});
        simulation.settle({}, 3);
        simulation.run(1);
        double hardest = 0;
        Vec3 lastMove(0);
        for (int step = 0; step < 120; ++step) {
            const Vec3 before = rope().nodes()[3];
            simulation.step();
            const Vec3 move = rope().nodes()[3] - before;
            if (step > 0) hardest = std::max(hardest, glm::distance(move, lastMove));
            lastMove = move;
        }
        EXPECT_LT(hardest / std::pow(RopeSolver::stepSeconds, 2), 9.81)
            << "a breeze moves it more gently than a fall does, pinned " << centimetres
            << " cm from the edge";
    }
}

TEST_F(OnModels, APinJustUnderARoofHoldsARopeAsOneOnItDoes) {
    for (const double x : {-0.3, -0.45, -0.7}) {
        std::vector<Vec3> middles;
        for (const double y : {3.0, 2.998}) {
            load(houseWithARoof(),
                 fmt::format(R"("width": 0.1, "slack": 0.03, "points": [[{},{},0], [5.5,2.8,-2.2]])", x, y));
            simulation.settle({}, 10);
            EXPECT_LT(rope().stretch(), 1e-3) << x << ", " << y;
            EXPECT_EQ(problemOf(simulation.posed()), "") << x << ", " << y;
            middles.push_back(rope().nodes()[16]);
        }
        EXPECT_TRUE(isNear(middles[1], middles[0], 0.05)) << x;
    }
}

TEST_F(OnModels, OnlyARopeThatIsStretchedAndHemmedInJams) {
    const Faces table = block({{-3, -9, -50}, {3, 0, 50}});
    const Faces rails = block({{-3, 0, -50}, {3, 0.2, -0.06}}) + block({{-3, 0, 0.06}, {3, 0.2, 50}});
    const auto keys = [](double slack) {
        return fmt::format(R"("width": 0.1, "slack": {}, "points": [[-3.2,-0.6,0], [3.2,-0.6,0]])", slack);
    };
    load(table, keys(0));
    simulation.run(1);
    ASSERT_GT(rope().stretch(), 0.02);
    EXPECT_THAT(simulation.jamWarnings(), IsEmpty()) << "it is only too short";

    load(table + rails, keys(0.25));
    simulation.run(1);
    EXPECT_LT(rope().stretch(), 1e-3);
    EXPECT_THAT(simulation.jamWarnings(), IsEmpty()) << "it only lies in a groove";

    load(table + rails, keys(0));
    EXPECT_THAT(simulation.jamWarnings(), testing::ElementsAre(HasSubstr(R"("Rope" is jammed in a model)")));
    const std::vector<Vec3> jammed = rope().nodes();
    simulation.settle();
    EXPECT_TRUE(simulation.atRest());
    EXPECT_EQ(rope().nodes(), jammed);
    EXPECT_FALSE(passesThrough(table));

    // A pin that is lifted over the edge gives it the length that it lacked.
    rope().hold(0, {-3.1, 0.1, 0});
    simulation.run(2);
    rope().hold(jammed.size() - 1, {3.1, 0.1, 0});
    simulation.run(2);
    rope().letGo();
    simulation.run(1);
    EXPECT_THAT(simulation.jamWarnings(), IsEmpty());
    EXPECT_LT(rope().stretch(), 0.01);
}

TEST_F(OnModels, AThickRopeThatIsSqueezedByItsOwnSlackDoesNotJam) {
    const auto at = [](int column, int row) {
        const double x = column * 0.1 - 6;
        const double z = row * 0.1 - 6;
        return Vec3(
            x, 2 + 1.2 * std::sin(0.9 * x) * std::cos(0.7 * z) + 0.08 * std::sin(7 * x) * std::sin(6 * z), z);
    };
    Faces bumps;
    for (int i = 0; i < 120; ++i) {
        for (int j = 0; j < 120; ++j) {
            bumps.push_back({{at(i, j), at(i, j + 1), at(i + 1, j + 1)}});
            bumps.push_back({{at(i, j), at(i + 1, j + 1), at(i + 1, j)}});
        }
    }
    load(bumps,
         R"("width": 0.3, "slack": 0.3, "points": [[4.56034,3.02315,4.47827], [-4.08415,2.32211,-1.38943]])");
    simulation.run(1);
    EXPECT_THAT(simulation.jamWarnings(), IsEmpty());
    EXPECT_LT(std::abs(rope().stretch()), 0.01);
}

TEST_F(OnModels, ARopeHangsOverASolidRopeAndFallsThroughAnyOther) {
    for (const bool solid : {true, false}) {
        load(fmt::format(
            R"({{"type": "rope", "name": "Bar", "solid": {}, "profile": "tube", "width": 0.4, "points": [[0,2,-3], [0,2,3]]}},
                            {{"type": "rope", "name": "Rope", "solid": true, "curve": "simulated", "profile": "tube", "width": 0.1, "slack": 0.03,
                              "free_end": true, "points": [[-1,3,0], [5,3,0]]}})",
            solid));
        simulation.settle();
        EXPECT_EQ(rope().nodes().back().x > 0, solid) << rope().nodes().back();
        EXPECT_LT(rope().stretch(), 1e-3);
    }
}

TEST_F(OnModels, AThrowHitsAModelWhereItHitsThePrismOfTheSameShape) {
    int hits = 0;
    forEachSeed(150, [&](Random& random) {
        const Vec3 start = Vec3(-4, 1, 0) + random.inCube(2);
        const Vec3 end = Vec3(2, 1, 0) + random.inCube(3);
        const std::string arc = fmt::format(
            R"(, {{"type": "rope", "name": "Arc", "solid": true, "curve": "parabola", "focal": {}, "points": [[{},{},{}], [{},{},{}]]}})",
            random.logarithmic(1, 50) * (random.chance(0.2) ? -1 : 1), start.x, start.y, start.z, end.x,
            end.y, end.z);
        load(prism + arc);
        const auto expected = hitOf("Arc");
        load(modelObject(box, miswound(block({{-1, 0, -0.5}, {1, 1, 0.5}}), random),
                         R"(, "angle": 90, "scale": 2)") +
             arc);
        const auto found = hitOf("Arc");
        ASSERT_EQ(found.has_value(), expected.has_value());
        if (!found) return;
        EXPECT_EQ(found->first, "Level");
        EXPECT_TRUE(isNear(found->second, expected->second, 1e-7));
        ++hits;
    });
    EXPECT_GT(hits, 0);
}

TEST_F(OnModels, AThrowFromAFaceToAFaceLandsOnItsEndAndMissesWhatIsNotSolid) {
    const std::string arc =
        R"(, {"type": "rope", "name": "Arc", "curve": "parabola", "points": [[-3,0.3,1], [4,0.3,2]]})";
    load(modelObject(box, floorAt(0.3, 9)) + arc);
    EXPECT_FALSE((EvaluatedScene{scene, evaluator}[scene.find("Arc")].flights()[0].blocked()));
    EXPECT_TRUE(isNear(hitOf("Arc").value().second, {4, 0.3, 2}));
    load(modelObject(box, floorAt(1, 9), R"(, "solid": false)") + arc);
    EXPECT_FALSE(hitOf("Arc"));
}

}  // namespace
}  // namespace ropewalk
