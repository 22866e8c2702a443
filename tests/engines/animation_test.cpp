#include "engines/consumer.h"
#include "physics/animation/sway_loop.h"
#include "scene/ties/tie_follower.h"
#include "support/networks.h"

namespace ropewalk {
namespace {

class Animated : public ConsumerTest {
protected:
    static constexpr double seconds = 4;
    static constexpr double radius = 0.02;

    /// Bunting in a group, a lamp that hangs from it, a solid deck, and a fixed wire that the bunting
    /// carries.
    static Scene swayingScene(Vec3 wind) {
        const std::string upright = wind.z == 0 ? R"("plane": "xy", )" : "";
        Scene scene = parsed(
            R"({"type": "group", "name": "Fair"},)" +
            simulatedRope("Bunting", upright + R"("parent": "Fair", "slack": 0.15, "mass": 0.6,
                "points": [[0,6,0], [8,6,0]], "props": [{"model": "builtin:flag", "spacing": 0.8}])") +
            "," +
            simulatedRope("Lamp", upright + R"("slack": 0, "free_end": true, "mass": 0.1, "end_mass": 0.1,
                "props": [{"model": "builtin:lantern", "at_end": true}], "points": [)" +
                                      knotOn("Bunting", 0.3) + ", [2,2,0]]") +
            "," +
            simulatedRope(
                "Deck",
                upright +
                    R"("solid": true, "slack": 0.2, "mass": 0.5, "points": [[12,3,0], [16,3,0], [20,4,0]])") +
            R"(, {"type": "rope", "name": "Wire", "profile": "tube", "width": 0.04, "points": [)" +
            knotOn("Bunting", 0.7) + ", [7,9,0]]}");
        scene.settings = {.wind = wind, .gust = 0.9, .ground = false};
        return scene;
    }

    /// Each point that a consumer saw must keep its place on its rope, to 2% of a span. The name of a rope's
    /// part begins with the rope's.
    static void expectSway(const Scene& scene, const json& seen) {
        EXPECT_NEAR(seen.at("seconds"), seconds, 1e-3);
        Evaluator evaluator;
        const SwayLoop loop({scene, evaluator}, seconds);
        std::map<std::string, double> sways;
        int props = 0;
        int atPins = 0;
        for (const auto& [part, starts] : seen.at("moments").at(0).items()) {
            const std::string name = part.substr(0, part.find(' '));
            ASSERT_TRUE(scene.find(name)) << part;
            const auto lineAt = [&](int eighth) {
                return tieLineOf(*loop.sceneAt(static_cast<double>(loop.frameCount()) * eighth / 8)
                                      .find(name)
                                      ->as<Rope>());
            };
            const Rope& rope = *scene.find(name)->as<Rope>();
            const double span = glm::distance(rope.path.position(0), rope.path.position(1));
            const MeasuredLine rest = lineAt(0);
            props += starts.size() == 1 ? 1 : 0;
            for (int eighth = 0; eighth < 8; ++eighth) {
                const MeasuredLine line = lineAt(eighth);
                for (std::size_t i = 0; i < starts.size(); ++i) {
                    const Vec3 start = vectorOf(starts[i]);
                    const Vec3 now = vectorOf(seen["moments"][eighth][part][i]);
                    ASSERT_LT(glm::distance(now, line.atShare(rest.nearestShare(start))), 0.02 * span)
                        << part << " at eighth " << eighth;
                    sways[name] = std::max(sways[name], glm::distance(now, start) / span);
                    for (std::size_t pin = 0; pin < rope.path.points.size(); ++pin) {
                        const double distance = glm::distance(start, rope.path.position(pin));
                        if (!rope.isPinned(pin) || distance > 1.01 * radius || name == "Wire") continue;
                        EXPECT_NEAR(glm::distance(now, rope.path.position(pin)), distance, 1e-3) << part;
                        ++atPins;
                    }
                }
            }
        }
        for (const char* name : {"Bunting", "Lamp", "Deck", "Wire"}) EXPECT_GT(sways[name], 0.04) << name;
        EXPECT_GE(props, 12);
        EXPECT_GE(atPins, 4 * 8);
    }

    const Scene scene = swayingScene({2, 0, 4});
};

TEST_F(Animated, KhronosValidatorHasNoWarning) {
    for (const bool colliders : {false, true}) {
        write(scene, {.target = "a.glb", .colliders = colliders, .loopSeconds = seconds});
        EXPECT_THAT(box.run(fmt::format("node {} a.glb", consumerPath("validate-gltf.js"))).out,
                    testing::MatchesRegex("[0-9]+ triangles\n"));
    }
}

TEST_F(Animated, PlaysInThreeJs) {
    write(scene, {.target = "a.glb", .loopSeconds = seconds});
    EXPECT_THAT(warnings, IsEmpty());
    expectSway(scene, seenBy(fmt::format("node {} a.glb", consumerPath("play-in-three.mjs"))));
}

TEST_F(Animated, PlaysInBlender) {
    write(scene, {.target = "a.glb", .loopSeconds = seconds});
    expectSway(scene, seenBy(fmt::format("blender -b --python-exit-code 1 --python {} -- '{}'",
                                         consumerPath("play.py"), (box / "a.glb").string())));
}

TEST_F(Animated, PlaysInGodot4) {
    if (!hasGodot4()) GTEST_SKIP() << "there is no godot4 on the PATH";
    for (const bool colliders : {false, true}) {
        write(scene, {.target = "level.glb", .colliders = colliders, .loopSeconds = seconds});
        const json seen = seenByGodot4("play_3d.gd");
        EXPECT_EQ(seen.at("loops"), true);
        expectSway(scene, seen);
    }
}

TEST_F(Animated, PlaysByItselfInAGodot4Scene2d) {
    if (!hasGodot4()) GTEST_SKIP() << "there is no godot4 on the PATH";
    const Scene flat = swayingScene({6, 0, 0});
    write(flat,
          {.target = "level.tscn", .view = View::Front, .engine = Engine::Godot4, .loopSeconds = seconds});
    const json seen = seenByGodot4("play_2d.gd");
    EXPECT_EQ(seen.at("plays"), true);
    EXPECT_EQ(seen.at("loops"), true);
    expectSway(flat, seen);
}

}  // namespace
}  // namespace ropewalk
