#pragma once

#include <optional>
#include <span>
#include <string>
#include "ui/inspector.h"
#include "ui/outliner.h"
#include "ui/viewport.h"

namespace ropewalk {

struct Display {
    /// Of the framebuffer, in pixels.
    Vec2 size;
    /// Of the interface: 2 on a screen of double density.
    float scale = 1;
};

/// All that is inside the window. It needs a current OpenGL context, but knows nothing else of the window
/// system.
class MainWindow {
public:
    /// Without a file it shows the first example.
    explicit MainWindow(const std::optional<Path>& scene);

    /// Runs the interface once, without drawing. Of the events at most one may be a button's or a key's, and
    /// then it must be alone: Dear ImGui looks at the mouse once a frame.
    void step(const Display& display, std::span<const InputEvent> events);
    /// Lets the layout come to rest, and draws it.
    void draw(const Display& display);

    std::string title() const;
    /// How long the window may sleep without input; empty for as long as it likes.
    std::optional<double> secondsToNextFrame() const;
    bool finished() const { return bench_.quitting; }

private:
    void beginFrame(const Display& display, std::span<const InputEvent> events);
    void layOut(const Display& display);
    void handle(const InputEvent& event, bool keysAreFree);
    void pressKey(const Keystroke& stroke);
    void runPending();
    void runFrame(const Display& display, std::span<const InputEvent> events, bool visible);

    ImGuiRenderer imGui_;
    Workbench bench_;
    Viewport viewport_;
    Outliner outliner_;
    Inspector inspector_;
    Rect viewportArea_;
    Rect statusArea_;
    /// At scale 1. Until it is dragged, the outliner's height is 0, which stands for a quarter of the column.
    float columnWidth_ = 340;
    float outlinerHeight_ = 0;
    float themeScale_ = 0;
    double seconds_ = 0;
    bool menuAsked_ = false;
};

}  // namespace ropewalk
