#pragma once

#include <optional>
#include <string_view>

#include <glm/mat2x2.hpp>

#include "editor/workspace.h"

namespace ropewalk {

/// The rectangle around what is selected and can be edited, in the plane in which it is turned and scaled.
struct SelectionFrame {
    Plane plane;
    double offset;
    Rect rect;
    /// Whether the selection includes a picture, and a model.
    bool pictures = false;
    bool models = false;

    bool scalesEvenly() const { return pictures || models; }
    Vec3 toWorld(Vec2 point) const { return fromPlane(plane, point, offset); }
};

/// The only plane in which it can turn, if it is bound to one: a polygon stays in its own, and a model
/// upright.
std::optional<Plane> turningPlane(const Object& object);

/// Its plane is that of the selected polygons and pictures, or else the view's. Empty if they are in
/// different planes, or nothing can be edited.
std::optional<SelectionFrame> frameOf(Workspace& workspace);
/// Like `frameOf`, but throws an `Error` that says why there is no frame.
SelectionFrame requireFrame(Workspace& workspace);

/// An affine map within a plane: `linear` about the pivot, then a shift.
struct Transform {
    Plane plane;
    Vec2 pivot{0};
    glm::dmat2 linear{1};
    Vec2 shift{0};
    /// Whether each selected object or group takes its own middle as the pivot.
    bool pivotsEach = false;

    Transform aboutEach(bool each) const { return {plane, pivot, linear, shift, each}; }

    static Transform scaling(Plane plane, Vec2 pivot, Vec2 factors) {
        return {plane, pivot, {factors.x, 0, 0, factors.y}};
    }
    /// Counter-clockwise as the plane's flat view shows it.
    static Transform turning(Plane plane, Vec2 pivot, double degrees);
};

/// A picture can only be moved and scaled evenly, and a model turned as well; anything else is an `Error`.
Scene withTransformed(const Scene& scene, const Selection& selection, const Transform& transform,
                      Evaluator& evaluator);

/// Turns the selection counter-clockwise about a line through `pivot` along X, Y or Z, which are 0, 1 and 2.
/// A polygon must be at right angles to that axis, and a model needs it to be Y. Without a pivot, each
/// selected object or group turns about its own middle.
Scene withRotated(const EvaluatedScene& scene, const Selection& selection, int axis,
                  std::optional<Vec3> commonPivot, double degrees);

// Each is one undo step, about the middle of the selection, or of each part if the workspace says so.

void transformSelection(Workspace& workspace, std::string_view verb, const Transform& transform);
void flipSelection(Workspace& workspace, int axis);
void turnSelection(Workspace& workspace, double degrees);

}  // namespace ropewalk
