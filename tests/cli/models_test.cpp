#include <nlohmann/json.hpp>

#include "assets/image.h"
#include "support/models.h"

namespace ropewalk {
namespace {

using nlohmann::json;

class ModelCommands : public testing::Test {
protected:
    ModelCommands() {
        box.write("level.obj", "mtllib parts.mtl\nusemtl wall\n" + objText(block({{0, 0, 0}, {2, 1, 1}})));
        box.write("parts.mtl", "newmtl wall\nmap_Kd wall.png\n");
        box.write("wall.png", encodePng({1, 1, {1, 2, 3, 255}}));
        box.write("a.json", sceneWith(R"(
            {"type": "model", "name": "Level", "path": "level.obj", "position": [10, 0, 0], "angle": 90, "scale": 2},
            {"type": "rope", "name": "Toss", "curve": "parabola", "points": [[11, 9, 5], [11, 2, -2]]},
            {"type": "polygon", "name": "Loft", "volume": true, "offset": 2, "rings": [[[10, 0], [12, 0], [12, -4]]]})",
                                      2));
    }

    Sandbox box;
};

TEST_F(ModelCommands, InfoMeasuresAModelAndNamesItInAHit) {
    const json objects = json::parse(box.run("ropewalk info a.json --json").out)["objects"];
    EXPECT_EQ(objects[0], json::parse(R"({"name": "Level", "type": "model", "triangles": 12, "problems": [],
                                          "bounds": {"min": [10, 0, -4], "max": [12, 2, 0]}})"));
    EXPECT_EQ(objects[1]["spans"][0]["hit"]["object"], "Level");
    EXPECT_EQ(objects[1]["spans"][0]["hit"]["polygon"], nullptr);
}

TEST_F(ModelCommands, AModelIsNeverExportedAndNoneOfItsFilesIsWrittenOver) {
    EXPECT_EQ(box.run("ropewalk export a.json -o a.baked.json").err, "");
    const json objects = json::parse(box.read("a.baked.json"))["objects"];
    ASSERT_EQ(objects.size(), 2U);
    EXPECT_TRUE(objects[1]["volume"] == true && objects[1]["height"] == 1);
    for (const auto& [target, file] :
         {std::pair("level.obj", "level.obj"), {"parts.obj", "parts.mtl"}, {"wall.png", "wall.png"}}) {
        const std::string before = box.read(file);
        const Outcome outcome = box.run(fmt::format("ropewalk export a.json --force -o {}", target));
        EXPECT_NE(outcome.status, 0);
        EXPECT_THAT(outcome.err, HasSubstr("model"));
        EXPECT_EQ(box.read(file), before);
    }
}

TEST_F(ModelCommands, AMissingModelIsOnlyAWarning) {
    removeFile(box / "level.obj");
    for (const char* command :
         {"check a.json", "export a.json -o a.glb", "simulate a.json --seconds 0.1 -o b.json"}) {
        const Outcome outcome = box.run(fmt::format("ropewalk {}", command));
        EXPECT_EQ(outcome.status, 0) << command;
        EXPECT_THAT(outcome.err, HasSubstr("level.obj")) << command;
    }
    EXPECT_THAT(box.read("b.json"), HasSubstr(R"("path": "level.obj")"));
}

TEST_F(ModelCommands, AVolumeThatIsBuriedInASolidIsReported) {
    box.write(
        "b.json",
        sceneWith(
            R"({"type": "polygon", "name": "Rock", "solid": true, "height": 1.5, "rings": [[[0,0], [9,0], [9,9], [0,9]]]},
                                     {"type": "polygon", "name": "Cave", "volume": true, "rings": [[[4,4], [5,4], [5,5]]]})",
            2));
    EXPECT_THAT(box.run("ropewalk export b.json -o b.glb --colliders").err,
                HasSubstr(R"("Cave" is buried in "Rock")"));
}

}  // namespace
}  // namespace ropewalk
