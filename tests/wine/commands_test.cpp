#include <nlohmann/json.hpp>

#include "scene/file/scene_file.h"
#include "support/large_outlines.h"
#include "wine/wine_desktop.h"

namespace ropewalk {
namespace {

using WindowsCommands = WineDesktop;

TEST_F(WindowsCommands, ContainsMatchesLinuxByteForByteInPipesFromBothPrograms) {
    Scene level = loadScene(sourcePath("assets/examples/containment.json")).scene;
    const Rings shore{coast(7000)};
    level.add({Polygon{shore}, 0, "島"});
    saveScene(level, box / "地図.json");
    Random random(1);
    std::string rows = "x,z\r\n";
    for (std::size_t i = 0; i < 30'000; ++i) {
        const Vec2 point = i % 3 == 0   ? shore[0][i % 7000]
                           : i % 3 == 1 ? nearBoundary(shore, random)
                                        : random.inSquare(12);
        rows += fmt::format("{},{}\r\n", point.x, point.y);
    }
    box.write("points.csv", rows);
    const std::string expected = outputOf("ropewalk contains 地図.json --points points.csv");
    for (const char* answer : {R"("inside":["島"])", R"("boundary":["島"])", R"("inside":[])"})
        ASSERT_NE(expected.find(answer), std::string::npos) << answer;
    for (const std::string name : {"ropewalk.exe", "ropewalk.com"}) {
        EXPECT_TRUE(outputOf("cat points.csv | wine app/" + name + " contains 地図.json --points - | cat") ==
                    expected)
            << name;
        EXPECT_EQ(outputOf("wine app/" + name + " contains 地図.json"),
                  outputOf("ropewalk contains 地図.json"));
        EXPECT_EQ(run("wine app/" + name + " info none.json").status, 2);
    }
    // cmd finds the console program by the bare name, and waits for it.
    outputOf(
        R"(cd app && wine cmd /c 'type ..\points.csv | ropewalk contains ..\地図.json --points - >..\out.txt')");
    EXPECT_TRUE(box.read("out.txt") == expected);
}

TEST_F(WindowsCommands, ASceneKeepsItsPicturesAndBytesOnAnotherDriveAndOnAShare) {
    const std::string png = encodePng({1, 1, {10, 200, 30, 255}});
    box.write("disk/gäme/art/岩 1.png", png);
    box.write("disk/gäme/levels/a.json",
              sceneWith(R"({"type": "image", "name": "Rock", "path": "../art/岩 1.png"},
                           {"type": "rope", "name": "R", "texture": "../art/岩 1.png", "points": [[0,0,0], [0.1,2,3e-7]]})"));
    outputOf(
        "cd disk/gäme/levels && ropewalk simulate a.json --seconds 0 -o a.json && ropewalk export a.json -o "
        "linux.png");
    const std::string saved = box.read("disk/gäme/levels/a.json");
    outputOf(
        R"(cd "$WINEPREFIX/dosdevices" && mkdir -p unc/server && ln -sfn "$OLDPWD/disk" q: && ln -sfn "$OLDPWD/disk" unc/server/share)");

    for (const std::string folder : {R"(disk\gäme\levels\)", R"(Q:\gäme\levels\)", "q:/gäme/levels/",
                                     R"(\\server\share\gäme\levels\)"}) {
        const Outcome outcome = run(fmt::format(
            "wine app/ropewalk.exe simulate '{0}a.json' --seconds 0 -o '{0}b.json' 2>/dev/null && "
            "wine app/ropewalk.exe export '{0}b.json' -o '{0}b.png'",
            folder));
        EXPECT_EQ(outcome.err, "") << folder;
        EXPECT_EQ(box.read("disk/gäme/levels/b.json"), saved) << folder;
        EXPECT_TRUE(box.read("disk/gäme/levels/b.png") == box.read("disk/gäme/levels/linux.png")) << folder;
        outputOf("rm disk/gäme/levels/b.*");
    }
    // There is no relative way from one drive or share to another.
    for (const std::string root : {"Q:", "//server/share"}) {
        outputOf("wine app/ropewalk.exe simulate " + root + "/gäme/levels/a.json --seconds 0 -o far.json");
        EXPECT_THAT(box.read("far.json"), HasSubstr('"' + root + "/gäme/art/岩 1.png\""));
        EXPECT_EQ(run("wine app/ropewalk.exe export far.json -o far.glb").err, "");
        outputOf("ropewalk simulate far.json --seconds 0 -o back.json");
        EXPECT_EQ(box.read("back.json"), box.read("far.json"));
    }
    outputOf(R"(rm -r "$WINEPREFIX/dosdevices/q:" "$WINEPREFIX/dosdevices/unc")");
}

/// The two systems' sines and cosines differ in their last digits.
void expectNearlyEqual(const nlohmann::json& windows, const nlohmann::json& expected) {
    const nlohmann::json flat = windows.flatten();
    const nlohmann::json flatExpected = expected.flatten();
    ASSERT_EQ(flat.size(), flatExpected.size());
    for (const auto& [key, value] : flatExpected.items()) {
        if (value.is_number()) {
            ASSERT_NEAR(flat.at(key).get<double>(), value.get<double>(), 1e-5) << key;
        } else {
            ASSERT_EQ(flat.at(key), value) << key;
        }
    }
}

TEST_F(WindowsCommands, ExportsAreLinuxsAndPassTheGltfValidator) {
    for (const std::string example : {"river-crossing", "cavern"}) {
        const auto exported = [&](const std::string& ending) {
            outputOf(
                fmt::format("mkdir -p l w && ropewalk export app/examples/{0}.json -o l/出力{1} && "
                            "wine app/ropewalk.exe export app/examples/{0}.json -o w/出力{1}",
                            example, ending));
            return std::pair(box.read("w/出力" + ending), box.read("l/出力" + ending));
        };
        for (const char* ending : {".baked.json", ".tmj", ".geojson"}) {
            const auto [windows, expected] = exported(ending);
            expectNearlyEqual(nlohmann::json::parse(windows), nlohmann::json::parse(expected));
        }
        for (const char* ending : {".obj", ".tscn", ".svg"}) {
            const auto [windows, expected] = exported(ending);
            EXPECT_EQ(std::ranges::count(windows, '\n'), std::ranges::count(expected, '\n')) << ending;
            EXPECT_EQ(std::ranges::count(windows, '\r'), 0) << ending;
        }
        exported(".glb");
        EXPECT_EQ(outputOf("ls w"), outputOf("ls l"));
        EXPECT_THAT(
            outputOf("node '" + sourcePath("tests/consumers/validate-gltf.js").string() + "' w/出力.glb"),
            testing::MatchesRegex("[1-9][0-9]* triangles\n"));
    }
}

}  // namespace
}  // namespace ropewalk
