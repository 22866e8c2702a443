#pragma once

#include "editor/picking/picking.h"
#include "editor/tools/handles/handles.h"

namespace ropewalk {

/// One press, move and release that changes the scene: one undo step, or none if it stays a click.
class Drag {
public:
    /// Moves the selection, grabbed at the position that was hit.
    Drag(Workspace& workspace, const Pointer& press, const PickResult& hit);
    Drag(Workspace& workspace, const Pointer& press, Handle handle);

    /// Replaces the name of the undo step.
    void setLabel(std::string label) { handle_.label = std::move(label); }

    void move(const Pointer& pointer);
    /// Whether the pointer has moved far enough for this to be a drag and not a click.
    bool moved() const { return moved_; }
    void decorate(Overlay& overlay) const { overlay.add(feedback_); }

private:
    Workspace& workspace_;
    Vec2 pressed_;
    Handle handle_;
    /// The offset from the pointer to the handle, in pixels, so that nothing jumps when the drag begins.
    Vec2 grabOffset_{0};
    bool moved_ = false;
    Overlay feedback_;
};

}  // namespace ropewalk
