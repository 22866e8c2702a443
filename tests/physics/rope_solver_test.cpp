#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "evaluate/kinds/kind_evaluator.h"
#include "geometry/curves/catenary.h"
#include "geometry/predicates.h"
#include "physics/simulation.h"
#include "scene/file/scene_file.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

class Simulated : public testing::Test {
protected:
    Scene scene;
    Simulation simulation;

    /// A thin tube, before any other objects.
    RopeSolver& start(const std::string& keys, const std::string& others = "", bool ground = false) {
        scene = parsed(R"({"type": "rope", "curve": "simulated", "profile": "tube", "width": 0.04, )" + keys +
                       "}" + others);
        scene.settings.ground = ground;
        return restart();
    }
    RopeSolver& restart() {
        Evaluator evaluator;
        simulation = {};
        simulation.update({scene, evaluator});
        return *simulation.solverOf(1);
    }
    static double lowest(const RopeSolver& rope) { return std::ranges::min(rope.nodes(), {}, &Vec3::y).y; }

    /// By the exact predicates, with points along each link for the prisms.
    AssertionResult touchesNothing(const std::vector<Vec3>& nodes) const {
        for (std::size_t i = 0; i + 1 < nodes.size(); ++i) {
            if (scene.settings.ground && nodes[i + 1].y < 0)
                return testing::AssertionFailure() << "under the ground at " << nodes[i + 1];
            for (const ObjectPtr& object : scene.objects) {
                const auto* polygon = object->as<Polygon>();
                if (polygon == nullptr) continue;
                bool met = false;
                for (int part = 0; part <= 4; ++part) {
                    const Vec3 place = glm::mix(nodes[i], nodes[i + 1], part / 4.0);
                    const bool level = !polygon->isPrism() || (place.y > polygon->offset &&
                                                               place.y < polygon->offset + polygon->height);
                    met = met ||
                          (level && locateByScan(polygon->outline.vertices, toPlane(polygon->plane, place)) ==
                                        Containment::Inside);
                }
                const Vec2 a(nodes[i]);
                const Vec2 b(nodes[i + 1]);
                forEachEdge(polygon->isPrism() ? Rings() : polygon->outline.vertices, [&](Vec2 c, Vec2 d) {
                    met = met || (orientation(a, b, c) * orientation(a, b, d) < 0 &&
                                  orientation(c, d, a) * orientation(c, d, b) < 0);
                });
                if (met)
                    return testing::AssertionFailure()
                           << "link " << i << " is in " << object->name << " at " << nodes[i];
            }
        }
        return testing::AssertionSuccess();
    }
};

const std::string dropped =
    R"("points": [[0,0,0], [10,0,0]], "slack": 0, "segments": 100, "free_end": true, "damping": 0)";
const std::string crate =
    R"(, {"type": "polygon", "name": "Crate", "solid": true, "rings": [[[-0.5,-0.5], [0.5,-0.5], [0.5,0.5], [-0.5,0.5]]]})";

TEST_F(Simulated, ADroppedRopeHardlyStretchesAndNeverGainsEnergy) {
    for (const auto& [keys, most] : {std::pair("", 1e-3),
                                     {R"(, "end_mass": 10)", 1e-2},
                                     {R"(, "stiffness": 0.4)", 1e-3},
                                     {R"(, "end_mass": 1e7)", 1e-2}}) {
        RopeSolver& rope = start(dropped + keys);
        double peak = 0;
        double deepest = 0;
        for (int i = 0; i < 360; ++i) {
            const double before = rope.energy();
            rope.step();
            peak = std::max(peak, std::abs(rope.stretch()));
            deepest = std::min(deepest, lowest(rope));
            ASSERT_LE(rope.energy(), before + 1e-12 * (1 + std::abs(before))) << keys << " at step " << i;
        }
        EXPECT_LE(peak, most) << keys;
        EXPECT_LT(deepest, -9.8) << keys;
    }
}

TEST_F(Simulated, ItSettlesToTheCatenaryWhateverTheFrameRate) {
    std::vector<std::vector<Vec3>> results;
    for (const int frames : {24, 60, 144}) {
        RopeSolver& rope = start(R"("points": [[0,0,0], [8,3,4]], "slack": 0.3)");
        rope.hold(8, {2, 2, -1});
        simulation.run(1);
        rope.letGo();
        for (int i = 0; i < 60 * frames; ++i) simulation.advance(1.0 / frames);
        EXPECT_TRUE(rope.atRest());
        const Catenary chain({0, 0, 0}, {8, 3, 4}, 0.3);
        for (int i = 0; i <= 32; ++i)
            EXPECT_TRUE(isNear(rope.nodes()[i], chain.at(chain.length() * i / 32), 0.005 * chain.length()));
        results.push_back(rope.nodes());
    }
    EXPECT_EQ(results[0], results[1]);
    EXPECT_EQ(results[0], results[2]);
}

TEST_F(Simulated, AFrameOfTwoSecondsChangesNoSag) {
    const RopeSolver& rope = start(R"("points": [[0,0,0], [10,0,0]], "slack": 0.2, "segments": 100)");
    EXPECT_NEAR(lowest(rope), -2.923, 1e-3);
    simulation.advance(2);
    EXPECT_NEAR(lowest(rope), -2.923, 1e-3);
    EXPECT_LE(simulation.seconds(), 0.11);
}

TEST_F(Simulated, AHeavyWeightSwingsAsAPendulum) {
    RopeSolver& rope = start(
        R"("points": [[0,0,0], [0.3,-3,0]], "slack": 0, "free_end": true, "mass": 0.01, "end_mass": 10, "damping": 0)");
    std::vector<double> crossings;
    for (double before = 1; crossings.size() < 7; before = rope.nodes().back().x) {
        simulation.step();
        if (before * rope.nodes().back().x < 0) crossings.push_back(simulation.seconds());
        ASSERT_LT(simulation.seconds(), 20);
    }
    EXPECT_NEAR((crossings[6] - crossings[0]) / 3 / (2 * pi * std::sqrt(std::hypot(0.3, 3) / 9.81)), 1, 0.02);
    EXPECT_NEAR(rope.tension(0), 98.2, 2);
}

TEST_F(Simulated, StiffnessOpensIt) {
    const RopeSolver& stiff = start(R"("points": [[0,0,0], [1,0,0]], "slack": 4, "stiffness": 1)");
    simulation.settle();
    EXPECT_GT(std::ranges::max(stiff.nodes(), {}, &Vec3::x).x, 1.1)
        << "a limp one would hang between its pins";
}

TEST_F(Simulated, PulledBeyondItsLengthItGoesStraightAndKeepsThatLength) {
    RopeSolver& rope = start(R"("points": [[0,0,0], [5,0,0]], "slack": 0.2)");
    rope.hold(32, {4, 1, 0});
    simulation.run(1);
    EXPECT_FALSE(rope.pulledBeyondLength());
    rope.letGo();
    simulation.run(1);
    EXPECT_EQ(rope.posed().path.position(1), Vec3(4, 1, 0));
    EXPECT_NEAR(rope.posed().path.restLength(0), 6, 1e-6);
    rope.hold(32, {300, 0, 0});
    simulation.run(3);
    EXPECT_TRUE(rope.pulledBeyondLength());
    EXPECT_LT(rope.stretch(), 1e-3);
    EXPECT_TRUE(isNear(rope.nodes()[16], {3, 0, 0}, 0.03));
}

TEST_F(Simulated, ACableComesToRestOnACrateAndStays) {
    for (const char* points : {"[[-2,2,0], [2,2,0]]", "[[-2,0,0.1], [2,0,0.2]]", "[[-2,0.5,0], [2,0.5,0]]"}) {
        SCOPED_TRACE(points);
        RopeSolver& rope =
            start(fmt::format(R"("points": {}, "slack": 0.35, "segments": 48)", points), crate, true);
        for (int i = 0; i < 1800 && !rope.atRest(); ++i) {
            const double before = rope.energy();
            rope.step();
            ASSERT_TRUE(touchesNothing(rope.nodes()));
            ASSERT_LE(rope.energy(), before + 1e-9);
        }
        EXPECT_TRUE(rope.atRest());
        EXPECT_NEAR(rope.nodes()[24].y, 1.02, 0.03);
        EXPECT_NEAR(rope.stretch(), 0, 1e-4);
        const std::vector<Vec3> rested = rope.nodes();
        scene = simulation.posed();
        const RopeSolver& again = restart();
        simulation.run(20);
        for (std::size_t i = 0; i < rested.size(); ++i)
            EXPECT_TRUE(isNear(again.nodes()[i], rested[i], 2e-3));
    }
}

TEST_F(Simulated, FrictionHoldsOnAGentleSlopeAndNotOnASteepOne) {
    // The coefficient of 0.5 holds up to 26.6°. The rope has no pin.
    for (const auto& [degrees, slides] : {std::pair(22, false), {32, true}}) {
        const Vec2 down = headingAt(-degrees);
        start(R"("points": [[0,0,0], [1,0,0]], "free_end": true, "slack": 0, "damping": 0)");
        Object object = *scene.objects[0];
        RopePath& path = std::get<Rope>(object.shape).path;
        path.points = controlPointsAt({Vec3(down * 4.0, 0) + unitY * 0.03, Vec3(0, 0.03, 0)});
        path.points[0].pinned = false;
        std::get<Rope>(object.shape).stroke = {.plane = RopePlane::XY, .width = 0.04};
        scene.replace(object);
        scene.add({Polygon{{{down * -9.0, down * 9.0, {-9, -20}}}, Plane::XY, 0, true}});
        const RopeSolver& rope = restart();
        simulation.run(4);
        EXPECT_EQ(rope.nodes().back().x > 0.5, slides) << degrees << "°: " << rope.nodes().back();
    }
}

TEST_F(Simulated, NothingPassesThroughAThinWallHoweverFastItIsPulled) {
    RopeSolver& rope = start(
        R"("points": [[-3,2,0], [-3,-2,0]], "free_end": true, "end_mass": 50, "segments": 8)",
        R"(, {"type": "polygon", "name": "Foil", "plane": "xy", "solid": true, "rings": [[[0,-50], [0.001,-50], [0,50]]]},
             {"type": "polygon", "name": "Thorn", "plane": "xy", "solid": true, "rings": [[[-1.5,0.3], [-0.5,0.3], [-0.5,0.301]]]})");
    scene.settings.wind = {1000, 0, 0};
    for (RopeSolver* each : {&rope, static_cast<RopeSolver*>(nullptr)}) {
        RopeSolver& hurled = each != nullptr ? *each : restart();
        if (each != nullptr) hurled.hold(8, {1000, 0, 0});
        double furthest = -9;
        for (int i = 0; i < 120; ++i) {
            hurled.step();
            ASSERT_TRUE(touchesNothing(hurled.nodes()));
            for (const Vec3 node : hurled.nodes()) furthest = std::max(furthest, node.x);
        }
        // A hand holds the end at the wall. The wind throws the rope against it, and leaves it flailing.
        EXPECT_NEAR(each != nullptr ? hurled.nodes().back().x : furthest, -0.2, 0.2);
    }
}

TEST_F(Simulated, InRandomScenesNoLinkEndsAStepInASolidOrTheGround) {
    const auto check = [&](Random& random) {
        const bool upright = random.chance(0.5);
        const auto pin = [&](double x) {
            return Vec3(x, random.real(0.1, 7), upright ? 0 : random.real(-2, 2));
        };
        Rope made{{.points = controlPointsAt({pin(-5), pin(5)}),
                   .curve = Curve::Simulated,
                   .slack = random.real(0.3, 1.2),
                   .segments = random.whole(12, 50)},
                  {.profile = upright ? Profile::Ribbon : Profile::Tube,
                   .plane = RopePlane::XY,
                   .width = random.logarithmic(0.005, 0.3)}};
        made.dynamics = {random.chance(0.5), 1, random.chance(0.5) ? random.logarithmic(0.1, 100) : 0,
                         random.chance(0.3) ? random.real(0, 0.5) : 0, random.real(0, 1)};
        scene = {};
        scene.add({made, 0, "Rope"});
        for (int i = 0; i < 3; ++i) {
            const Vec2 centre(-3 + 3 * i, upright ? random.real(0, 3) : random.real(-1, 1));
            scene.add({Polygon{{{centre + random.inSquare(1.2), centre + random.inSquare(1.2),
                                 centre + random.inSquare(1.2)}},
                               upright ? Plane::XY : Plane::XZ,
                               random.chance(0.7) ? 0 : random.real(0, 2),
                               true,
                               random.logarithmic(0.01, 2)},
                       0, fmt::format("Solid {}", i)});
        }
        RopeSolver& rope = restart();
        for (int i = 0; i < 240; ++i) {
            if (i == 120) rope.hold(random.index(rope.nodes().size()), pin(random.real(-6, 6)));
            if (i == 170) rope.letGo();
            ASSERT_TRUE(touchesNothing(rope.nodes())) << "at step " << i;
            ASSERT_LT(std::abs(rope.stretch()), 0.02) << "at step " << i;
            const double before = rope.energy();
            rope.step();
            ASSERT_TRUE((i >= 120 && i < 191) || rope.energy() <= before + 1e-9)
                << "at step " << i << " by " << rope.energy() - before;
        }
    };
    forEachSeed(120, check);
    // In these the hand whips the rope against a corner, and a step of the usual length does not converge.
    for (const unsigned seed : {347U, 458U, 497U}) {
        SCOPED_TRACE(seed);
        Random random(seed);
        check(random);
    }
}

TEST_F(Simulated, OddRopesStayFiniteAndCalm) {
    for (const char* keys :
         {R"("points": [[0,3,0], [5,3,0]], "slack": 0)", R"("points": [[2,3,0], [2,3,0]])",
          R"("points": [[2,3,0], [2,3,0], [5,3,0], [5,3,0]], "free_end": true)",
          R"("points": [[0,0.5,0], [3,0.5,0]], "slack": 0.5)", R"("points": [[0,0.2,0], [0.1,0.3,0]])",
          R"("points": [[2,-2,0], [4,-2,0]])",
          R"("points": [[2,1,0], [2,4,0]], "slack": 0, "free_end": true)",
          R"("points": [[2,3,0], [2,1,0]], "segments": 7)",
          R"("points": [[2,3,0], [3,3,0]], "segments": 1, "free_end": true)",
          R"("points": [[2,3,0], [4,3,0], [3,3,2]], "closed": true, "free_end": true, "mass": 1e-30)",
          R"("points": [[1e8,3,0], [100000005,3,0]])",
          R"("points": [[2,3,0], [3,3,0]], "nodes": [[0,9,0], [2,2,2], [2,2,2], [9,0,0]])"}) {
        SCOPED_TRACE(keys);
        const RopeSolver& rope = start(keys, crate, true);
        simulation.settle();
        EXPECT_TRUE(rope.atRest());
        EXPECT_LT(std::abs(rope.stretch()), 0.01);
        const Scene reopened = parseScene(sceneText(simulation.posed()), "a.json").scene;
        EXPECT_TRUE(isSound(buildRope(*reopened.objects[0]->as<Rope>()).mesh));
    }
    EXPECT_THAT(errorOf([&] { start(R"("points": [[0,0,0], [1,0,0]], "mass": 0)"); }),
                HasSubstr("mass must be above 0"));
    EXPECT_THAT(errorOf([&] { start(R"("points": [[0,0,0], [1,0,0]], "segments": 1000000)"); }),
                HasSubstr("limit of 100,000 links"));
}

TEST(Props, FollowASimulatedRope) {
    Evaluator evaluator;
    const Scene scene = parsed(
        R"({"type": "rope", "curve": "simulated", "free_end": true, "slack": 0, "damping": 3, "profile": "none", "points": [[0,5,0], [3.1,5,0]],
             "props": [{"model": "builtin:link", "roll": 90}]})");
    Simulation simulation;
    simulation.update({scene, evaluator});
    simulation.run(6);
    const Scene posed = simulation.posed();
    const auto props = EvaluatedScene{posed, evaluator}[posed.objects[0]].props();
    ASSERT_EQ(props->count, 10U);
    for (std::size_t i = 0; i < 10; ++i) {
        const Affine& copy = props->sets[0].placements[i];
        EXPECT_TRUE(isNear(copy.shift, {0, 4.8 - 0.3 * static_cast<double>(i), 0}, 0.02));
        EXPECT_NEAR(glm::dot(copy.linear[1], props->sets[0].placements[i ^ 1U].linear[1]), 0, 0.01);
    }
}

}  // namespace
}  // namespace ropewalk
