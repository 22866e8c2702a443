#pragma once

#include "editor/picking/picking.h"
#include "editor/tools/handles.h"

namespace ropewalk {

/// One press, move and release that changes the scene: one undo step, or none if it stays a click.
class Drag {
public:
    /// Moves the selection, held at the place that was hit.
    Drag(Workspace& workspace, const Pointer& press, const PickResult& hit);
    Drag(Workspace& workspace, const Pointer& press, Handle handle);

    void move(const Pointer& pointer);
    /// Whether the pointer has gone far enough for this to be no click.
    bool moved() const { return moved_; }
    void decorate(Overlay& overlay) const { overlay.add(feedback_); }

private:
    Workspace& workspace_;
    Vec2 pressed_;
    Handle handle_;
    /// From the pointer to the handle, so that nothing jumps when the drag begins.
    Vec2 grip_{0};
    bool moved_ = false;
    Overlay feedback_;
};

}  // namespace ropewalk
