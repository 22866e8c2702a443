#include "physics/animation/skeleton.h"
#include "physics/running.h"

namespace ropewalk {
namespace {

class Sway : public Running {
protected:
    Animation record(double seconds) const {
        Evaluator evaluator;
        return Animation(SwayLoop({scene, evaluator}, seconds));
    }
    static std::string line(const std::string& keys) {
        return simulatedRope("Line", R"("points": [[0,6,0], [8,6,0]], )" + keys);
    }
};

TEST_F(Sway, RopesThatHardlySwayAreNamed) {
    const auto warnings = [&](const std::string& objects, double gust) {
        start(objects, {.wind = {0, 0, 8}, .gust = gust});
        Evaluator evaluator;
        return SwayLoop({scene, evaluator}, 2).warnings();
    };
    const auto along = [](int number) {
        return ", " +
               simulatedRope(fmt::format("Along {}", number), fmt::format(R"("mass": 16, "slack": 0.015,
                                                   "points": [[{0},6,2], [{0},6,8]])",
                                                                          number));
    };
    const std::string across = line(R"("mass": 0.5)");
    const std::string taut = ", " + simulatedRope("Taut", R"("slack": 0, "mass": 16,
                                                            "points": [[0,6,-4], [8,6,-4]])");
    EXPECT_THAT(warnings(across, 0.8), IsEmpty());
    EXPECT_THAT(warnings(across + along(1) + taut, 0.8),
                testing::ElementsAre(testing::StartsWith(R"("Along 1" and "Taut" will hardly sway.)")));
    EXPECT_THAT(warnings(across + along(1) + along(2) + along(3) + taut, 0.8),
                testing::ElementsAre(testing::StartsWith(R"("Along 1", "Along 2" and 2 other ropes will)")));
    EXPECT_THAT(warnings(across + taut, 0), IsEmpty()) << "a steady wind is reported for the whole scene";
}

TEST_F(Sway, TheLoopHasNoJumpInPositionOrSpeedAndPinsStayPut) {
    // A heavy rope without damping does not repeat itself, so its two rounds must be faded.
    for (const auto& [keys, seconds] :
         {std::pair(R"("mass": 0.5)", 4.0), {R"("mass": 30, "damping": 0)", 3.0}, {R"("mass": 3)", 0.5}}) {
        SCOPED_TRACE(keys);
        start(line(keys), {.wind = {1, 0, 5}, .gust = 0.8});
        const Animation animation = record(seconds);
        const std::vector<std::vector<Vec3>>& frames = animation.motions.at(1).frames;
        const std::size_t count = frames.size();
        ASSERT_EQ(count, 30 * seconds);
        std::vector<double> steps(count);
        std::vector<double> changes(count);
        for (std::size_t frame = 0; frame < count; ++frame) {
            const std::vector<Vec3>& before = frames[(frame + count - 1) % count];
            const std::vector<Vec3>& after = frames[(frame + 1) % count];
            for (std::size_t node = 0; node < after.size(); ++node) {
                steps[frame] = std::max(steps[frame], glm::distance(frames[frame][node], before[node]));
                changes[frame] = std::max(
                    changes[frame], glm::length(after[node] - 2.0 * frames[frame][node] + before[node]));
            }
            EXPECT_EQ(frames[frame].front(), Vec3(0, 6, 0));
            EXPECT_EQ(frames[frame].back(), Vec3(8, 6, 0));
        }
        // The frames on either side of the seam are like those within.
        EXPECT_GT(std::ranges::max(steps), 1e-4);
        EXPECT_LT(steps[0], 1.1 * std::ranges::max(std::span(steps).subspan(1)));
        EXPECT_LT(std::max(changes.front(), changes.back()),
                  1.1 * std::ranges::max(std::span(changes).subspan(1, count - 2)));
    }
}

TEST_F(Sway, TheLoopIsWhatTheRopeDoesInGustsThatRepeat) {
    start(line(R"("mass": 1)"), {.wind = {1, 0, 5}, .gust = 0.8});
    const Animation animation = record(4);
    const Wind wind = Wind(scene.settings).repeating(4);
    for (int step = 0; step < 6 * 240; ++step) {
        if (step >= 5 * 240 && step % 2 == 0) {
            const std::vector<Vec3>& frame = animation.motions.at(1).frames[step % 240 / 2];
            for (std::size_t node = 0; node < frame.size(); ++node)
                ASSERT_TRUE(isNear(frame[node], live("Line").nodes()[node], 0.02)) << step;
        }
        simulation.stepIn(wind, step * RopeSolver::stepSeconds);
    }
}

TEST_F(Sway, AFewBonesAreEnoughAndOneStandsOnEachKnot) {
    start(line(R"("segments": 100)") + "," +
              simulatedRope("Tail", R"("free_end": true, "slack": 0, "points": [)" + knotOn("Line", 0.37) +
                                        ", [3,2,0]]"),
          {.wind = {1, 0, 5}, .gust = 0.8});
    const Animation animation = record(4);
    const std::vector<std::size_t> bones = Skeleton(animation.motions.at(1), false).bones();
    EXPECT_LT(bones.size(), 13U);
    EXPECT_THAT(bones, testing::IsSupersetOf({0U, 37U, 100U}));
    for (std::size_t frame = 0; frame < animation.frameCount; ++frame)
        EXPECT_TRUE(isNear(animation.motions.at(1).frames[frame][37],
                           animation.motions.at(2).frames[frame][0], 1e-3));
}

TEST_F(Sway, ALoopPastTheLimitIsRefusedBeforeItRuns) {
    scene = parsed(line(R"("segments": 5000)"));
    EXPECT_THAT(errorOf([&] { record(120); }), HasSubstr("Use a shorter loop, or fewer links"));
}

}  // namespace
}  // namespace ropewalk
