#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>

#include "ui/commands/menu_commands.h"
#include "ui/inspectors/inspector.h"
#include "ui/shell/artwork_watcher.h"
#include "ui/widgets/fonts.h"

namespace ropewalk {

struct Display {
    /// The framebuffer's size, in pixels.
    Vec2 size;
    /// The interface's scale: 2 on a screen of double density.
    float scale = 1;
};

/// The window's contents. It needs a current OpenGL context, but nothing else of the window system.
class MainWindow {
public:
    /// Without a file it shows the first example. `stateFolder` holds the recovery copies and the export log.
    MainWindow(const std::optional<Path>& scene, Preferences preferences, Clipboard clipboard,
               const Path& stateFolder);
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;

    /// Saves the layout for the next run.
    void rememberLayout();

    Editor& editor() { return editor_; }
    UiServices& services() { return services_; }
    const CommandTable& commands() const { return commands_; }
    const Validator& validator() const { return validator_; }
    Preferences& preferences() { return preferences_; }

    /// Runs the interface once, without drawing. A button or key event must be the only one in `events`,
    /// because Dear ImGui reads the mouse once a frame.
    void step(const Display& display, std::span<const InputEvent> events);
    /// Does the work that depends on time and not on input. `seconds` is on the clock that stamps events.
    void advance(double seconds);
    /// Lays out the panels, and makes the draw lists.
    void compose(const Display& display);
    /// Draws what was composed.
    void draw();

    std::string title() const;
    PointerShape pointerShape() const;
    /// How long the window may sleep without input; empty for no limit.
    std::optional<double> secondsToNextFrame() const;
    /// Tells whether the file of a model or a map has changed, which ends that sleep. Empty for a scene with
    /// neither.
    std::function<bool()> fileWatcher();
    /// Whether the scene or a changed map is being checked in the background.
    bool isChecking() const { return validator_.running() || artwork_.isComparing(); }
    bool finished() const { return files_.quitting(); }

private:
    /// The latest notice's number, and the open dialog.
    using Popups = std::pair<std::size_t, const Dialog*>;

    Popups popups() const { return {services_.notices.serial(), services_.dialogs.current()}; }
    void beginFrame(const Display& display, std::span<const InputEvent> events);
    void layOut(const Display& display);
    void handle(const InputEvent& event, bool keysAreFree);
    void pressKey(const Keystroke& stroke);
    void runPending();
    void run(const Action& action);
    void runFrame(const Display& display, std::span<const InputEvent> events, bool visible);

    ImGuiRenderer imGui_;
    Fonts fonts_;
    Preferences preferences_;
    Clipboard clipboard_;
    Editor editor_;
    Validator validator_;
    UiServices services_{StatusMessage(editor_.document()), preferences_};
    CommandTable commands_{services_.actions};
    ExportFlow exports_;
    SceneFileActions files_;
    ModelActions models_{editor_, services_};
    ArtworkWatcher artwork_{editor_, services_, validator_, exports_.maps()};
    Viewport viewport_{editor_};
    Outliner outliner_{editor_, services_, commands_, validator_};
    Inspector inspector_{editor_, services_, commands_, validator_, viewport_.options, outliner_.tab};
    Rect statusArea_;
    /// Those of the last frame.
    Popups laidOut_;
    /// When work on the next frame began; empty until it has.
    std::optional<std::chrono::steady_clock::time_point> frameBegan_;
    FrameTimes lastFrame_;
    /// The time of the last `advance`, and of the last look at the scene's file.
    double clock_ = 0;
    double fileCheckedAt_ = 0;
    float themeScale_ = 0;
    double seconds_ = 0;
    bool menuAsked_ = false;
};

}  // namespace ropewalk
