#include "base/text.h"
#include "engines/consumer.h"
#include "evaluate/throws/rest.h"
#include "formats/throw_scripts/throw_code.h"
#include "geometry/ballistics/engine_step.h"
#include "scene/file/scene_file.h"
#include "scene/points/points.h"

namespace ropewalk {
namespace {

class ThrownInAnEngine : public ConsumerTest {
protected:
    static Scene throwAlone(bool flat, double drag, double rate) {
        Scene scene = parsed(fmt::format(
            R"({{"type": "rope", "name": "Throw", "plane": "{}", "curve": "parabola", "focal": 4, "drag": {}, "points": [[1,1,0], {}]}})",
            flat ? "xy" : "xz", drag, flat ? "[11,2.5,0]" : "[9,2.5,-6]"));
        scene.settings.physicsRate = rate;
        return scene;
    }

    static std::string codeFor(const Scene& scene, decltype(&throwAsGdScript) language) {
        Evaluator evaluator;
        const EvaluatedObject arc = EvaluatedScene{scene, evaluator}[scene.find("Throw")];
        return language(arc, arc.flights()[0].curve);
    }

    json flown(const json& cases, const std::string& settings = "") const {
        box.write("throws.json", cases.dump());
        return seenByGodot4("throw.gd", settings);
    }

    /// Where a path of steps first comes down through a height.
    static Vec3 landingOf(const json& path, double height) {
        for (std::size_t i = 1; i < path.size(); ++i) {
            const Vec3 from = vectorOf(path[i - 1]);
            const Vec3 to = vectorOf(path[i]);
            if (from.y > height && to.y <= height)
                return glm::mix(from, to, (from.y - height) / (from.y - to.y));
        }
        throw Error("the body never comes down to {}", height);
    }

    void expectCopiedCodeToLand(const std::vector<bool>& dimensions, const std::string& settings) {
        json cases;
        std::map<std::string, Vec3> ends;
        for (const bool flat : dimensions) {
            for (const double rate : {30, 60, 120}) {
                for (const double drag : {0.0, 0.1, 1.5}) {
                    Scene scene = throwAlone(flat, drag, rate);
                    // The script's part for bounces must not disturb the flight.
                    Object arc = *scene.objects[0];
                    std::get<Rope>(arc.shape).ball = {.bounces = drag > 1 ? 2 : 0, .friction = 0.2};
                    scene.replace(arc);
                    const std::string key =
                        fmt::format("{}D at {} Hz with drag {}", flat ? 2 : 3, rate, drag);
                    cases[key] = {{"rate", rate},
                                  {"radius", 0.1},
                                  {"seconds", 1.7},
                                  {"script", codeFor(scene, throwAsGdScript)}};
                    ends[key] = pointAt(scene.objects[0]->shape, 1);
                }
            }
        }
        const Scene bouncing =
            parsed(R"({"type": "rope", "name": "Throw", "curve": "parabola", "focal": 5, "radius": 0.2,
            "bounces": 1, "restitution": 0.6, "friction": 0.3, "points": [[0,0.2,0], [8,0.2,-6]]})");
        cases["bounce"] = {{"rate", 60},
                           {"radius", 0.2},
                           {"seconds", 2.5},
                           {"level", true},
                           {"script", codeFor(bouncing, throwAsGdScript)}};
        const json paths = flown(cases, settings);
        // The second hop is 0.6 times as long in time, at 0.7 times the level speed.
        const json rebound(paths.at("bounce").begin() + 100, paths.at("bounce").end());
        EXPECT_TRUE(isNear(landingOf(rebound, 0.22), Vec3(8, 0, -6) * 1.42 + unitY * 0.22, 0.25));
        double worst = 0;
        for (const auto& [key, end] : ends) {
            const double miss = glm::distance(landingOf(paths.at(key), end.y), end);
            EXPECT_LT(miss, 0.001) << key << ", over 10 m";
            worst = std::max(worst, miss);
        }
        RecordProperty("worst_miss", fmt::format("{}", worst));
    }
};

TEST_F(ThrownInAnEngine, TheCopiedGdScriptLandsOnTheEndAtAnyRateAndDrag) {
    if (!hasGodot4()) GTEST_SKIP() << "godot4 is not on the PATH";
    expectCopiedCodeToLand({true, false}, "");
}

TEST_F(ThrownInAnEngine, SoItDoesWithJoltAndAnotherGravityInTheProject) {
    if (!hasGodot4()) GTEST_SKIP() << "godot4 is not on the PATH";
    expectCopiedCodeToLand({false},
                           "[physics]\n3d/physics_engine=\"Jolt Physics\"\n3d/default_gravity=3.0\n");
}

TEST_F(ThrownInAnEngine, ABodyLandsWhereTheMetadataSendsItAndABallClearsAWallAndBounces) {
    if (!hasGodot4()) GTEST_SKIP() << "godot4 is not on the PATH";
    Scene scene = parsed(R"(
        {"type": "rope", "name": "Plain", "plane": "xy", "curve": "parabola", "focal": 5, "points": [[0,0,0], [10,0,0]]},
        {"type": "rope", "name": "Throw", "plane": "xy", "curve": "parabola", "focal": 5, "drag": 0.1, "radius": 0.25,
         "bounces": 1, "friction": 0.3, "points": [[0,0.25,0], [10,0.25,0]]},
        {"type": "polygon", "plane": "xy", "solid": true, "rings": [[[-2,0], [5,0], [5,2.46], [5.2,2.46], [5.2,0], [30,0], [30,-1], [-2,-1]]]})");
    scene.settings.ground = false;
    write(scene, {.target = "level.tscn", .engine = Engine::Godot4});
    const json paths = flown({{"plain", {{"rate", 60}, {"radius", 0.1}, {"seconds", 1.5}, {"arc", "Plain"}}},
                              {"ball",
                               {{"rate", 60},
                                {"radius", 0.25},
                                {"seconds", 2.3},
                                {"level", true},
                                {"script", codeFor(scene, throwAsGdScript)}}}});
    EXPECT_TRUE(isNear(landingOf(paths.at("plain"), 0), {10, 0, 0}, 0.001));
    Evaluator evaluator;
    const Trajectory& ours = EvaluatedScene{scene, evaluator}[scene.find("Throw")].flights()[0].trajectory;
    EXPECT_TRUE(isNear(landingOf(paths.at("ball"), 0.2501), {10, 0.25, 0}, 0.001));
    // The engine finds a contact up to a step late, so a bounce is only nearly ours.
    const json rebound(paths.at("ball").begin() + 100, paths.at("ball").end());
    const Vec3 second = landingOf(rebound, 0.2501);
    EXPECT_TRUE(isNear(second, ours.endPosition(), 0.03 * ours.endPosition().x));
    RecordProperty("second_landing", fmt::format("{} for {}", second.x, ours.endPosition().x));
}

TEST_F(ThrownInAnEngine, TheExamplesGrenadeBouncesIntoItsBunker) {
    if (!hasGodot4()) GTEST_SKIP() << "godot4 is not on the PATH";
    const Scene scene = loadScene(sourcePath("assets/examples/grenade-and-jump-pad.json")).scene;
    write(scene, {.target = "level.tscn", .engine = Engine::Godot4});
    Evaluator evaluator;
    const EvaluatedObject grenade = EvaluatedScene{scene, evaluator}[scene.find("Grenade")];
    const Flight& ours = grenade.flights()[0];
    const json paths = flown({{"grenade",
                               {{"rate", 60},
                                {"radius", 0.18},
                                {"seconds", 4.5},
                                {"level", true},
                                {"script", throwAsGdScript(grenade, ours.curve)}}}});
    const json& path = paths.at("grenade");
    double worst = 0;
    for (std::size_t step = 0; step < path.size() - 15; ++step) {
        const Vec3 expected = ours.trajectory.at(static_cast<double>(step) / 60);
        worst = std::max(worst, glm::distance(vectorOf(path[step]), expected));
    }
    EXPECT_LT(worst, 0.25) << "over 11 m and three bounces";
    EXPECT_EQ((EvaluatedScene{scene, evaluator}[scene.find("Bunker")].locate(vectorOf(path.back()))),
              Containment::Inside);
    RecordProperty("worst", fmt::format("{}", worst));
}

TEST_F(ThrownInAnEngine, ABallComesToRestNearWhereOursDoes) {
    if (!hasGodot4()) GTEST_SKIP() << "godot4 is not on the PATH";
    Scene scene = parsed(
        R"({"type": "polygon", "plane": "xy", "solid": true, "rings": [[[-2,0], [60,0], [60,-1], [-2,-1]]]})");
    scene.settings.ground = false;
    write(scene, {.target = "level.tscn", .engine = Engine::Godot4});
    json cases;
    std::map<std::string, Vec3> ends;
    for (const auto& [restitution, friction] : {std::pair(0.5, 0.3), {0.3, 0.1}, {0.62, 0.1}, {0.2, 0.6}}) {
        const Scene thrown = parsed(fmt::format(
            R"({{"type": "rope", "name": "Throw", "plane": "xy", "curve": "parabola", "focal": 5, "drag": 0.1, "radius": 0.2,
                "bounces": 1, "restitution": {}, "friction": {}, "points": [[0,0.2,0], [10,0.2,0]]}})",
            restitution, friction));
        const std::string key = fmt::format("restitution {} and friction {}", restitution, friction);
        cases[key] = {{"rate", 60},
                      {"radius", 0.2},
                      {"seconds", 8},
                      {"level", true},
                      {"script", codeFor(thrown, throwAsGdScript)}};
        Evaluator evaluator;
        const EvaluatedObject arc = EvaluatedScene{thrown, evaluator}[thrown.objects[0]];
        ends[key] = followToRest(arc, arc.flights()[0]).endPosition();
    }
    const json paths = flown(cases);
    for (const auto& [key, end] : ends) {
        EXPECT_TRUE(isNear(vectorOf(paths.at(key).back()), end, 0.05 * end.x)) << key;
        RecordProperty(replacedIf(key, '_', [](unsigned char c) { return c == ' '; }),
                       fmt::format("{} for {}", vectorOf(paths.at(key).back()).x, end.x));
    }
}

TEST_F(ThrownInAnEngine, TheJumpPadLandsACharacterOnTheEndAndGivesItBack) {
    if (!hasGodot4()) GTEST_SKIP() << "godot4 is not on the PATH";
    json cases;
    for (const bool flat : {true, false}) {
        for (const double drag : {0.0, 0.1}) {
            const Scene scene = parsed(fmt::format(
                R"({{"type": "rope", "name": "Throw", "plane": "{}", "curve": "parabola", "focal": 2, "drag": {}, "points": [[1,0,0], {}]}})",
                flat ? "xy" : "xz", drag, flat ? "[11,0,0]" : "[9,0,-6]"));
            cases[fmt::format("{}D with drag {}", flat ? 2 : 3, drag)] = codeFor(scene, jumpPadAsGdScript);
        }
    }
    box.write("pads.json", cases.dump());
    const json seen = seenByGodot4("jump_pad.gd");
    ASSERT_EQ(seen.size(), 4U);
    for (const auto& [key, flight] : seen.items()) {
        const Vec3 end = key.starts_with("2D") ? Vec3(11, 0, 0) : Vec3(9, 0, -6);
        // It moves 8 cm along the ground in a step, and slides for the rest of the step in which it lands.
        EXPECT_TRUE(isNear(vectorOf(flight.at("landed")), end, 0.09)) << key;
        EXPECT_TRUE(isNear(vectorOf(flight.at("later")), end, 0.09)) << key;
        EXPECT_EQ(flight.at("in_control"), true) << key;
    }
}

TEST_F(ThrownInAnEngine, AScriptThatWasCopiedEarlierFollowsTheNextExport) {
    if (!hasGodot4()) GTEST_SKIP() << "godot4 is not on the PATH";
    json cases;
    for (const bool flat : {true, false}) {
        Scene scene = throwAlone(flat, 0.1, 60);
        cases[flat ? "2D" : "3D"] = {
            {"rate", 60}, {"radius", 0.1}, {"seconds", 2.5}, {"script", codeFor(scene, throwAsGdScript)}};
        Object arc = *scene.objects[0];
        RopePath& path = std::get<Rope>(arc.shape).path;
        path.points = controlPointsAt({{2, 2, 0}, {13, 3, flat ? 0 : -2}});
        path.drag = 0.4;
        scene.replace(arc);
        write(scene,
              {.target = flat ? "level.tscn" : "level.glb", .engine = Engine::Godot4, .colliders = true});
    }
    const json paths = flown(cases);
    EXPECT_TRUE(isNear(landingOf(paths.at("2D"), 3), {13, 3, 0}, 0.001));
    EXPECT_TRUE(isNear(landingOf(paths.at("3D"), 3), {13, 3, -2}, 0.001));
}

TEST_F(ThrownInAnEngine, SoDoesItsBouncing) {
    if (!hasGodot4()) GTEST_SKIP() << "godot4 is not on the PATH";
    const auto levelWith = [](double restitution, double friction) {
        return parsed(fmt::format(
            R"({{"type": "rope", "name": "Throw", "plane": "xy", "curve": "parabola", "focal": 5, "radius": 0.2, "bounces": 1,
                "restitution": {}, "friction": {}, "points": [[0,0.2,0], [10,0.2,0]]}},
               {{"type": "polygon", "plane": "xy", "solid": true, "rings": [[[-2,0], [60,0], [60,-1], [-2,-1]]]}})",
            restitution, friction));
    };
    write(levelWith(0.2, 0.6), {.target = "level.tscn", .engine = Engine::Godot4});
    const json paths = flown({{"ball",
                               {{"rate", 60},
                                {"radius", 0.2},
                                {"seconds", 3},
                                {"level", true},
                                {"bare", true},
                                {"script", codeFor(levelWith(0.6, 0.1), throwAsGdScript)}}}});
    EXPECT_NEAR(vectorOf(paths.at("ball").back()).x, 10 / (1 - 0.2 * 0.4), 0.3);
}

TEST_F(ThrownInAnEngine, TheCopiedCSharpCompilesForEitherUnity) {
    ASSERT_EQ(box.run("mcs -nowarn:626,824 -target:library -out:unity.dll " +
                      consumerPath("unity/UnityDeclarations.cs"))
                  .status,
              0);
    for (const bool flat : {true, false}) {
        box.write("RopewalkThrow.cs", codeFor(throwAlone(flat, 1e-7, 50), throwAsCSharp));
        const Outcome outcome = box.run(
            "for d in OLDER UNITY_6000_0_OR_NEWER; do mcs -warnaserror -d:$d -target:library -r:unity.dll "
            "RopewalkThrow.cs || exit; done");
        EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    }
    EXPECT_THAT(errorOf([] { codeFor(throwAlone(false, 50, 50), throwAsCSharp); }),
                HasSubstr("drag is too high"));
}

TEST_F(ThrownInAnEngine, EachExportHasTheVelocityForItsOwnEngine) {
    const auto keyIn = [&](bool flat, const ExportSettings& settings, const std::string& pointer) {
        write(throwAlone(flat, 1.5, 50), settings);
        return json::parse(box.read(settings.target)).at(json::json_pointer(pointer));
    };
    const auto expectVelocity = [](const json& launch, bool flat, std::optional<EngineStep> step) {
        const ArcCurve curve = *throwAlone(flat, 1.5, 50).objects[0]->as<Rope>()->path.arcOf(0);
        const Vec3 velocity =
            step ? *engineVelocity(curve.path, curve.duration, *step, 50) : curve.path.velocity;
        EXPECT_TRUE(isNear(glm::abs(vectorOf(launch.at("velocity"))), glm::abs(velocity), 1e-5));
        EXPECT_EQ(launch.at("linear_damp"), 1.5);
    };
    expectVelocity(keyIn(true, {"a.ropewalk"}, "/objects/0/throws/0"), true, EngineStep::Box2D);
    expectVelocity(keyIn(false, {.target = "b.ropewalk", .view = View::Perspective}, "/objects/0/throws/0"),
                   false, EngineStep::PhysX);
    expectVelocity(keyIn(false, {.target = "a.gltf", .colliders = true}, "/nodes/0/extras/ropewalk"), false,
                   EngineStep::Godot);
    expectVelocity(keyIn(false, {"b.gltf"}, "/nodes/0/extras/ropewalk"), false, {});
}

}  // namespace
}  // namespace ropewalk
