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
    std::string build = "'" + programPath().parent_path().string() + "'";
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
    EXPECT_EQ(run("find moved/include -type f"), "moved/include/ropewalk/ropewalk.h\n");
    EXPECT_EQ(box.run("nm -DC --defined-only moved/lib*/libropewalk.so | grep -P 'ropewalk::(?!v1::)'").out,
              "");
    EXPECT_THAT(readFile(sourcePath("docs/library.md")), HasSubstr(box.read("game/game.cpp")));
}

TEST_F(Installed, ThePackageHoldsEverythingAndNamesWhatItNeeds) {
    run("cpack --config " + build + "/CPackConfig.cmake -B \"$PWD\" && dpkg-deb -x ropewalk_*.deb root");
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
