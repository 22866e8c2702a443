#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "render/offscreen.h"
#include "scene/scene_file.h"
#include "support/sandbox.h"
#include "support/testing.h"
#include "ui/commands.h"
#include "ui/main_window.h"

namespace ropewalk {

/// The whole interface with made-up events, and no window.
class Headless : public testing::Test {
protected:
    Headless() { restart(); }

    void restart() {
        if (window) window->rememberLayout();
        window.reset();
        window.emplace(
            box / "a.json", Preferences::load(box / "config/preferences.json"),
            Clipboard{[this] { return clipboard; }, [this](const std::string& text) { clipboard = text; }},
            box / "state");
        settle();
    }
    void open(const std::string& objects) {
        box.write("a.json", sceneWith(objects));
        restart();
    }

    Workbench& bench() { return window->bench(); }
    const Scene& scene() { return bench().scene(); }
    std::string text() { return sceneText(scene(), box / "a.json"); }

    /// Runs frames until no work is left in the background.
    void settle() {
        do {
            window->step(display, {});
            window->advance(seconds);
        } while (bench().job.running() || bench().review.running());
        window->compose(display);
    }
    void send(decltype(InputEvent::what) what, Modifiers modifiers = {}) {
        const std::array events{InputEvent{std::move(what), modifiers, seconds += 0.11}};
        window->step(display, events);
    }
    void press(const Keystroke& stroke) {
        for (const bool down : {true, false}) send(InputEvent::Keyed{stroke.key, down}, stroke.modifiers);
        send(InputEvent::Keyed{Key::None, false});
        settle();
    }
    void type(std::string_view line) {
        for (char letter : line) send(InputEvent::Typed{static_cast<char32_t>(letter)});
        press({Key::Enter});
    }
    void drag(Vec2 from, Vec2 to, Modifiers modifiers = {}) {
        send(InputEvent::Moved{from}, modifiers);
        send(InputEvent::Clicked{Button::Left, true}, modifiers);
        send(InputEvent::Moved{to}, modifiers);
        send(InputEvent::Clicked{Button::Left, false}, modifiers);
        settle();
    }
    void click(Vec2 pixel, Modifiers modifiers = {}) { drag(pixel, pixel, modifiers); }
    /// By its key, or else through the palette.
    void run(const std::string& name) {
        const Command& command = commandNamed(name);
        press(command.keys.empty() ? Keystroke{Key{'K'}, {.control = true}} : command.keys[0]);
        if (command.keys.empty()) type(name);
    }
    static Vec2 row(int number) { return {1200, 82 + 26 * number}; }

    Sandbox box;
    SurfacelessContext context;
    std::string clipboard;
    std::optional<MainWindow> window;
    Display display{{1440, 900}};
    double seconds = 0;
};

}  // namespace ropewalk
