#include "evaluate/kinds/kind_evaluator.h"
#include "physics/running.h"

namespace ropewalk {
namespace {

class Slack : public Running {
protected:
    static double sharpestTurn(std::span<const Vec3> nodes) {
        double sharpest = 0;
        for (std::size_t i = 1; i + 1 < nodes.size(); ++i)
            sharpest = std::max(sharpest, angleBetween(nodes[i] - nodes[i - 1], nodes[i + 1] - nodes[i]));
        return sharpest / degree;
    }

    /// The least distance between links of two ropes, by sampling one. In one rope it skips `neighbours`
    /// links.
    static double leastDistance(std::span<const Vec3> a, std::span<const Vec3> b,
                                std::size_t neighbours = 0) {
        double least = 1e9;
        for (std::size_t i = 0; i + 1 < a.size(); ++i) {
            for (std::size_t j = neighbours > 0 ? i + 1 + neighbours : 0; j + 1 < b.size(); ++j) {
                for (int part = 0; part <= 8; ++part)
                    least = std::min(least,
                                     distanceToSegment(glm::mix(a[i], a[i + 1], part / 8.0), b[j], b[j + 1]));
            }
        }
        return least;
    }

    static std::string tube(const std::string& name, double width, const std::string& keys) {
        return fmt::format(
            R"({{"type": "rope", "name": "{}", "curve": "simulated", "profile": "tube", "width": {}, {}}})",
            name, width, keys);
    }
    static std::string box(const std::string& name, const Rect& r, const std::string& keys) {
        return fmt::format(
            R"(, {{"type": "polygon", "name": "{0}", "solid": true, {5}, "rings": [[[{1},{2}], [{3},{2}], [{3},{4}], [{1},{4}]]]}})",
            name, r.min.x, r.min.y, r.max.x, r.max.y, keys);
    }

    /// Its mesh cuts into itself nowhere, and is about as light as without a pose.
    void expectLightMesh(std::string_view name) const {
        const SweptLine posed = buildRope(live(name).posed());
        EXPECT_THAT(posed.pinches, IsEmpty());
        EXPECT_LT(posed.mesh.vertices.size(),
                  2 * buildRope(*scene.find(name)->as<Rope>()).mesh.vertices.size());
    }
};

TEST_F(Slack, LiesInLooseCurvesAndNotInFolds) {
    start(tube("Cable", 0.08, R"("points": [[1,0,2], [12,0,2.5]], "slack": 0.7, "segments": 100)") +
              box("Wall", {{8, -1}, {8.4, 6}}, R"("height": 2.4)") +
              box("Crate", {{3, 1.5}, {4.4, 3}}, R"("height": 1)"),
          {});
    simulation.run(10);
    EXPECT_LT(sharpestTurn(live("Cable").nodes()), 70);
    EXPECT_LT(worstStretch(), 1e-3);
    expectLightMesh("Cable");
}

TEST_F(Slack, NeverFoldsTighterThanItsThickness) {
    forEachSeed(30, [&](Random& random) {
        const double width = random.logarithmic(0.02, 0.25);
        start(
            tube(
                "Rope", width,
                fmt::format(
                    R"("points": [[0,{},0], [{},{},{}]], "slack": {}, "segments": {}, "free_end": {}, "plane": "{}")",
                    random.real(0.2, 3), random.real(1, 4), random.real(0.2, 6), 0, random.real(0.3, 2),
                    random.whole(40, 90), random.chance(0.5), random.chance(0.5) ? "xy" : "xz")),
            {});
        simulation.run(4);
        EXPECT_LT(sharpestTurn(live("Rope").nodes()), 90);
        expectLightMesh("Rope");
    });
}

TEST_F(Slack, ADroppedRopeThatCollidesMakesACoil) {
    start(
        tube(
            "Rope", 0.1,
            R"("points": [[0,2.5,0], [0.06,11,0.04]], "slack": 0, "free_end": true, "segments": 120, "collides": true)"),
        {});
    simulation.run(4);
    simulation.settle();
    EXPECT_TRUE(simulation.atRest());
    // Two links make up the rope's width.
    EXPECT_GT(leastDistance(live("Rope").nodes(), live("Rope").nodes(), 2), 0.075);
    EXPECT_LT(worstStretch(), 1e-3);
    expectLightMesh("Rope");
}

TEST_F(Slack, LiesAcrossAnotherRopeOnlyIfBothCollide) {
    for (const bool both : {true, false}) {
        start(
            tube("Under", 0.1,
                 fmt::format(R"("points": [[-3,2,0], [3,2,0]], "slack": 0.001, "mass": 20, "collides": {})",
                             both)) +
                "," +
                tube(
                    "Over", 0.1,
                    R"("points": [[0.1,3,-2], [0.1,3.1,3]], "slack": 0, "free_end": true, "collides": true)"),
            {});
        simulation.run(2);
        simulation.settle();
        const auto isOnTop = [](Vec3 node) { return std::abs(node.z) < 0.15 && node.y > 1.9; };
        EXPECT_EQ(std::ranges::any_of(live("Over").nodes(), isOnTop), both);
        if (!both) continue;
        EXPECT_NEAR(leastDistance(live("Over").nodes(), live("Under").nodes()), 0.1, 0.01);
    }
}

TEST_F(Slack, RopesThatCollideCanStillShareAKnot) {
    start(tube("Line", 0.1, R"("points": [[-3,4,0], [3,4,0]], "collides": true)") + "," +
              tube("Tail", 0.1,
                   R"("slack": 0, "free_end": true, "collides": true, "points": [)" + knotOn("Line", 0.5) +
                       ", [0,1,0]]"),
          {});
    simulation.settle();
    EXPECT_TRUE(simulation.atRest());
    EXPECT_TRUE(isNear(Vec3(1, 0, 1) * live("Tail").nodes().back(), Vec3(0), 0.01));
}

TEST_F(Slack, IsLaidOnlyThroughAGapThatItFits) {
    for (const auto& [gap, over] : {std::pair(0.18, true), {0.28, true}, {0.36, false}}) {
        start(tube("Rope", 0.3, R"("points": [[-5,3.5,0], [6,3.5,0]], "slack": 0.3)") +
                  box("Crate", {{-1.5, gap}, {-1, 1.1}}, R"("plane": "xy")"),
              {});
        simulation.settle();
        const Vec3 nearest =
            std::ranges::min(live("Rope").nodes(), {}, [](Vec3 node) { return std::abs(node.x + 1.25); });
        EXPECT_EQ(nearest.y > 1, over) << gap;
        EXPECT_LT(worstStretch(), 1e-3) << gap;
    }
}

TEST_F(Slack, InScenesWithGapsARopeThatIsLongEnoughIsNotStretched) {
    int tried = 0;
    int enough = 0;
    forEachSeed(1500, [&](Random& random) {
        const double width = random.logarithmic(0.03, 0.4);
        const bool upright = random.chance(0.7);
        // The corners of a path that passes over every box with room to spare.
        std::vector<Vec2> over{{-6, random.real(0.5, 4)}};
        std::string boxes;
        for (int i = 0; i < 3; ++i) {
            const Vec2 low(-4 + 3 * i + random.real(-0.6, 0.6), width * random.real(0.1, 1.6));
            const Vec2 high = low + Vec2(random.real(0.2, 1.7), random.real(0.2, 1.5));
            boxes += upright ? box(std::to_string(i), {low, high}, R"("plane": "xy")")
                             : box(std::to_string(i), {{low.x, -9}, {high.x, 9}},
                                   fmt::format(R"("offset": {}, "height": {})", low.y, high.y - low.y));
            over.insert(over.end(), {{low.x - width, high.y + width}, {high.x + width, high.y + width}});
        }
        over.emplace_back(6.5, random.real(0.5, 4));
        std::vector<Vec3> hull;
        for (const Vec2 corner : over) {
            while (hull.size() > 1 &&
                   glm::cross(hull.back() - hull[hull.size() - 2], Vec3(corner, 0) - hull.back()).z > 0)
                hull.pop_back();
            hull.emplace_back(corner, 0);
        }
        const double slack = random.real(0.03, 0.6);
        ++tried;
        if (glm::distance(hull.front(), hull.back()) * (1 + slack) < lengthOf(hull)) return;
        ++enough;
        start(tube("Rope", width,
                   fmt::format(R"("points": [[-6,{},0], [6.5,{},0]], "slack": {}, "segments": {})",
                               over.front().y, over.back().y, slack, random.whole(24, 48))) +
                  boxes,
              {});
        simulation.run(0.5);
        EXPECT_LT(worstStretch(), 0.01);
    });
    EXPECT_GT(enough, tried * 0.8);
}

}  // namespace
}  // namespace ropewalk
