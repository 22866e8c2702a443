#include <filesystem>
#include <regex>
#include <string>

#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

class Installed : public testing::Test {
protected:
    /// Gives what a command prints. It must succeed.
    std::string run(const std::string& command) const {
        const Outcome outcome = box.run(command);
        EXPECT_EQ(outcome.status, 0) << command << "\n" << outcome.out << outcome.err;
        return outcome.out;
    }

    Sandbox box;
    std::string build = "'" + programPath().parent().string() + "'";
};

TEST_F(Installed, AGameFindsAndUsesTheLibraryAfterThePrefixHasMoved) {
    run("cmake --install " + build + " --prefix \"$PWD/first\" && mv first moved");
    std::filesystem::copy(sourcePath("tests/release/game"), box / "game");
    run("cmake -S game -B made -DCMAKE_PREFIX_PATH=\"$PWD/moved\" && cmake --build made");
    EXPECT_THAT(
        run("made/game moved/share/ropewalk/examples/ropes-and-throws.json"),
        testing::MatchesRegex(
            "in Target\nthe aim has [1-9][0-9]+ triangles\nthe rope ends at a height of [1-3]\\.[0-9] m\n"));
    EXPECT_THAT(box.run("made/game none.json").err, HasSubstr("none.json: cannot be opened"));
    EXPECT_THAT(run("ldd made/game"),
                testing::AllOf(HasSubstr("libropewalk.so.1"),
                               testing::Not(testing::ContainsRegex("libE?GL|geos|glfw|X11"))));
    EXPECT_EQ(run("find moved/include -type f | sort"),
              "moved/include/ropewalk/c.h\nmoved/include/ropewalk/ropewalk.h\n");
    EXPECT_EQ(box.run("nm -DC --defined-only moved/lib*/libropewalk.so | grep -vP '^\\w+ \\w "
                      "(ropewalk_|((typeinfo|typeinfo name|vtable) for )?ropewalk::v1::)'")
                  .out,
              "");
    EXPECT_THAT(readFile(sourcePath("docs/library.md")), HasSubstr(box.read("game/game.cpp")));
}

TEST_F(Installed, AGameThatWasBuiltAgainstAReleasedHeaderLinksAndRuns) {
    run("cmake --install " + build + " --prefix \"$PWD/usr\"");
    const auto buildAndRun = [&](const std::string& release, const std::string& compiler,
                                 const std::string& source) {
        const std::string folder = "'" + sourcePath("tests/fixtures/releases/" + release).string() + "'";
        return run(
            fmt::format("{0} -I{1}/include '{2}' -Lusr/lib -lropewalk -o game && "
                        "LD_LIBRARY_PATH=usr/lib ./game {1}/ropes-and-throws.json",
                        compiler, folder, sourcePath(source).string()));
    };
    EXPECT_EQ(buildAndRun("1.0.0", "c++ -std=c++17", "tests/consumers/first-header.cpp"),
              "4 polygons, 7 ropes, 0 warnings\nin Target, boundary 0\nheld by 1 and 0\n"
              "the ribbon reaches 5.0, 1.0, and the arc rises 4.0\nsame mesh 1, pin moved 1\nbad text is an "
              "error\n");
    EXPECT_THAT(buildAndRun("2.0.0", "c++ -std=c++17", "tests/release/game/game.cpp"),
                testing::StartsWith("in Target\nthe aim has"));
    EXPECT_THAT(buildAndRun("2.0.0", "cc -std=c99", "tests/release/c_game/game.c"),
                testing::StartsWith("player 0 is in Target\nplayer 1 is in no zone\n"));
}

TEST_F(Installed, AGameInCUsesTheLibraryAndItsQueriesAllocateNothing) {
    run("cmake --install " + build + " --prefix \"$PWD/usr\"");
    std::filesystem::copy(sourcePath("tests/release/c_game"), box / "game");
    run("cmake -S game -B made -DCMAKE_PREFIX_PATH=\"$PWD/usr\" -DCMAKE_C_FLAGS='-std=c99 -pedantic -Wall "
        "-Wextra -Werror' && "
        "cmake --build made");
    EXPECT_THAT(run("made/game usr/share/ropewalk/examples/ropes-and-throws.json"),
                testing::MatchesRegex(
                    "player 0 is in Target\nplayer 1 is in no zone\nthe target has 4 vertices\n"
                    "throw upwards at [0-9.]+ m/s for [0-9.]+ s\nthe swing has [1-9][0-9]+ triangles\n"));
    EXPECT_THAT(box.run("made/game none.json").err, HasSubstr("none.json: cannot be opened"));
    EXPECT_THAT(readFile(sourcePath("docs/library.md")), HasSubstr(box.read("game/game.c")));

    run("cc -Iusr/include '" + sourcePath("tests/consumers/count-allocations.c").string() +
        "' -Lusr/lib -lropewalk -o count");
    for (const char* example : {"containment", "cavern", "welcome"}) {
        EXPECT_THAT(
            run(fmt::format("LD_LIBRARY_PATH=usr/lib ./count usr/share/ropewalk/examples/{}.json", example)),
            testing::MatchesRegex(
                "opening: [1-9][0-9]+ allocations\nlocating: 0 allocations, [1-9][0-9]+ held\n"));
    }
}

TEST_F(Installed, ACSharpProgramCallsTheLibrary) {
    run("cmake --install " + build + " --prefix \"$PWD/usr\"");
    box.write("地図.json", sceneWith(R"(
        {"type": "polygon", "name": "溶岩", "properties": {"damage": 2.5}, "rings": [[[0,0], [4,0], [4,4]]]},
        {"type": "rope", "name": "Lob", "curve": "parabola", "focal": 5, "points": [[0,0,0], [10,0,0]]})"));
    run("mcs -warnaserror -out:game.exe '" + sourcePath("tests/consumers/Game.cs").string() + "'");
    EXPECT_EQ(run("LC_ALL=C.UTF-8 LD_LIBRARY_PATH=usr/lib mono game.exe 地図.json"),
              "3,1 is in 溶岩, which does 2.5 damage\n1,3 is outside\nthe lob lands at 10.00, 0.00\n"
              "the scene has no rope named \"None\"\n");
}

TEST_F(Installed, ThePackageHoldsEverythingAndNamesWhatItNeeds) {
    run("LC_ALL=C.UTF-8 cpack --config " + build +
        "/CPackConfig.cmake -B \"$PWD\" && dpkg-deb -x ropewalk_*.deb root");
    const std::string depends = run("dpkg-deb -f ropewalk_*.deb Depends");
    for (const char* needed : {"libglfw3", "libgeos-c1", "libgl1,", "libegl-mesa0", "libfmt", "libcsv3"})
        EXPECT_THAT(depends, HasSubstr(needed));
    EXPECT_THAT(depends, testing::Not(HasSubstr("-dev")));
    for (const char* file : {"icons/hicolor/scalable/apps/ropewalk.svg", "ropewalk/scene.schema.json",
                             "ropewalk/unity/package.json", "doc/ropewalk/docs/guide.md",
                             "doc/ropewalk/notices/libimgui-dev.txt"})
        EXPECT_TRUE(std::filesystem::exists(box / "root/usr/share" / file)) << file;
    EXPECT_THAT(box.read("root/usr/share/doc/ropewalk/notices/fonts-inter.txt"), HasSubstr("OFL"));
    EXPECT_EQ(run("desktop-file-validate root/usr/share/applications/ropewalk.desktop"), "");
    run("root/usr/bin/ropewalk export root/usr/share/ropewalk/examples/river-crossing.json -o a.png");

    const std::string projection = run("zcat root/usr/share/man/man1/ropewalk.1.gz | tr -d '\\\\'");
    const std::string help = run(
        "for command in '' contains info check export import simulate; do ropewalk $command --help; done");
    const std::regex flag("--[a-z]+");
    for (auto match = std::sregex_iterator(help.begin(), help.end(), flag); match != std::sregex_iterator();
         ++match)
        EXPECT_THAT(projection, HasSubstr(match->str()));
}

}  // namespace
}  // namespace ropewalk
