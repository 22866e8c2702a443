#pragma once

#include "editor/input.h"
#include "editor/workspace.h"
#include "geometry/overlay.h"

namespace ropewalk {

/// Where a click would put a point.
struct Placement {
    Vec3 position;
    /// Whether it is on something that exists, and not merely under the pointer.
    bool attached = false;
};

/// On a plane, to the precision of a pixel. Empty when the pointer misses the plane.
std::optional<Placement> placeOnPlane(const Workspace& workspace, const Pointer& pointer, Plane plane,
                                      double offset);

/// For what may be in the air: on an existing point under the pointer, or else on the view's plane, raised to
/// the placement height.
std::optional<Placement> placeInSpace(Workspace& workspace, const Pointer& pointer);

/// Rings an attached placement, and shows how high above the ground it is.
void markPlacement(const Camera& camera, const Placement& placement, Overlay& overlay);

/// A dashed line from a point in the air down to the ground, in the perspective view.
void markHeight(const Camera& camera, Vec3 point, Overlay& overlay);

}  // namespace ropewalk
