#include "e2e/desktop.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "base/text.h"
#include "e2e/screen_grab.h"
#include "scene/file/scene_file.h"

namespace ropewalk {

void Desktop::launch(const std::string& arguments, const std::string& environment) {
    program.reset();
    if (!eventually([&] { return title().empty(); })) throw Error("the last window is still there");
    program.emplace(
        fmt::format(
            "env -u XDG_CONFIG_HOME -u XDG_STATE_HOME -u ROPEWALK_SCALE HOME='{}' DISPLAY={} {} '{}' {}",
            home.folder().string(), screen_.display(), environment, programPath().string(), arguments),
        box.folder());
    if (!eventually([&] { return !title().empty() && pixel({3, 700}) != Color(); }))
        throw Error("the window did not open");
}

std::string Desktop::xdotool(const std::string& commands) const {
    return home.run(fmt::format("DISPLAY={} LC_ALL=C.UTF-8 xdotool {}", screen_.display(), commands)).out;
}

void Desktop::click(Vec2 pixel, int button) const {
    xdotool(fmt::format("mousemove {:.0f} {:.0f} mousedown {} mouseup {}", pixel.x, pixel.y, button, button));
}

void Desktop::drag(Vec2 from, Vec2 to) const {
    const Vec2 middle = (from + to) / 2.0;
    xdotool(fmt::format(
        "mousemove {:.0f} {:.0f} mousedown 1 mousemove {:.0f} {:.0f} mousemove {:.0f} {:.0f} mouseup 1",
        from.x, from.y, middle.x, middle.y, to.x, to.y));
}

void Desktop::enter(const std::string& text) const {
    xdotool(fmt::format("type -- '{}'", text));
    xdotool("key Return");
}

Image Desktop::screenshot() const {
    return grabScreen(screen_.display());
}

Color Desktop::pixel(Vec2 place) const {
    const Image image = screenshot();
    const std::uint8_t* at =
        &image.pixels[image.offsetOf(static_cast<int>(place.x), static_cast<int>(place.y))];
    return {at[0], at[1], at[2]};
}

std::vector<Rect> Desktop::patchesOf(Color color, const Rect& area, int leastWidth) const {
    const Image image = screenshot();
    std::vector<Rect> patches;
    for (int y = static_cast<int>(area.min.y); y < area.max.y; ++y) {
        for (int x = static_cast<int>(area.min.x), run = 0; x < area.max.x; ++x) {
            const std::uint8_t* at = &image.pixels[image.offsetOf(x, y)];
            run = Color{at[0], at[1], at[2]} == color ? run + 1 : 0;
            if (run < leastWidth) continue;
            if (patches.empty() || patches.back().max.y < y - 1) patches.emplace_back();
            patches.back().add(Rect{{x - run + 1, y}, {x, y}});
        }
    }
    return patches;
}

std::string Desktop::title() const {
    return std::string(trimmed(xdotool("search --onlyvisible --class Ropewalk getwindowname")));
}

Scene Desktop::saveAndRead(const std::string& name, const std::function<bool(const Scene&)>& expected) {
    xdotool("key ctrl+s");
    Scene scene;
    EXPECT_TRUE(eventually([&] {
        if (title() != name + " — Ropewalk" || !std::filesystem::exists(box / name)) return false;
        scene = loadScene(box / name).scene;
        return expected(scene);
    })) << title()
        << "\n"
        << sceneText(scene);
    return scene;
}

bool isRed(Color color) {
    return color.red > 160 && color.green < 80 && color.blue < 90;
}

}  // namespace ropewalk
