#include <filesystem>
#include <string>
#include <tuple>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/models.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

class CommandLine : public testing::Test {
protected:
    CommandLine() {
        box.write("yard.json", sceneWith(R"(
            {"type": "polygon", "name": "Yard", "plane": "xz", "rings": [[[0,0], [10,0], [10,10], [0,10]]]},
            {"type": "probe", "name": "Player", "position": [2,0,2]},
            {"type": "rope", "name": "Path", "points": [[0,0,12], [10,0,12], [10,0,20]], "width": 2},
            {"type": "rope", "name": "Throw", "points": [[0,0,0], [10,0,0]], "curve": "parabola", "focal": 5},
            {"type": "rope", "name": "Cable", "points": [[0,0,0], [10,0,0]], "curve": "catenary", "slack": 0.2},
            {"type": "polygon", "name": "A \"door\"", "plane": "xy", "rings": [[[9,0], [11,0], [11,3], [9,3]]]})"));
    }

    void expectRefusal(const std::string& command, const std::string& cause) const {
        const Outcome outcome = box.run(command);
        EXPECT_EQ(outcome.status, 2) << command;
        EXPECT_THAT(outcome.err, HasSubstr(cause)) << command;
    }

    Sandbox box;
};

TEST_F(CommandLine, ContainsAnswersForProbes) {
    const Outcome outcome = box.run("ropewalk contains yard.json");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(outcome.out,
              "{\"probe\":\"Player\",\"point\":[2,0,2],\"inside\":[\"Yard\"],\"boundary\":[]}\n");
}

TEST_F(CommandLine, ContainsAnswersForATable) {
    box.write("p.csv", "z;y;x\n5;1;10\n-1;9;0,5\n");
    EXPECT_EQ(box.run("ropewalk contains yard.json --points p.csv").out,
              R"({"point":[10,1,5],"inside":["A \"door\""],"boundary":["Yard"]}
{"point":[0.5,9,-1],"inside":[],"boundary":[]}
)");
    EXPECT_EQ(box.run("echo 9.5,2 | ropewalk contains yard.json --points -").out,
              R"({"point":[9.5,2],"inside":["Yard","A \"door\""],"boundary":[]}
)");
}

TEST_F(CommandLine, InfoFollowsAThrowAndCheckFailsWhenItsWallIsRaised) {
    using nlohmann::json;
    const auto writeLevel = [&](double height) {
        box.write("range.json", sceneWith(fmt::format(R"(
            {{"type": "rope", "name": "Toss", "curve": "parabola", "focal": 5, "radius": 0.25, "bounces": 1,
              "expect": {{"clear": true, "ends_in": ["Goal"]}}, "points": [[0,0.25,0], [10,0.25,0]]}},
            {{"type": "polygon", "name": "Wall", "solid": true, "height": {}, "rings": [[[5,-1], [5.001,-1], [5.001,1], [5,1]]]}},
            {{"type": "polygon", "name": "Goal", "rings": [[[14,-1], [16,-1], [16,1], [14,1]]]}})",
                                                      height),
                                          2));
        return json::parse(box.run("ropewalk info range.json --json").out).at("objects")[0].at("spans")[0];
    };
    json span = writeLevel(2);
    EXPECT_NEAR(span.at("clearance").get<double>(), 0.5, 1e-5);
    EXPECT_NEAR(span.at("engine_velocity")[1].get<double>(), 7.0855, 1e-4);
    EXPECT_EQ(span.at("bounces").at(0).at("object"), nullptr);
    EXPECT_NEAR(span.at("bounces")[0].at("point")[0].get<double>(), 10, 1e-9);
    EXPECT_EQ(span.at("end").at("zones"), json({"Goal"}));
    EXPECT_EQ(span.at("rest").at("zones"), json::array()) << "with no friction it slides on";
    EXPECT_THAT(box.run("ropewalk info range.json").out, HasSubstr("then: it still moves after 12 s at ("));
    EXPECT_THAT(box.run("ropewalk info range.json").out,
                HasSubstr(R"(end: it lands on the ground at (15, 0.25, 0), after 2.142 s, in "Goal")"));
    EXPECT_EQ(box.run("ropewalk check range.json").out,
              "Checked 2 outlines and 2 expectations: all is well.\n");
    span = writeLevel(3);
    EXPECT_EQ(span.at("clearance"), 0);
    EXPECT_EQ(span.at("bounces").at(0).at("object"), "Wall");
    const Outcome raised = box.run("ropewalk check range.json");
    EXPECT_EQ(raised.status, 1);
    EXPECT_THAT(raised.out, HasSubstr(R"("Toss": The throw should be clear, but it hits "Wall" at (4.75, )"));
}

TEST_F(CommandLine, InfoMeasuresEachObject) {
    using nlohmann::json;
    const json objects = json::parse(box.run("ropewalk info yard.json --json").out).at("objects");
    EXPECT_EQ(objects[0].at("area"), 100);
    EXPECT_EQ(objects[0].at("perimeter"), 40);
    EXPECT_EQ(objects[0].at("vertices"), 4);
    EXPECT_EQ(objects[1].at("type"), "probe");
    EXPECT_EQ(objects[2].at("length"), 18);
    EXPECT_EQ(objects[2].at("bounds"), json::parse(R"({"min": [0,0,11], "max": [11,0,20]})"));
    EXPECT_EQ(objects[2].at("problems"), json::array());
    const json& arc = objects[3].at("spans").at(0);
    const json expected = json::parse(
        R"({"a": -0.1, "b": 1, "focal": 5, "apex": [5,2.5,0], "focus": [5,0,0], "directrix": 5})");
    for (const auto& [key, value] : expected.items()) EXPECT_EQ(arc.at(key), value) << key;
    EXPECT_NEAR(arc.at("velocity").at(0).get<double>() * arc.at("time").get<double>(), 10, 1e-9);
    EXPECT_EQ(objects[4].at("spans").at(0).at("length"), 12);
    EXPECT_NEAR(objects[4].at("spans").at(0).at("lowest").at(1).get<double>(), -2.923, 5e-4);
    EXPECT_THAT(box.run("ropewalk info yard.json").out,
                HasSubstr("Yard: polygon, area 100 m², perimeter 40 m"));
}

TEST_F(CommandLine, CheckFailsOnExpectationsAndBrokenOutlinesAndOnlyWarnsOfSlivers) {
    const std::string square =
        R"({"type": "polygon", "name": "A", "rings": [[[0,0], [4,0], [4,4], [0,4]]]},)";
    const std::string probe = R"({"type": "probe", "name": "P", "position": [4,0,1], "expect": )";
    const std::string other = R"({"type": "polygon", "name": "B", "rings": )";
    for (const auto& [object, status, said] : std::vector<std::tuple<std::string, int, std::string>>{
             {probe + R"({"inside": ["A"]}})", 0, "Checked 1 outline and 1 expectation: all is well."},
             {probe + R"({"outside": ["A"]}})", 1,
              R"(a.json: "P": The probe should be outside "A", but it is inside.)"},
             {probe + R"({"outside": "Z"}})", 1, "no polygon has that name"},
             {probe + R"({"insde": ["A"]}})", 2, "expect: unknown key \"insde\""},
             {other + "[[[0,0], [2,2], [2,0], [0,2]]]}", 1, "crosses itself at (1, 0, 1)"},
             {other + "[[[0,0], [1,1], [2,2]]]}", 1, "has no area"},
             {other + "[[[0,0], [1,0], [0,1]], [[0,0], [-1,0], [0,-1]]]}", 0,
              "warning: a.json: \"B\": The outline touches"},
             {other + "[[[0,0], [9,0], [4,0.001]]]}", 0,
              "warning: a.json: \"B\": A convex piece is a sliver"}}) {
        box.write("a.json", sceneWith(square + object));
        const Outcome outcome = box.run("ropewalk check a.json");
        EXPECT_EQ(outcome.status, status) << object;
        EXPECT_THAT(outcome.out + outcome.err, HasSubstr(said));
    }
}

TEST_F(CommandLine, CheckFailsOnPropsThatAnExportWouldRefuse) {
    box.write("rock.obj", objText(Hills(1, 20, 0.1, 1).faces()));
    for (const auto& [spacing, status] : {std::pair(2.0, 0), std::pair(1e-4, 1)}) {
        box.write("a.json",
                  sceneWith(fmt::format(R"({{"type": "rope", "name": "R", "points": [[0,0,0], [6,0,0]],
            "props": [{{"model": "rock.obj", "spacing": {}}}]}})",
                                        spacing),
                            2));
        const Outcome outcome = box.run("ropewalk check a.json");
        EXPECT_EQ(outcome.status, status);
        EXPECT_THAT(outcome.out, HasSubstr(status == 0 ? "all is well" : "Raise its spacing"));
        EXPECT_EQ(box.run("ropewalk export a.json -o a.glb").status, 2 * status);
    }
}

TEST_F(CommandLine, SimulateWritesTheSameNodesOnEveryRunAndInfoReportsHits) {
    box.write("a.json", sceneWith(R"(
        {"type": "rope", "name": "Cable", "curve": "simulated", "points": [[0,4,0], [3,4,0]], "slack": 0, "free_end": true},
        {"type": "rope", "name": "Throw", "curve": "parabola", "focal": 5, "points": [[0,0,5], [10,0,5], [20,0,5]]},
        {"type": "polygon", "name": "Wall", "solid": true, "height": 3, "rings": [[[5,4], [6,4], [6,6], [5,6]]]})"));
    EXPECT_EQ(box.run("for out in b c; do ropewalk simulate a.json --seconds 40 -o $out.json; done; cmp "
                      "b.json c.json")
                  .status,
              0);
    const nlohmann::json objects =
        nlohmann::json::parse(box.run("ropewalk info b.json --json").out).at("objects");
    EXPECT_NEAR(objects[0].at("stretch").get<double>(), 0, 1e-5);
    EXPECT_NEAR(objects[0]["bounds"]["min"][1].get<double>(), 1, 1e-3);
    const nlohmann::json hit = objects[1]["spans"][0].at("hit");
    EXPECT_EQ(hit["polygon"], "Wall");
    EXPECT_EQ(hit["point"], nlohmann::json({5, 2.5, 5}));
    EXPECT_NEAR(hit["time"].get<double>(), 0.7139, 1e-4);
    EXPECT_EQ(objects[1]["spans"][1].at("hit"), nullptr);
    expectRefusal("ropewalk simulate a.json --seconds 1e9 -o d.json", "--seconds must be at most 3600");
}

TEST_F(CommandLine, AnimateAddsALoopOrSaysWhyItCannot) {
    box.write("a.json", R"({"format": "ropewalk", "version": 2, "wind": [0,0,4], "gust": 0.5, "objects": [
        {"type": "rope", "name": "Cable", "curve": "simulated", "points": [[0,4,0], [3,4,0]]}]})");
    EXPECT_EQ(box.run("ropewalk export a.json -o a.gltf --animate 2").err, "");
    const nlohmann::json animations = nlohmann::json::parse(box.read("a.gltf")).at("animations");
    EXPECT_EQ(animations.size(), 1U);
    for (const auto& [arguments, warning] : {std::pair("a.json -o a.tscn", "--animate needs --engine godot4"),
                                             {"a.json -o a.obj", "--animate does not apply to this format"},
                                             {"yard.json -o b.glb", "no rope's curve is simulated"}})
        EXPECT_THAT(box.run(fmt::format("ropewalk export {} --animate 2", arguments)).err,
                    HasSubstr(warning));
    expectRefusal("ropewalk export a.json -o a.glb --animate 0", "--animate must be");
    expectRefusal("ropewalk export a.json -o a.glb --animate 1000", "--animate must be at most 120");
}

TEST_F(CommandLine, AnimateRunsOnlyWhatMovesTheChosenObjectsAndWarnsOfWhatCannotSway) {
    box.write("a.json", R"({"format": "ropewalk", "version": 2, "wind": [0,0,4], "gust": 0.5, "objects": [
        {"type": "rope", "name": "Huge", "curve": "simulated", "segments": 90000, "points": [[0,400,9], [900,400,9]]},
        {"type": "rope", "name": "Cable", "curve": "simulated", "segments": 8, "points": [[0,4,0], [3,4,0]]},
        {"type": "rope", "name": "Hose", "drape": true, "points": [[5,0,5], {"at": [1,4,0], "tie": {"to": "Cable", "along": 0.5}}]},
        {"type": "rope", "name": "Loose", "curve": "simulated", "segments": 8, "free_end": true, "points": [{"at": [0,1,-9], "pinned": false}, [3,1,-9]]}]})");
    const auto warningsOf = [&](const char* name) {
        return box.run(fmt::format("ropewalk export a.json -o a.glb --animate 2 --only {}", name)).err;
    };
    EXPECT_EQ(warningsOf("Cable"), "");
    EXPECT_THAT(warningsOf("Hose"), HasSubstr(R"("Hose" is draped, so it stays still)"));
    EXPECT_THAT(warningsOf("Loose"), HasSubstr(R"("Loose" falls)"));
    EXPECT_THAT(warningsOf("Huge"), HasSubstr("Use a shorter loop, or fewer links"));
}

TEST_F(CommandLine, SimulateNamesARopeThatIsTooShortForItsKnotOrHasNoPin) {
    box.write("a.json", R"({"format": "ropewalk", "version": 2, "objects": [
        {"type": "rope", "name": "Rod", "curve": "simulated", "slack": 0, "segments": 1, "points": [[0,5,0], [8,5,0]]},
        {"type": "rope", "name": "Stay", "curve": "simulated", "slack": 0, "segments": 4, "points": [[4,5,1], {"at": [3,5,0], "tie": {"to": "Rod", "along": 0.4}}]},
        {"type": "rope", "name": "Loose", "curve": "simulated", "segments": 8, "free_end": true, "points": [{"at": [0,1,-9], "pinned": false}, [3,1,-9]]}]})");
    const std::string warnings = box.run("ropewalk simulate a.json --seconds 1 -o b.json").err;
    EXPECT_THAT(warnings, HasSubstr(R"("Stay" is too short to reach its knots)"));
    EXPECT_THAT(warnings, HasSubstr(R"("Loose" falls)"));
    EXPECT_THAT(box.run("ropewalk simulate b.json --seconds 0.1 -o c.json").err,
                testing::Not(HasSubstr("falls")));
}

TEST_F(CommandLine, SimulatingAndAnimatingNameARopeThatIsJammed) {
    box.write("a.json", sceneWith(jammedRope(box), 2));
    for (const char* command :
         {"simulate a.json --seconds 60 -o b.json", "export a.json -o a.glb --animate 4"}) {
        const Outcome outcome = box.run(fmt::format("ropewalk {}", command));
        EXPECT_EQ(outcome.status, 0) << command;
        EXPECT_THAT(outcome.err, HasSubstr(R"("Rope" is jammed in a model)")) << command;
    }
}

TEST_F(CommandLine, ExportWritesOnlyWhatIsAsked) {
    EXPECT_EQ(box.run("ropewalk export --only Path --only Yard yard.json -o out.OBJ").status, 0);
    EXPECT_EQ(box.run("grep '^o ' out.OBJ").out, "o Yard\no Path\n");
}

TEST_F(CommandLine, ExportIsForGodot3AndHasNoCollidersUnlessAsked) {
    for (const auto& [name, flag, sign] : {std::tuple("a.tscn", "--engine Godot4", "format=3"),
                                           std::tuple("a.gltf", "--colliders", "OMI_physics_body")}) {
        box.run(fmt::format("ropewalk export yard.json -o {}", name));
        EXPECT_THAT(box.read(name), testing::Not(HasSubstr(sign)));
        EXPECT_EQ(box.run(fmt::format("ropewalk export yard.json --only Yard -o {} {}", name, flag)).err, "");
        EXPECT_THAT(box.read(name), HasSubstr(sign));
        EXPECT_THAT(box.run(fmt::format("ropewalk export yard.json -o a.svg {}", flag)).err,
                    HasSubstr("does not apply to this format"));
    }
    expectRefusal("ropewalk export yard.json -o a.tscn --engine unreal", "godot4");
}

TEST_F(CommandLine, ImportTakesAPlaneAndAScale) {
    box.write("Pit.svg", "<svg><rect width='4' height='2'/></svg>");
    EXPECT_EQ(box.run("echo 1.5,-0.5,9 >p.csv; ropewalk import Pit.svg -o pit.json --plane XY --scale 0.5 && "
                      "ropewalk contains pit.json --points p.csv")
                  .out,
              "{\"point\":[1.5,-0.5,9],\"inside\":[\"Pit\"],\"boundary\":[]}\n");
    const std::string before = box.read("pit.json");
    expectRefusal("ropewalk import Pit.svg -o pit.json --scale 0", "--scale must be above 0");
    expectRefusal("ropewalk import Pit.svg -o Pit.svg", "is the file to import");
    expectRefusal("ropewalk import p.csv -o pit.json", "three distinct points");
    expectRefusal("ropewalk export pit.json -o a.png --size 20000x10", "limit of 16384");
    expectRefusal("ropewalk export pit.json -o a.svg --view 3d", "has no 3D view");
    EXPECT_EQ(box.read("pit.json"), before);
}

TEST_F(CommandLine, BadInputExitsTwoAndChangesNothing) {
    const std::string scene = box.read("yard.json");
    box.write("cut.json", scene.substr(0, 100));
    box.write("old.obj", "old");
    std::filesystem::create_symlink("yard.json", box / "link.obj");
    expectRefusal("ropewalk info none.json", "none.json: cannot be opened");
    expectRefusal("ropewalk export cut.json -o old.obj", "cut.json: line 2");
    expectRefusal("ropewalk export yard.json -o old.obj --only Nobody", "no object named \"Nobody\"");
    expectRefusal("ropewalk export yard.json -o none/a.obj", "does not exist");
    expectRefusal("ropewalk export yard.json -o a.fbx", "names no export format");
    expectRefusal("ropewalk export yard.json -o link.obj", "is the scene itself");
    expectRefusal("ropewalk export yard.json", "--output is required");
    expectRefusal("ropewalk info yard.json --frobnicate", "--frobnicate");
    expectRefusal("printf '1,2\\nx\\n' | ropewalk contains yard.json --points -", "standard input: line 2");
    expectRefusal("ropewalk info yard.json >/dev/full", "standard output: cannot be written");
    EXPECT_EQ(box.read("old.obj"), "old");
    EXPECT_EQ(box.read("yard.json"), scene);
    EXPECT_THAT(box.list(), ElementsAre("cut.json", "link.obj", "old.obj", "yard.json"));
}

TEST_F(CommandLine, OnLinuxSoDoAFileSizeQuotaAndAMissingDisplay) {
    box.write("old.obj", "old");
    expectRefusal("ulimit -f 1; ropewalk export yard.json -o old.obj", "old.obj: cannot be written");
    expectRefusal("ropewalk yard.json", "needs a display");
    EXPECT_EQ(box.read("old.obj"), "old");
    EXPECT_THAT(box.list(), ElementsAre("old.obj", "yard.json"));
}

TEST_F(CommandLine, AClosedPipeEndsEndlessWorkWithAMessage) {
    const Outcome outcome =
        box.run("yes 1,2 | (ropewalk contains yard.json --points -; echo status $? >&2) | head -1");
    EXPECT_THAT(outcome.out, testing::StartsWith("{\"point\":[1,2]"));
    EXPECT_THAT(outcome.err, HasSubstr("standard output: cannot be written: Broken pipe\nstatus 2"));
}

TEST_F(CommandLine, AKillInTheMiddleOfASaveLeavesTheOldSceneWhole) {
    const std::string before = box.read("yard.json");
    std::string table;
    for (int i = 0; i < 200'000; ++i) table += fmt::format("{},{}\n", i, i % 7);
    box.write("many.csv", table);
    bool caught = false;
    for (int attempt = 0; attempt < 20 && !caught; ++attempt) {
        box.write("yard.json", before);
        // The unfinished file is still there only if the kill came between its first bytes and the renaming.
        caught =
            box.run(
                   "rm -f .ropewalk-*; touch marker; ropewalk import many.csv -o yard.json & "
                   "until [ -s .ropewalk-*.tmp ] || [ yard.json -nt marker ] || ! kill -0 $!; do :; done; "
                   "kill -9 $!; wait; [ -s .ropewalk-*.tmp ]")
                .status == 0;
    }
    ASSERT_TRUE(caught);
    EXPECT_EQ(box.read("yard.json"), before);
    EXPECT_EQ(box.run("ropewalk import many.csv -o yard.json").status, 0);
    EXPECT_THAT(box.run("grep -c '],$' yard.json").out, "199999\n");
}

TEST_F(CommandLine, WarningsGoToStandardError) {
    box.write("odd.json", sceneWith(R"({"type": "probe", "name": "P", "position": [0,0,0], "mood": 1})"));
    const Outcome outcome = box.run("ropewalk info odd.json --json");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("unknown key \"mood\""));
    EXPECT_TRUE(nlohmann::json::accept(outcome.out));
}

TEST_F(CommandLine, EveryCommandHasHelp) {
    for (const std::string command : {"", "contains", "info", "export", "import", "check", "simulate"}) {
        const Outcome outcome = box.run("ropewalk " + command + " --help");
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.out, HasSubstr("Usage: ropewalk " + command));
    }
    EXPECT_THAT(box.run("ropewalk --version").out, testing::MatchesRegex("ropewalk [0-9.]+\n"));
}

}  // namespace
}  // namespace ropewalk
