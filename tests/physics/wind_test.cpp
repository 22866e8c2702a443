#include "physics/running.h"

namespace ropewalk {
namespace {

class Windy : public Running {
protected:
    static std::string hanging(const std::string& keys) {
        return simulatedRope("Rope",
                             R"("points": [[0,5,0], [0,2,0]], "slack": 0, "free_end": true, )" + keys);
    }
    double lean() const {
        const Vec3 span = live("Rope").nodes().back() - live("Rope").nodes().front();
        return std::atan2(std::hypot(span.x, span.z), -span.y) / degree;
    }
    /// A free rope hangs straight, where drag · cos² = weight · sin.
    static double leanOf(double width, double speed, double mass) {
        const double ratio = mass / 3 * 9.81 / (0.7 * width * speed * speed);
        return std::asin((std::sqrt(ratio * ratio + 4) - ratio) / 2) / degree;
    }
};

TEST_F(Windy, ARopeLeansAsTheClosedFormSaysWhetherPlayedOrSettled) {
    for (const auto& [speed, mass] :
         {std::pair(10.0, 0.05), {10.0, 1.0}, {3.0, 0.3}, {30.0, 2.0}, {10.0, 50.0}}) {
        for (const bool settled : {false, true}) {
            start(hanging(fmt::format(R"("mass": {})", mass)),
                  {.wind = {0.6 * speed, 0, 0.8 * speed}, .ground = false});
            if (settled) simulation.settle();
            if (!settled) simulation.run(40);
            EXPECT_NEAR(lean(), leanOf(0.04, speed, mass), 0.3) << speed << " m/s on " << mass << " kg";
            EXPECT_TRUE(simulation.atRest()) << speed << " m/s on " << mass << " kg";
        }
    }
    start(hanging(R"("mass": 50, "end_mass": 1000)"), {.wind = {10, 0, 0}});
    simulation.settle();
    EXPECT_LT(lean(), 0.1);
}

TEST_F(Windy, AStringLeansTheSameBesideAHeavyCableThatItCouldMeet) {
    start(hanging(R"("mass": 0.01, "collides": true)") + "," +
              simulatedRope("Cable", R"("mass": 5000, "collides": true, "points": [[100,9,0], [110,9,0]])"),
          {.wind = {1, 0, 0}, .ground = false});
    simulation.settle();
    EXPECT_NEAR(lean(), leanOf(0.04, 1, 0.01), 0.3);
}

TEST_F(Windy, FlagsCatchItLikeTheirArea) {
    // Ten triangles of 0.25 m by 0.32 m on 3 m of rope.
    start(hanging(R"("mass": 1, "props": [{"model": "builtin:flag"}])"), {.wind = {4, 0, 0}});
    simulation.settle();
    EXPECT_NEAR(lean(), leanOf(0.04 + 10 * 0.04 / 3, 4, 1), 0.3);
}

TEST_F(Windy, GustsKeepItMovingTheSameOnEveryRunAndSettleIgnoresThem) {
    std::vector<Vec3> ends;
    for (int run = 0; run < 2; ++run) {
        start(hanging(R"("mass": 1)"), {.wind = {6, 0, 0}, .gust = 0.6});
        simulation.settle();
        EXPECT_NEAR(lean(), leanOf(0.04, 6, 1), 0.3);
        std::vector<double> leans;
        for (int i = 0; i < 80; ++i) {
            simulation.run(0.25);
            leans.push_back(lean());
        }
        EXPECT_GT(std::ranges::max(leans) - std::ranges::min(leans), 10);
        ends.push_back(live("Rope").nodes().back());
    }
    EXPECT_EQ(ends[0], ends[1]);
    EXPECT_EQ(ends[0].z, 0) << "a 2D level stays flat";
    const Wind wind(scene.settings);
    EXPECT_GT(glm::distance(wind.at({0, 0, 0}, 1), wind.at({0, 0, 9}, 1)), 0.1);
    EXPECT_TRUE(isNear(wind.repeating(3).at({1, 2, 3}, 0.7), wind.repeating(3).at({1, 2, 3}, 3.7), 1e-9));
}

TEST_F(Windy, AThreadInAStormStaysWhole) {
    for (const double speed : {40.0, 1000.0}) {
        start(hanging(R"("mass": 0.01, "damping": 0)") + "," +
                  simulatedRope("Line", R"("mass": 0.01, "points": [[0,9,0], [4,9,4]])"),
              {.wind = {speed, 0, 0}, .gust = 1});
        for (int i = 0; i < 240; ++i) {
            simulation.step();
            ASSERT_LT(worstStretch(), 0.02) << speed << " m/s at step " << i;
        }
    }
}

}  // namespace
}  // namespace ropewalk
