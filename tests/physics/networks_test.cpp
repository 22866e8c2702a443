#include "physics/running.h"

namespace ropewalk {
namespace {

class Networks : public Running {
protected:
    /// How far any tied point is from its share of the host's nodes.
    double widestKnot() const {
        double widest = 0;
        for (const ObjectId id : simulation.ropeIds()) {
            const RopePath& path = scene.find(id)->as<Rope>()->path;
            for (std::size_t point = 0; point < path.points.size(); ++point) {
                const Boxed<Tie>& tie = path.points[point].tie;
                if (!tie) continue;
                const std::span<const Vec3> host = simulation.rope(tie->to.id)->nodes();
                double left = tie->along * lengthOf(host);
                std::size_t link = 0;
                for (; link + 2 < host.size() && left > glm::distance(host[link], host[link + 1]); ++link)
                    left -= glm::distance(host[link], host[link + 1]);
                const Vec3 wanted = host[link] + glm::normalize(host[link + 1] - host[link]) * left;
                widest = std::max(
                    widest, glm::distance(wanted, simulation.rope(id)->nodes()[point * path.linksPerSpan()]));
            }
        }
        return widest;
    }

    static std::string lampOn(double along, int links) {
        return simulatedRope(
                   "Line",
                   fmt::format(R"("points": [[0,0,0], [8,0,0]], "slack": 0.25, "mass": 0.05, "segments": {})",
                               links)) +
               "," +
               simulatedRope(
                   "Cord",
                   fmt::format(
                       R"("points": [{}, [4,-4,0]], "slack": 0, "mass": 0.01, "free_end": true, "end_mass": 50)",
                       knotOn("Line", along)));
    }
};

TEST_F(Networks, AWeightOnATiedRopePullsItsHostIntoAVWithTheTensionsOfStatics) {
    // With 33 links no node starts at the knot. At 0.4 the legs are 4 m and 6 m.
    for (const auto& [along, links] : {std::pair(0.5, 32), {0.5, 33}, {0.4, 32}, {0.4, 2}}) {
        SCOPED_TRACE(fmt::format("{} along {} links", along, links));
        start(lampOn(along, links));
        for (int i = 0; i < 120; ++i) {
            simulation.step();
            ASSERT_LT(widestKnot(), 1e-3) << "at step " << i;
        }
        simulation.settle();
        EXPECT_TRUE(simulation.atRest());
        const double left = 10 * along;
        const double x = (64 + left * left - (10 - left) * (10 - left)) / 16;
        const double depth = std::sqrt(left * left - x * x);
        EXPECT_TRUE(isNear(live("Cord").nodes()[0], {x, -depth, 0}, 0.003));
        const double weight = 50 * 9.81;
        EXPECT_NEAR(live("Cord").tension(5) / weight, 1, 0.01);
        EXPECT_NEAR(live("Line").tension(0) / (weight * (8 - x) / 8 * left / depth), 1, 0.01);
        EXPECT_NEAR(live("Line").tension(links - 1) / (weight * x / 8 * (10 - left) / depth), 1, 0.01);
        EXPECT_LT(widestKnot(), 1e-3);
    }
}

TEST_F(Networks, ABridgeAndANetHardlyStretchAndComeToRestTheSameOnEveryRun) {
    for (const std::string& objects : {bridgeOfRopes(), netOfRopes()}) {
        std::vector<std::string> results;
        for (int run = 0; run < 2; ++run) {
            start(objects);
            for (int i = 0; i < 3600 && !simulation.atRest(); ++i) {
                simulation.step();
                ASSERT_LT(worstStretch(), 1e-3) << "at step " << i;
            }
            EXPECT_TRUE(simulation.atRest());
            EXPECT_LT(widestKnot(), 1e-3);
            results.push_back(sceneText(simulation.posed()));
        }
        EXPECT_EQ(results[0], results[1]);

        // The pose is kept whole, and goes on resting.
        const std::vector<Vec3> rested = simulation.solverOf(1)->nodes();
        scene = reopened();
        EXPECT_EQ(sceneText(scene), results[0]);
        restart();
        simulation.run(1);
        for (std::size_t i = 0; i < rested.size(); ++i)
            ASSERT_TRUE(isNear(simulation.solverOf(1)->nodes()[i], rested[i], 5e-3));
    }
}

TEST_F(Networks, AnyPointCanBeUnpinnedAndWeighted) {
    start(
        simulatedRope(
            "Line",
            R"("slack": 0, "mass": 0.01, "points": [[0,0,0], {"at": [4,0,3], "pinned": false, "mass": 20}, [8,0,0]])") +
        "," +
        simulatedRope(
            "Loop",
            R"("slack": 0, "closed": true, "points": [{"at": [0,0,9], "pinned": false, "mass": 30}, [4,0,12], {"at": [7,0,8], "pinned": false}])"));
    simulation.settle();
    EXPECT_TRUE(isNear(live("Line").nodes()[32], {4, -3, 0}, 0.005));
    EXPECT_NEAR(live("Line").tension(0), 20 * 9.81 / 2 * 5 / 3, 1);
    EXPECT_TRUE(isNear(live("Loop").nodes()[0], {4, -5, 12}, 0.05));
    EXPECT_EQ(live("Loop").nodes().front(), live("Loop").nodes().back());
    const RopePath kept = reopened().find("Line")->as<Rope>()->path;
    EXPECT_NEAR(kept.restLength(0) + kept.restLength(1), 10, 1e-5);
}

TEST_F(Networks, PullingOneRopeMovesTheOtherButAKnotOnAFixedRopeStays) {
    start(lampOn(0.5, 32) + R"(, {"type": "rope", "name": "Beam", "points": [[0,3,0], [8,3,0]]},)" +
          simulatedRope("Vine", R"("free_end": true, "points": [)" + knotOn("Beam", 0.25) + ", [2,1,0]]") +
          R"(, {"type": "rope", "name": "Wire", "curve": "catenary", "points": [[0,9,0], )" +
          knotOn("Line", 0.5) + "]}");
    solver("Cord").hold(live("Cord").firstNode() + 32, {4, 0, 9});
    solver("Vine").hold(0, {9, 9, 9});
    simulation.run(3);
    EXPECT_TRUE(isNear(live("Line").nodes()[16], {4, 0, 3}, 0.1));
    EXPECT_EQ(live("Vine").nodes()[0], Vec3(2, 3, 0));
    EXPECT_TRUE(isNear(simulation.posed().find("Wire")->as<Rope>()->path.position(1),
                       live("Line").nodes()[16], 1e-3));
}

TEST_F(Networks, ASpanKeepsItsLengthWhenItsEndsComeTogether) {
    start(simulatedRope("Sling",
                        R"("slack": 0, "points": [[0,30,0], {"at": [10,30,0], "pinned": false, "mass": 50},
        {"at": [0,30,10], "pinned": false, "mass": 50}, [0,30,0]])"));
    simulation.settle();
    ASSERT_LT(glm::distance(live("Sling").nodes()[32], live("Sling").nodes()[64]), 0.01);
    EXPECT_NEAR(reopened().find("Sling")->as<Rope>()->path.restLength(1), std::sqrt(200), 1e-5);
}

TEST_F(Networks, ARopeThatAFixedOneCarriesKeepsItsPose) {
    start(simulatedRope("Line", R"("points": [[0,5,0], [6,5,0]])") +
              R"(, {"type": "rope", "name": "Bar", "points": [)" + knotOn("Line", 0.5) + ", [3,4,3]]}," +
              simulatedRope("Tail", R"("mass": 0.1, "free_end": true, "points": [)" + knotOn("Bar", 0.2) +
                                        ", [3,2,1]]"),
          {.wind = {0, 0, 8}, .ground = false});
    simulation.settle();
    const RopePath kept = reopened().find("Tail")->as<Rope>()->path;
    ASSERT_TRUE(kept.isPosed());
    EXPECT_GT(glm::distance(kept.position(0), live("Tail").nodes()[0]), 0.3);
    EXPECT_TRUE(isNear(kept.nodes[0], kept.position(0), 1e-4));
    EXPECT_TRUE(isNear(kept.nodes.back() - kept.nodes[0],
                       live("Tail").nodes().back() - live("Tail").nodes()[0], 1e-4));
}

TEST_F(Networks, ADroppedRopeKeepsItsPointsWhereItLiesAndIsNoProblem) {
    start(simulatedRope("Rope", R"("free_end": true, "points": [{"at": [0,5,0], "pinned": false}, [2,1,1]])"),
          {});
    simulation.settle();
    const Scene kept = reopened();
    const RopePath& path = kept.find("Rope")->as<Rope>()->path;
    EXPECT_EQ(path.position(1), path.nodes.back());
    EXPECT_NEAR(path.restLength(0), 1.1 * std::sqrt(21), 1e-5);
    Evaluator evaluator;
    EXPECT_THAT((EvaluatedScene{kept, evaluator}[kept.find("Rope")].problems()), IsEmpty());
}

TEST_F(Networks, OddOnesStayCalmAndCanBeSaved) {
    const auto two = [](const std::string& first, const std::string& second) {
        return simulatedRope("A", first) + "," + simulatedRope("B", second);
    };
    const std::string line = R"("points": [[0,4,0], [6,4,0]])";
    for (const std::string& objects :
         {simulatedRope("A",
                        R"("slack": 0.5, "points": [[0,4,0], [1,4,0], [2,5,0], )" + knotOn("A", 0.2) + "]"),
          simulatedRope("A", R"("points": [[0,4,0], )" + knotOn("A", 1) + "]"),
          two(R"("points": [[0,4,0], )" + knotOn("B", 0.5) + "]",
              R"("points": [[6,4,1], )" + knotOn("A", 0.5) + "]"),
          two(line, R"("points": [)" + knotOn("A", 0.5) + "," + knotOn("A", 0.5) + "]"),
          two(line, R"("points": [)" + knotOn("A", 0) + "," + knotOn("A", 1) + "]"),
          two(line, R"("slack": 0, "points": [)" + knotOn("A", 0.5) + "," + knotOn("A", 0.501) + "]"),
          two(line + R"(, "segments": 1, "slack": 0)",
              R"("free_end": true, "points": [)" + knotOn("A", 0.3) + ", [1,1,0]]"),
          two(R"("points": [[1,4,0], [1,4,0]])",
              R"("free_end": true, "points": [)" + knotOn("A", 0.3) + ", [1,1,0]]"),
          two(R"("free_end": true, "points": [{"at": [0,2,0], "pinned": false}, [3,2,0]])",
              R"("free_end": true, "points": [)" + knotOn("A", 0.3) + ", [1,2,2]]")}) {
        SCOPED_TRACE(objects);
        start(objects, {});
        simulation.settle();
        EXPECT_TRUE(simulation.atRest());
        EXPECT_LT(worstStretch(), 0.01);
        EXPECT_EQ(sceneText(reopened()), sceneText(simulation.posed()));
    }
}

TEST_F(Networks, RandomOnesKeepTheirKnotsAndGainNoEnergy) {
    forEachSeed(40, [&](Random& random) {
        const auto pin = [&] {
            return fmt::format("[{},{},{}]", random.real(-4, 4), random.real(3, 6), random.real(-4, 4));
        };
        std::string objects = simulatedRope("0", fmt::format(R"("points": [{}, {}])", pin(), pin()));
        for (int i = 1; i < 6; ++i) {
            const auto end = [&](double tied) {
                return random.chance(tied) ? knotOn(std::to_string(random.whole(0, i - 1)), random.real(0, 1))
                                           : pin();
            };
            const std::string first = end(1);
            objects +=
                "," +
                simulatedRope(
                    std::to_string(i),
                    fmt::format(
                        R"("points": [{}, {}], "slack": {}, "free_end": {}, "mass": {}, "segments": {})",
                        first, end(0.5), random.real(0, 0.3), random.chance(0.4), random.logarithmic(0.1, 10),
                        random.whole(10, 30)));
        }
        SCOPED_TRACE(objects);
        start(objects, {});
        for (int i = 0; i < 120; ++i) {
            const double before = solver("0").energy();
            simulation.step();
            ASSERT_LE(solver("0").energy(), before + 1e-9) << "at step " << i;
            ASSERT_LT(worstStretch(), 0.01) << "at step " << i;
        }
        simulation.settle({}, 3);
        EXPECT_LT(widestKnot(), 1e-3);
        EXPECT_EQ(sceneText(reopened()), sceneText(simulation.posed()));
    });
}

}  // namespace
}  // namespace ropewalk
