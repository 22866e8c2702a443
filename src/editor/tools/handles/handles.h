#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "editor/input.h"
#include "editor/picking/picking.h"
#include "editor/workspace.h"
#include "geometry/sweep/frames.h"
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

/// Adds a handle in the middle of each of its sides.
void addSideHandles(Workspace& workspace, const Object& object, std::vector<Handle>& handles);

/// Where the pointer puts the end of a Bézier handle that is now at `tip`, as an offset from its point.
/// `plane` is the one to stay in, if the view does not decide that.
std::optional<Vec3> handleOffsetAt(Workspace& workspace, const Pointer& pointer, Vec3 point, Vec3 tip,
                                   Plane plane);
/// Adds the Bézier handles of the one selected object: all of them if it has few points, or else those near
/// the selected points.
void addCurveHandles(Workspace& workspace, std::vector<Handle>& handles);
/// Bends the edge that was hit.
Handle bendHandle(Workspace& workspace, const PickResult& hit);
/// Pulls a new pair of handles out of the point that was hit.
Handle pullHandle(Workspace& workspace, const PickResult& hit);

/// The frame of a rope at one of its points. Empty for a rope that is too long to work that out while the
/// pointer moves.
std::optional<LineFrame> frameAtPoint(const SweptLine& sweep, Vec3 point);
/// Adds the lever that banks a rope at one point, in the perspective view. It is opposite `across`.
void addBankHandle(Workspace& workspace, const Object& object, std::size_t point, const LineFrame& frame,
                   Vec3 across, std::vector<Handle>& handles);

/// Adds the arrow that is the launch velocity of the selected throw.
void addLaunchHandle(Workspace& workspace, std::vector<Handle>& handles);

/// The handle whose marker is nearest to a pixel, if one is within `reach` pixels.
std::optional<Handle> handleNear(const Camera& camera, std::vector<Handle> handles, Vec2 pixel, double reach);
void showHandle(Handle handle, bool held, Overlay& overlay);

/// The handles of the current selection.
std::vector<Handle> handlesOf(Workspace& workspace);
/// Adds the handles that move the selection along each axis and plane, and turn it, in the perspective view.
void addGizmo(Workspace& workspace, std::vector<Handle>& handles);
/// The handles that scale and turn the selection. With `picturesOnly`, none unless a picture is selected.
std::vector<Handle> transformHandlesOf(Workspace& workspace, bool picturesOnly);

}  // namespace ropewalk
