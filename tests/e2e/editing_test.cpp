#include <algorithm>
#include <csignal>
#include <filesystem>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "base/text.h"
#include "e2e/desktop.h"
#include "scene/file/scene_file.h"
#include "ui/widgets/theme.h"
#include "view/overlay.h"

namespace ropewalk {
namespace {

const Rect inspectorArea{{1110, 245}, {1436, 870}};
const Rect viewportArea{{50, 72}, {1098, 870}};

class Editing : public Desktop {
protected:
    /// The knob of one of the inspector's sliders, found by the filled part of its track.
    Vec2 knob(std::size_t slider, std::size_t sliders) const {
        std::vector<Rect> tracks;
        EXPECT_TRUE(eventually(
            [&] { return (tracks = patchesOf(theme::accent, inspectorArea, 12)).size() == sliders; }));
        return {tracks.at(slider).max.x + 6, tracks.at(slider).centre().y};
    }

    bool dialogShows() const { return pixel({3, 700}) != theme::panel; }
};

TEST_F(Editing, ANewcomerSketchesTunesUndoesAndSaves) {
    launch("new.json");
    EXPECT_EQ(title(), "new.json — Ropewalk");
    xdotool(
        "key p mousemove 300 300 click 1 mousemove 600 300 click 1 mousemove 600 520 click 1 mousemove 300 "
        "520 click 1 "
        "key Return key b mousemove 400 400 click 1 mousemove 900 150");
    EXPECT_TRUE(eventually([&] { return isRed(pixel({340, 480})) && title() == "*new.json — Ropewalk"; }));
    xdotool("key v");
    drag({400, 400}, {850, 300});
    EXPECT_TRUE(eventually([&] { return pixel({340, 480}).blue > pixel({340, 480}).red + 40; }));

    xdotool("key r mousemove 200 700 click 1 mousemove 500 650 click 1 mousemove 700 780 click 1 key Return");
    const Vec2 width = knob(0, 1);
    drag(width, width + Vec2(25, 0));
    EXPECT_TRUE(eventually([&] {
        return pixel({350, 690}).red > 150;
    })) << "the ribbon is wide enough to reach here";
    xdotool("key a mousemove 700 600 click 1 mousemove 1000 600 click 1");
    drag(knob(1, 2), knob(1, 2) + Vec2(30, 0));
    const Scene tuned = saveAndRead("new.json", [](const Scene& scene) { return scene.objects.size() == 4; });
    EXPECT_GT(tuned.objects.at(3)->as<Rope>()->path.focal, 3);

    xdotool("key ctrl+z");
    const Scene scene = saveAndRead(
        "new.json", [](const Scene& saved) { return saved.objects.at(3)->as<Rope>()->path.focal == 0; });
    ASSERT_EQ(scene.objects.size(), 4U);
    EXPECT_EQ(scene.objects[0]->as<Polygon>()->outline.vertices.at(0).size(), 4U);
    EXPECT_EQ(scene.objects[2]->as<Rope>()->path.points.size(), 3U);
    EXPECT_GT(scene.objects[2]->as<Rope>()->stroke.width, 0.9);
    EXPECT_EQ(scene.objects[3]->as<Rope>()->path.curve, Curve::Parabola);
    EXPECT_THAT(box.run("ropewalk contains new.json").out, HasSubstr(R"("inside":[])"));
    EXPECT_THAT(box.list(), ElementsAre("new.json"));
}

TEST_F(Editing, NoClickIsLostHoweverFastTheyCome) {
    launch("new.json");
    // While the program is stopped everything piles up, as behind one very slow frame. The tool is chosen by
    // a click.
    program->signal(SIGSTOP);
    std::string commands = "mousemove 24 139 mousedown 1 mouseup 1";
    for (int i = 0; i < 60; ++i)
        commands += fmt::format(" mousemove {} {} mousedown 1 mouseup 1", 150 + 14 * i, 400 + 200 * (i % 2));
    xdotool(commands + " key Return");
    program->signal(SIGCONT);
    saveAndRead("new.json", [](const Scene& scene) {
        return scene.objects.size() == 1 && scene.objects[0]->as<Polygon>()->outline.vertices[0].size() == 60;
    });
}

TEST_F(Editing, ASliderTakesTypedValuesAndEscapeCancelsAPull) {
    box.write("a.json", sceneWith(R"({"type": "rope", "name": "Path", "points": [[0,0,0], [5,0,0]]})"));
    launch("a.json");
    click({1200, 82});
    const Vec2 width = knob(0, 1);
    click({1370, width.y});
    // The click that leaves the box also deselects the rope, and the value must still reach it.
    xdotool("type 2,5");
    click({100, 100});
    saveAndRead("a.json",
                [](const Scene& scene) { return scene.objects[0]->as<Rope>()->stroke.width == 2.5; });

    click({1200, 82});
    const Vec2 held = knob(0, 1);
    xdotool(fmt::format("mousemove {0:.0f} {1:.0f} mousedown 1 mousemove 1230 {1:.0f}", held.x, held.y));
    EXPECT_TRUE(eventually([&] { return title().starts_with('*'); }));
    xdotool("key Escape mousemove_relative 9 0 mouseup 1 key F2");
    // Letters typed into a name choose no tool, and hide nothing.
    enter("pharb");
    const Scene scene =
        saveAndRead("a.json", [](const Scene& saved) { return saved.objects[0]->name == "pharb"; });
    EXPECT_EQ(scene.objects[0]->as<Rope>()->stroke.width, 2.5);
    EXPECT_TRUE(scene.objects[0]->visible);
}

TEST_F(Editing, DialogsSaveExportAndGuardUnsavedWork) {
    box.write("taken.json", "precious");
    launch("");
    EXPECT_EQ(title(), "Untitled — Ropewalk");
    xdotool("key ctrl+s");
    enter("taken");
    xdotool("key Escape");
    enter("none/level");
    enter("level");
    EXPECT_TRUE(eventually([&] { return title() == "level.json — Ropewalk"; }));
    EXPECT_EQ(box.read("taken.json"), "precious");
    xdotool("key ctrl+e");
    enter("level.obj");
    EXPECT_TRUE(
        eventually([&] { return std::filesystem::exists(box / "level.mtl") && title().starts_with('*'); }));

    xdotool("key ctrl+a Delete ctrl+q");
    EXPECT_TRUE(eventually([&] { return dialogShows(); }));
    xdotool("key Escape");
    EXPECT_TRUE(eventually([&] { return !dialogShows(); }));
    EXPECT_FALSE(loadScene(box / "level.json").scene.objects.empty());
    xdotool("key ctrl+q Return");
    EXPECT_EQ(program->awaitStatus(), 0);
    EXPECT_THAT(loadScene(box / "level.json").scene.objects, IsEmpty());
}

TEST_F(Editing, AnImportIsOneStepAndOneKeyExportsAgain) {
    box.write("art.svg",
              "<svg><rect id='Pit' width='400' height='200'/><circle id='Well' cx='600' r='90'/></svg>");
    launch("a.json");
    xdotool("key ctrl+i");
    enter("art.svg");
    EXPECT_TRUE(eventually([&] { return title().starts_with('*'); }));
    xdotool("key ctrl+z");
    EXPECT_TRUE(eventually([&] { return title() == "a.json — Ropewalk"; }));
    // A picture is drawn on another thread, beside the window's own OpenGL context.
    xdotool("key ctrl+y ctrl+e");
    enter("level.png");
    EXPECT_TRUE(eventually([&] { return std::filesystem::exists(box / "level.png") && !dialogShows(); }));
    saveAndRead("a.json", [](const Scene& scene) {
        return scene.objects.size() == 2 && !scene.settings.lastExport.target.empty();
    });
    const int wide = readImage(box / "level.png").width;
    launch("a.json");
    click({1200, 108});
    xdotool("key Delete F5");
    EXPECT_TRUE(eventually([&] { return readImage(box / "level.png").width == wide - 290; }));
}

TEST_F(Editing, ABrokenFileIsANoticeAndLeavesTheSceneAsItWas) {
    box.write("cut.json", "{\"format\": ");
    launch("cut.json");
    EXPECT_TRUE(eventually([&] { return !patchesOf(theme::caution, viewportArea).empty(); }));
    EXPECT_EQ(title(), "Untitled — Ropewalk");

    std::filesystem::copy_file(sourcePath("assets/examples/welcome.json"), box / "good.json");
    launch("good.json");
    xdotool("key ctrl+o");
    enter("cut.json");
    EXPECT_TRUE(eventually([&] { return !patchesOf(theme::caution, viewportArea).empty(); }));
    xdotool("key Escape ctrl+shift+s");
    enter("copy.json");
    EXPECT_TRUE(eventually([&] { return title() == "copy.json — Ropewalk"; }));
    EXPECT_EQ(box.read("copy.json"), box.read("good.json"));
}

TEST_F(Editing, AnEditSurvivesAKill) {
    const std::string saved = sceneWith(R"({"type": "probe", "name": "Old", "position": [0,0,0]})");
    box.write("a.json", saved);
    launch("a.json");
    xdotool("key m");
    drag({200, 200}, {400, 400});
    const auto copies = [&] { return home.run("ls .local/state/ropewalk/recovery/*.json").out; };
    EXPECT_TRUE(eventually([&] { return !copies().empty(); }));
    program->signal(SIGKILL);
    launch("a.json");
    EXPECT_TRUE(eventually([&] { return dialogShows(); }));
    xdotool("key Return");
    EXPECT_TRUE(eventually([&] { return title() == "*a.json — Ropewalk"; }));
    EXPECT_EQ(box.read("a.json"), saved);
    saveAndRead("a.json", [](const Scene& scene) { return scene.find("Old") && scene.find("Rectangle"); });
    EXPECT_TRUE(eventually([&] { return copies().empty(); }));
    EXPECT_THAT(box.list(), ElementsAre("a.json"));
}

TEST_F(Editing, ATranslucentRibbonIsEvenWhereItOverlaps) {
    box.write("a.json",
              sceneWith(R"({"type": "rope", "name": "Glass", "plane": "xy", "color": "#ffffff80", "width": 1,
                                      "points": [[-5,-5,0], [5,5,0], [5,-5,0], [-5,5,0]]})"));
    launch("a.json");
    xdotool("key g i");
    const Color half = Color::rgb(0x8d8f93);
    std::vector<Rect> patches;
    EXPECT_TRUE(eventually([&] {
        return (patches = patchesOf(half, viewportArea, 20)).size() == 1 &&
               pixel({100, 471}) == palette::background;
    }));
    const Image image = screenshot();
    int brightest = 0;
    for (int y = 100; y < 850; ++y) {
        for (int x = 100; x < 1050; ++x)
            brightest = std::max<int>(brightest, image.pixels[image.offsetOf(x, y)]);
    }
    EXPECT_EQ(brightest, half.red);
}

TEST_F(Editing, AnOldDriverGetsAMessage) {
    box.write("a.json", sceneWith(R"({"type": "probe", "name": "P", "position": [0,0,0]})"));
    for (const char* arguments : {"a.json", "export a.json -o a.png"}) {
        const Outcome outcome = box.run(fmt::format(
            "DISPLAY={} MESA_GL_VERSION_OVERRIDE=2.1 timeout 60 ropewalk {}", display(), arguments));
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr("needs OpenGL 3.3"));
    }
    EXPECT_THAT(box.list(), ElementsAre("a.json"));
}

TEST_F(Editing, ATinyOrHiddenWindowCarriesOn) {
    launch("a.json");
    xdotool("key m");
    drag({200, 200}, {400, 400});
    ASSERT_TRUE(eventually([&] { return title().starts_with('*'); }));
    const std::string window(trimmed(xdotool("search --onlyvisible --class Ropewalk")));
    for (const char* size : {"1 1", "60 40", "1440 2", "300 200"})
        xdotool(fmt::format("windowsize --sync {} {} mousemove 0 0 key f", window, size));
    xdotool(fmt::format(
        "windowunmap --sync {0} windowsize {0} 1440 900 windowmap --sync {0} mousemove 600 400", window));
    EXPECT_TRUE(eventually([&] { return pixel({1430, 800}) == theme::panel; }));
    saveAndRead("a.json", [](const Scene& scene) { return scene.objects.size() == 1; });
}

/// The glyphs come with a panel that is smaller than the last, so that no draw buffer has to grow.
TEST_F(Editing, ThePanelsGoOnBeingDrawnAfterNewGlyphsAreLoaded) {
    box.write("a.json", sceneWith(R"({"type": "rope", "name": "Path", "points": [[0,0,0], [5,0,0]]},
        {"type": "probe", "name": "P", "properties": {"名前": "护城河"}, "position": [0,0,2]})"));
    launch("a.json");
    click({1200, 82});
    knob(0, 1);
    click({1200, 108});
    EXPECT_TRUE(eventually([&] { return patchesOf(theme::accent, inspectorArea, 12).empty(); }));
}

}  // namespace
}  // namespace ropewalk
