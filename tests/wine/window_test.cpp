#include <csignal>

#include "base/text.h"
#include "scene/file/scene_file.h"
#include "ui/widgets/theme.h"
#include "wine/wine_desktop.h"

namespace ropewalk {
namespace {

class WindowsEditor : public WineDesktop {
protected:
    void awaitEditor() {
        focus("Ropewalk");
        ASSERT_TRUE(eventually([&] { return pixel({12, 700}) == theme::panel; }));
    }
    bool dialogShows() const { return pixel({12, 700}) != theme::panel; }
    bool exists(const std::string& name) const { return pathKind(box / name) == PathKind::File; }
};

TEST_F(WindowsEditor, DrawsSavesAndExportsThroughTheSystemsDialogs) {
    start("wine app/ropewalk.exe 新しい.json");
    awaitEditor();
    xdotool(
        "key p mousemove 300 300 click 1 mousemove 600 300 click 1 mousemove 600 520 click 1 mousemove 300 "
        "520 click 1 "
        "key Return key b mousemove 400 400 click 1 mousemove 900 150");
    EXPECT_TRUE(eventually([&] { return isRed(pixel({560, 480})); }));
    xdotool("key ctrl+s");
    ASSERT_TRUE(eventually([&] { return exists("新しい.json"); }));
    EXPECT_THAT(outputOf("ropewalk contains 新しい.json"), HasSubstr(R"("inside":["Polygon)"));

    xdotool("key ctrl+shift+s");
    chooseInDialog("Save the Scene", "my level");
    ASSERT_TRUE(eventually([&] { return exists("my level.json"); }));
    EXPECT_EQ(box.read("my level.json"), box.read("新しい.json"));

    // Neither ending is of the type that the dialog starts with. A picture is drawn with a second OpenGL
    // context.
    for (const std::string name : {"level.tscn", "level.png"}) {
        focus("Ropewalk");
        xdotool("key ctrl+e");
        chooseInDialog("Export the Scene", name);
        focus("Ropewalk");
        ASSERT_TRUE(eventually([&] { return dialogShows(); }));
        xdotool("key Return");
        ASSERT_TRUE(eventually([&] { return exists(name) && !dialogShows(); }))
            << testing::PrintToString(box.list());
    }
    EXPECT_THAT(box.read("level.tscn"), HasSubstr("Area2D"));
    EXPECT_GT(readImage(box / "level.png").width, 100);

    xdotool("key ctrl+s ctrl+q");
    EXPECT_EQ(program->awaitStatus(), 0);
    EXPECT_THAT(readFile(profile() / "AppData/Roaming/Ropewalk/preferences.json"),
                HasSubstr(R"(作業\\my level.json)"));
    EXPECT_THAT(listFolder(profile() / "AppData/Local/Ropewalk/recovery").paths, IsEmpty());
}

TEST_F(WindowsEditor, QuitsWithoutUnloadingTheGamepadLibraries) {
    start("WINEDEBUG=-all,+loaddll wine app/ropewalk.exe a.json 2>libraries.txt");
    awaitEditor();
    xdotool("key ctrl+q");
    EXPECT_EQ(program->awaitStatus(), 0);
    const std::string log = lowerCase(box.read("libraries.txt"));
    EXPECT_THAT(log, testing::ContainsRegex(" loaded [^\n]*xinput"));
    EXPECT_THAT(log, testing::Not(testing::ContainsRegex("unloaded [^\n]*[xd]input")));
}

TEST_F(WindowsEditor, AnEditSurvivesAKill) {
    start("wine app/ropewalk.exe 地図.json");
    awaitEditor();
    xdotool("key b mousemove 400 400 click 1");
    ASSERT_TRUE(eventually([&] {
        return std::ranges::count(listFolder(profile() / "AppData/Local/Ropewalk/recovery").paths, ".json",
                                  &Path::extension) == 1;
    }));
    program->signal(SIGKILL);
    ASSERT_TRUE(eventually([&] { return !windowShows("Ropewalk"); }));
    start("wine app/ropewalk.exe");
    focus("Ropewalk");
    xdotool("key Return");
    ASSERT_TRUE(eventually([&] { return windowShows("地図"); }));
    xdotool("key ctrl+s");
    ASSERT_TRUE(eventually([&] { return exists("地図.json"); }));
    EXPECT_EQ(loadScene(box / "地図.json").scene.objects.size(), 1U);
}

TEST_F(WindowsEditor, FollowsTheMonitorsScaleAndStaysOnTheScreen) {
    const auto setDotsPerInch = [&](int dots) {
        outputOf(fmt::format(
            R"(wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d {} /f)", dots));
    };
    setDotsPerInch(192);
    start("wine app/ropewalk.exe a.json");
    focus("Ropewalk");
    std::vector<Rect> chosenTool;
    EXPECT_TRUE(eventually([&] {
        return !(chosenTool = patchesOf(theme::accentFill, {{0, 0}, {100, 300}})).empty();
    }));
    setDotsPerInch(96);
    EXPECT_NEAR(chosenTool.at(0).size().x, 2 * 36, 3);
    EXPECT_EQ(pixel({1420, 880}), theme::chrome) << "the status bar's right end";
}

TEST_F(WindowsEditor, SaysInAMessageBoxWhyItCannotStart) {
    start("MESA_GL_VERSION_OVERRIDE=2.1 wine app/ropewalk.exe 2>error.txt");
    focus("Ropewalk cannot");
    xdotool("key Return");
    EXPECT_EQ(program->awaitStatus(), 2);
    EXPECT_THAT(box.read("error.txt"), HasSubstr("needs OpenGL 3.3"));
}

}  // namespace
}  // namespace ropewalk
