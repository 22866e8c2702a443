#pragma once

#include <optional>
#include <span>

#include "ui/panels/viewport_text.h"
#include "ui/shell/workbench.h"

namespace ropewalk {

/// The picture of the scene with its labels, and the way from the window's pointer to the editor.
class Viewport {
public:
    /// Reserves the area, and notes whether the pointer is over it.
    void layOut(Workbench& bench, const Rect& area, float scale);
    /// Returns whether a right click asked for the context menu.
    bool route(Workbench& bench, const InputEvent& event);
    /// Adds the labels to the frame, and builds the buffers for the picture.
    void present(Workbench& bench, const FrameTimes& last);
    /// Draws the presented scene into the window, for the panels to be drawn over.
    void render();
    /// Whether the last frame lacked an image that is still being decoded or uploaded.
    bool awaitsImages() const { return renderer_.awaitsImages(); }

private:
    int countClicks(const InputEvent& event);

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
