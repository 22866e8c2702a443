#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "editor/workspace.h"

namespace ropewalk {

/// What lies under the pointer.
struct PickResult {
    ObjectPtr object;
    /// Where the object was hit, in world space.
    Vec3 position{};
    /// The vertex or control point, if one was hit.
    std::optional<std::size_t> point;
    /// The index of the first point of the edge or span, if one was hit.
    std::optional<std::size_t> edge;
    /// The ends of the straight segment that was hit.
    std::pair<Vec3, Vec3> segment;

    Selection asSelection() const { return Selection::of(object->id, point ? PointSet{*point} : PointSet{}); }
    bool isIn(const Selection& selection) const {
        return point ? selection.has(object->id, *point) : selection.hasWhole(object->id);
    }
};

using PickFilter = std::function<bool(const Object&)>;

/// The visible objects whose projected bounds overlap a rectangle of pixels, in scene order.
std::vector<ObjectPtr> objectsNear(Workspace& workspace, const Rect& pixels);

/// The nearest point of the objects that pass `eligible`. Probes come first, then selected objects. A model
/// hides the points of other objects.
std::optional<PickResult> pickPoint(Workspace& workspace, Vec2 pixel, const PickFilter& eligible,
                                    const Selection& except = {});
/// The nearest polygon edge or centre-line segment within `grabRadius`.
std::optional<PickResult> pickSegment(Workspace& workspace, Vec2 pixel, const PickFilter& eligible);

/// A point, or else an edge or a rope, or else the smallest polygon around the pixel, or else a picture or a
/// model. Hidden and locked objects are passed through.
/// Inside a small shape, a point must be nearer than usual, so that the shape can still be taken by its
/// middle.
std::optional<PickResult> pick(Workspace& workspace, Vec2 pixel);
/// The same among other objects than the editable ones.
std::optional<PickResult> pick(Workspace& workspace, Vec2 pixel, const PickFilter& eligible);
/// Each editable object under the pixel, as a whole, from the one that `pick` prefers on. Pictures and models
/// are left out.
std::vector<PickResult> pickStack(Workspace& workspace, Vec2 pixel);

/// The points inside a rectangle of pixels. An object with all its points there is selected as a whole.
/// An ellipse is only taken whole, and so is a rectangle unless it is selected already.
Selection pickInBox(Workspace& workspace, const Rect& box);

}  // namespace ropewalk
