#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <imgui_internal.h>

#include "base/tasks/background_task.h"
#include "render/offscreen.h"
#include "scene/file/scene_file.h"
#include "support/sandbox.h"
#include "support/testing.h"
#include "ui/commands/command_table.h"
#include "ui/shell/main_window.h"

namespace ropewalk {

/// The whole interface with made-up events, and no window.
class Headless : public testing::Test {
protected:
    Headless() { restart(); }

    ~Headless() override {
        window.reset();
        waitForBackgroundThreads();
    }

    void restart() {
        launch("a.json");
        settle();
    }
    /// Starts the editor without waiting for it.
    void launch(const std::string& name) {
        if (window) window->rememberLayout();
        window.reset();
        window.emplace(
            box / name, Preferences::load(box / "config/preferences.json"),
            Clipboard{[this] { return clipboard; }, [this](const std::string& text) { clipboard = text; }},
            box / "state");
        window->step(display, {});
    }
    void open(const std::string& objects) {
        box.write("a.json", sceneWith(objects, sceneVersion));
        restart();
    }

    Editor& editor() { return window->editor(); }
    UiServices& services() { return window->services(); }
    const CommandTable& commands() { return window->commands(); }
    void invoke(std::string_view name) { commands().invoke(commands().named(name)); }
    const Scene& scene() { return editor().scene(); }
    std::string text() { return sceneText(scene(), box / "a.json"); }

    /// The title of the dialog that is showing, or nothing.
    std::string dialog() { return services().dialogs.isOpen() ? services().dialogs.current()->title() : ""; }
    bool working() {
        return (services().dialogs.isOpen() && services().dialogs.current()->animated()) ||
               editor().isComputingPreview();
    }

    /// Runs frames until no work is left in the background.
    void settle() {
        do {
            window->step(display, {});
            window->advance(seconds);
        } while (working() || window->isChecking());
        window->compose(display);
    }
    void send(decltype(InputEvent::what) what, Modifiers modifiers = {}) {
        const std::array events{InputEvent{std::move(what), modifiers, seconds += 0.11}};
        window->step(display, events);
    }
    /// Without waiting for the work that it starts.
    void tap(const Keystroke& stroke) {
        for (const bool down : {true, false}) send(InputEvent::Keyed{stroke.key, down}, stroke.modifiers);
        send(InputEvent::Keyed{Key::None, false});
    }
    void press(const Keystroke& stroke) {
        tap(stroke);
        settle();
    }
    void typeWithoutEnter(std::string_view text) {
        for (const char *at = text.data(), *end = at + text.size(); at < end;) {
            unsigned letter = 0;
            at += ImTextCharFromUtf8(&letter, at, end);
            send(InputEvent::Typed{letter});
        }
    }
    void type(std::string_view line) {
        typeWithoutEnter(line);
        press({Key::Enter});
    }
    /// In the window, whose viewport is beside the tools and under the bars.
    Vec2 pixelOf(Vec3 point) { return editor().camera().project(point).value() + Vec2(48, 70); }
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
        const Command& command = commands().named(name);
        press(command.keys.empty() ? Keystroke{Key{'K'}, {.control = true}} : command.keys[0]);
        if (command.keys.empty()) type(name);
    }
    /// Presses the button with this label in the dialog that is showing.
    void answer(const char* label) {
        ASSERT_FALSE(GImGui->OpenPopupStack.empty()) << "no dialog offers " << label;
        ImGui::ActivateItem(GImGui->OpenPopupStack.back().Window->GetID(label));
        settle();
    }
    /// Finds a control of the inspector by the ids around it: its object's, if any, and its labels.
    std::optional<Vec2> findControl(ObjectId object, const std::vector<const char*>& labels) {
        ImGuiID id = ImGui::FindWindowByName("inspector")->ID;
        if (object != 0) id = ImHashData(&object, sizeof object, id);
        for (const char* label : labels) id = ImHashStr(label, 0, id);
        for (const double fromRight : {60, 30, 150, 220, 300}) {
            for (int y = 250; y < display.size.y; y += 12) {
                const Vec2 pixel(display.size.x - fromRight, y);
                send(InputEvent::Moved{pixel});
                if (ImGui::GetHoveredID() == id) return pixel;
            }
        }
        return {};
    }
    void clickControl(ObjectId object, const std::vector<const char*>& labels) {
        const std::optional<Vec2> pixel = findControl(object, labels);
        ASSERT_TRUE(pixel) << "the inspector has no control for " << labels[0];
        click(*pixel);
    }
    void clickBox(ObjectId object, std::vector<const char*> labels) {
        labels.push_back("");
        clickControl(object, labels);
    }
    /// Clicks a row of the drop-down list that is open.
    void chooseItem(int number) {
        const ImGuiWindow& list = *GImGui->OpenPopupStack.back().Window;
        click(fromImGui(list.DC.CursorStartPos) + Vec2(20, 8 + 22 * number));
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
