#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "editor/input.h"
#include "editor/workspace.h"
#include "view/overlay.h"

namespace ropewalk {

/// Something to drag that is not a point: an apex, a lowest point, a width, a height.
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
};

/// The handles of the current selection.
std::vector<Handle> handlesOf(Workspace& workspace);
/// The handles that scale and turn the selection. With `picturesOnly`, none unless a picture is selected.
std::vector<Handle> transformHandlesOf(Workspace& workspace, bool picturesOnly);

}  // namespace ropewalk
