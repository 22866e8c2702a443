#pragma once

#include <optional>

#include "editor/input.h"
#include "editor/workspace.h"

namespace ropewalk {

/// Pans, orbits and zooms the camera about the surface that is under the pointer.
class CameraNavigator {
public:
    explicit CameraNavigator(Workspace& workspace) : workspace_(workspace) {}

    /// For the middle or the right button. It is ignored while the other is held.
    void press(Button button, Vec2 pixel);
    /// A button must be held. Returns false until the pointer has gone far enough to count as a drag.
    bool drag(const Pointer& pointer);
    /// Returns whether that was a click of the held button, and not a drag.
    bool release(Button button);
    bool isHeld() const { return held_.has_value(); }
    bool isDragging() const { return held_ && held_->moved; }

    /// Scrolling up or down zooms, and sideways pans. With Shift it pans both ways, and with Alt it orbits.
    void scroll(Vec2 notches, const Pointer& pointer);
    void zoom(double notches, Vec2 pixel);

private:
    struct HeldButton {
        Button button;
        Vec2 pressed;
        Vec2 last;
        /// What an orbit turns about.
        Vec3 pivot;
        bool moved = false;
    };

    Camera& camera() { return workspace_.camera; }
    /// The point of a surface or the ground that is under a pixel.
    std::optional<Vec3> surfaceAt(Vec2 pixel);

    Workspace& workspace_;
    std::optional<HeldButton> held_;
};

}  // namespace ropewalk
