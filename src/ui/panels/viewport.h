#pragma once

#include <optional>

#include "editor/editor.h"
#include "ui/panels/viewport_text.h"
#include "ui/shell/input_event.h"

namespace ropewalk {

/// Shows the scene with its labels, and passes the window's pointer events to the editor.
class Viewport {
public:
    explicit Viewport(Editor& editor) : editor_(editor) {}

    ViewOptions options{.hatchesSolids = true};
    bool showStatistics = false;

    /// Reserves the area, and notes whether the pointer is over it.
    void layOut(const Rect& area, float scale);
    bool hasPointer() const { return hovered_ || editor_.holdsPointer(); }
    /// Returns whether a right click asked for the context menu.
    bool route(const InputEvent& event);
    /// Adds the labels to the frame, and builds the buffers for the picture.
    void present(const CommandTable& commands, bool dialogIsOpen, const FrameTimes& last);
    /// Draws the presented scene into the window, for the panels to be drawn over.
    void render();
    /// Whether the last frame lacked an image that is still being decoded or uploaded.
    bool awaitsImages() const { return renderer_.awaitsImages(); }

private:
    int countClicks(const InputEvent& event);

    Editor& editor_;
    Renderer renderer_;
    ViewportContent shown_;
    /// It refers to `shown_`.
    std::optional<Frame> frame_;
    Rect area_;
    double scale_ = 1;
    bool hovered_ = false;
    Pointer pointer_;
    struct {
        Vec2 pixel{0};
        double seconds = -1;
    } lastClick_;
};

}  // namespace ropewalk
