#pragma once

#include <optional>

#include "editor/input.h"
#include "editor/workspace.h"
#include "view/overlay.h"

namespace ropewalk {

/// Where a click would put a point.
struct Placement {
    enum class Snap { None, Grid, Vertex, Edge };

    Vec3 position;
    /// What the position has snapped to.
    Snap snap = Snap::None;
};

/// The plane in which a point is placed, and what constrains it there.
struct PlacementPlane {
    Plane plane;
    double offset = 0;
    /// Shift holds the direction from here to steps of 15°.
    std::optional<Vec3> anchor;
    /// Whether the selection is being dragged, and so must not be snapped to.
    bool movingSelection = false;
};

/// Snapped, or else rounded to the precision of a pixel. Empty when the pointer misses the plane.
std::optional<Placement> placeOnPlane(Workspace& workspace, const Pointer& pointer,
                                      const PlacementPlane& target);
/// Places a point that may be in the air: on an existing point or a solid's top under the pointer, or else on
/// the view's plane, raised to the placement height.
std::optional<Placement> placeInSpace(Workspace& workspace, const Pointer& pointer,
                                      std::optional<Vec3> anchor = {});

/// Shows what a placement has snapped to, and its height above the ground.
void markPlacement(const Camera& camera, const Placement& placement, Overlay& overlay);
/// A dashed line from a point in the air down to the ground, in the perspective view.
void markHeight(const Camera& camera, Vec3 point, Overlay& overlay);
/// Labels the end of a segment with its length, and its angle in the plane's flat view.
void labelSegment(const Workspace& workspace, Plane plane, Vec3 from, Vec3 to, Overlay& overlay);

void labelSize(const Workspace& workspace, Vec3 position, Vec2 size, Overlay& overlay);

}  // namespace ropewalk
