#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "editor/input.h"
#include "editor/workspace.h"
#include "view/overlay.h"

namespace ropewalk {

/// Something to drag that is not a point: an apex, a lowest point, a width, a part of the gizmo.
struct Handle {
    Overlay::Marker marker;
    /// Where a line to the marker starts, if it has one.
    std::optional<Vec3> stem;
    /// For the status bar.
    std::string hint;
    /// The name of the undo step.
    std::string label;
    /// Returns the scene with the marker dragged to this pointer, starting from the scene in which the handle
    /// was made. Empty where the handle cannot go. It may add feedback to the overlay.
    std::function<std::optional<Scene>(const Camera&, const Pointer&, Overlay&)> drag;
    /// A line that is drawn with the marker, and can be grabbed too.
    std::vector<Vec3> outline;
    /// Whether no handles are shown while it is dragged.
    bool hidesOthers = false;
    PointerShape pointerShape = PointerShape::Move;
};

/// The double arrow that is nearest to how a direction in the world looks.
PointerShape resizeShape(const Camera& camera, Vec3 direction);

/// Resizes a rectangle or an ellipse by one of its corners.
Handle cornerHandle(Workspace& workspace, const Object& object, std::size_t corner);

/// The handles of the current selection.
std::vector<Handle> handlesOf(Workspace& workspace);
/// Adds the handles that move the selection along each axis and plane, and turn it, in the perspective view.
void addGizmo(Workspace& workspace, std::vector<Handle>& handles);
/// The handles that scale and turn the selection. With `picturesOnly`, none unless a picture is selected.
std::vector<Handle> transformHandlesOf(Workspace& workspace, bool picturesOnly);

}  // namespace ropewalk
