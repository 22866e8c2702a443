#include "evaluate/evaluator.h"
#include "scene/file/scene_file.h"
#include "support/networks.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

std::string fixedRope(const std::string& name, const std::string& points) {
    return fmt::format(R"({{"type": "rope", "name": "{}", "points": [{}]}})", name, points);
}

std::vector<std::string> problemsOfTied(const Scene& scene, std::string_view name) {
    Evaluator evaluator;
    std::vector<std::string> texts;
    for (const Problem& problem : EvaluatedScene{scene, evaluator}[scene.find(name)].problems())
        texts.push_back(problem.sentence);
    return texts;
}

TEST(Ties, APointSitsAtItsShareOfTheHostWhateverItsRecordAndTheOrderOfTheFile) {
    const Scene scene = parsed(fixedRope("C", "[9,9,9], " + knotOn("B", 0.5)) + "," +
                               fixedRope("B", knotOn("A", 0.75) + ", [3,0,9]") + "," +
                               fixedRope("A", "[0,0,0], [3,0,0], [3,0,5]"));
    EXPECT_EQ(scene.find("B")->as<Rope>()->path.position(0), Vec3(3, 0, 3));
    EXPECT_EQ(scene.find("C")->as<Rope>()->path.position(1), Vec3(3, 0, 6));
    EXPECT_EQ(sceneText(parseScene(sceneText(scene), "a.json").scene), sceneText(scene));
}

TEST(Ties, OneThatCannotBeFollowedNamesItsCause) {
    const auto errorIn = [](const std::string& objects) { return errorOf([&] { parsed(objects); }); };
    const auto tied = [](const std::string& name, const std::string& host, double along = 0.5) {
        return fixedRope(name, "[1,2,3], " + knotOn(host, along));
    };
    EXPECT_THAT(errorIn(tied("A", "A")), HasSubstr(R"("A" is tied to itself)"));
    EXPECT_THAT(errorIn(tied("A", "B") + "," + tied("B", "A")),
                HasSubstr("are tied to each other in a loop"));
    EXPECT_THAT(errorIn(tied("A", "Gone")), HasSubstr(R"("Gone")"));
    EXPECT_THAT(errorIn(tied("A", "P") + R"(, {"type": "probe", "name": "P", "position": [0,0,0]})"),
                HasSubstr(R"("P", which is not a rope)"));
    EXPECT_THAT(errorIn(tied("A", "B", 50) + "," + fixedRope("B", "[0,0,0], [1,0,0]")), HasSubstr("along"));
    EXPECT_THAT(errorIn(fixedRope("A", R"([1,2,3], {"at": [0,0,0], "tie": {"along": 1}})")), HasSubstr("to"));
}

TEST(Ties, ALoopOfTiesDoesNotShrinkItsRopes) {
    const auto tied = [](const std::string& name, const std::string& host) {
        return simulatedRope(
            name, R"("points": [[0,5,0], {"at": [2,5,0], "tie": {"along": 0.5, "to": ")" + host + R"("}}])");
    };
    for (const std::string& objects : {tied("A", "A"), tied("A", "B") + "," + tied("B", "A")})
        EXPECT_DOUBLE_EQ(parsed(objects).find("A")->as<Rope>()->path.restLength(0), 2.2);
}

TEST(Ties, ASimulatedRopeSaysThatItIsCarriedByFixedOnes) {
    const Scene scene = parsed(simulatedRope("A", R"("points": [[0,9,0], [3,9,0]])") + "," +
                               fixedRope("B", knotOn("A", 0.5) + ", [3,9,4]") + "," +
                               fixedRope("C", knotOn("B", 0.5) + ", [6,9,4]") + "," +
                               simulatedRope("D", R"("points": [[0,8,8], )" + knotOn("C", 0.5) + "]"));
    EXPECT_THAT(problemsOfTied(scene, "D"), ElementsAre(HasSubstr(R"(Make "C" simulated too)")));
}

TEST(Ties, ANetworkThatCannotHangIsOneProblem) {
    const std::string tail =
        "," + simulatedRope("B", R"("free_end": true, "points": [)" + knotOn("A", 0.3) + ", [1,5,2]]");
    const Scene loose = parsed(
        simulatedRope("A", R"("free_end": true, "points": [{"at": [0,5,0], "pinned": false}, [3,5,0]])") +
        tail);
    EXPECT_THAT(problemsOfTied(loose, "A"), ElementsAre(HasSubstr("Nothing holds it up")));
    EXPECT_THAT(problemsOfTied(loose, "B"), IsEmpty());
    const std::string line = R"("points": [[0,5,0], [3,5,0]])";
    EXPECT_THAT(problemsOfTied(parsed(simulatedRope("A", line) + tail), "A"), IsEmpty());
    EXPECT_THAT(problemsOfTied(parsed(simulatedRope("A", line + R"(, "segments": 1)") + tail), "A"),
                ElementsAre(HasSubstr("too few links for the knots")));
}

TEST(Ties, ARopePinnedUnderTheGroundSaysThatItIsInTheWay) {
    Scene scene = parsed(simulatedRope("A", R"("points": [[0,-2,0], [3,-2,0]])"));
    EXPECT_THAT(problemsOfTied(scene, "A"), ElementsAre(HasSubstr("turn off the scene's Ground")));
    scene.settings.ground = false;
    EXPECT_THAT(problemsOfTied(scene, "A"), IsEmpty());
}

}  // namespace
}  // namespace ropewalk
