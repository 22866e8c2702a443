#include <fmt/format.h>

#include "editor/edits/edits.h"
#include "editor/edits/moving/transform.h"
#include "editor/picking/placement.h"
#include "editor/tools/handles/handles.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

// In pixels from the gizmo's centre. The middle is left free, so that the point there can be dragged.
constexpr double shaftStart = 18;
constexpr double arrowLength = 84;
constexpr double planeReach = 30;
constexpr double turnRadius = 66;

constexpr std::array axes{unitX, unitY, unitZ};

/// Where the line of sight meets a plane, unless it is nearly edge-on or behind the eye.
std::optional<Vec3> hitOnPlane(const Ray& ray, Vec3 point, Vec3 normal) {
    const double slope = glm::dot(ray.direction, normal);
    const double distance = glm::dot(point - ray.origin, normal) / slope;
    return std::abs(slope) > 0.01 && distance > ray.start() ? std::optional(ray.at(distance)) : std::nullopt;
}

/// The arrows, squares and arcs that move and turn the selection in 3D.
class Gizmo {
public:
    Gizmo(Workspace& workspace, Vec3 centre)
        : workspace_(&workspace),
          scene_(workspace.document.snapshot()),
          centre_(centre),
          pixel_(workspace.camera.metresPerPixel(centre)),
          what_(describeSelection(workspace.scene(), workspace.selection())) {}

    Handle arrow(int axis) const {
        const Vec3 along = axes[axis];
        const Vec3 tip = centre_ + along * (arrowLength * pixel_);
        const auto drag = [=, *this](const Camera& camera, const Pointer& pointer,
                                     Overlay& feedback) -> std::optional<Scene> {
            const Ray ray = camera.ray(pointer.pixel);
            const auto hit =
                hitOnPlane(ray, tip, unitOr(ray.direction - along * glm::dot(ray.direction, along), unitY));
            return hit ? std::optional(moved(along * glm::dot(*hit - tip, along), along, pointer, feedback))
                       : std::nullopt;
        };
        const Camera& camera = workspace_->camera;
        const Vec2 seen = camera.project(tip).value_or(Vec2(0)) - camera.project(centre_).value_or(Vec2(0));
        const Overlay::Marker marker{tip, palette::axes[axis], Overlay::Shape::Triangle, 7,
                                     static_cast<float>(std::atan2(seen.x, -seen.y))};
        return {marker,
                {},
                axis == 1 ? "Drag up or down to set the height"
                          : fmt::format("Drag to move along {}", "XYZ"[axis]),
                axis == 1 ? "Change Height" : "Move " + what_,
                drag,
                {centre_ + along * (shaftStart * pixel_), tip}};
    }

    /// Moves at right angles to an axis.
    Handle square(int axis) const {
        const Vec3 first = axes[(axis + 1) % 3];
        const Vec3 second = axes[(axis + 2) % 3];
        const Vec3 middle = centre_ + (first + second) * (planeReach * pixel_);
        const auto drag = [=, *this](const Camera& camera, const Pointer& pointer,
                                     Overlay& feedback) -> std::optional<Scene> {
            const auto hit = hitOnPlane(camera.ray(pointer.pixel), middle, axes[axis]);
            return hit ? std::optional(moved(*hit - middle, first + second, pointer, feedback))
                       : std::nullopt;
        };
        std::vector<Vec3> outline;
        for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1)})
            outline.push_back(middle + (first * corner.x + second * corner.y) * (7 * pixel_));
        constexpr std::array names{"Y and Z", "X and Z", "X and Y"};
        return {{middle, palette::axes[axis], Overlay::Shape::Circle, 2},
                {},
                fmt::format("Drag to move along {}", names[axis]),
                "Move " + what_,
                drag,
                outline};
    }

    Handle arc(int axis) const {
        const auto pointAt = [*this, axis](double degrees) {
            return centre_ +
                   rotated(axes[(axis + 1) % 3], axes[axis], degrees * degree) * (turnRadius * pixel_);
        };
        const auto drag = [=, *this](const Camera& camera, const Pointer& pointer,
                                     Overlay& feedback) -> std::optional<Scene> {
            const auto hit = hitOnPlane(camera.ray(pointer.pixel), centre_, axes[axis]);
            if (!hit) return {};
            const Vec3 start = pointAt(45) - centre_;
            const Vec3 now = *hit - centre_;
            const double step = pointer.modifiers.shift || snaps(*workspace_, pointer) ? 15 : 0.5;
            const double turn =
                std::atan2(glm::dot(glm::cross(start, now), axes[axis]), glm::dot(start, now));
            const double degrees = step * std::round(turn / degree / step) + 0.0;
            for (int i = 0; i < 360; i += 10)
                feedback.lines.push_back({pointAt(i), pointAt(i + 10), palette::axes[axis]});
            for (const double angle : {45.0, 45 + degrees})
                feedback.lines.push_back({centre_, pointAt(angle), palette::handle, 1, true});
            feedback.labels.push_back(
                {pointAt(45 + degrees), fmt::format("{}°", degrees), palette::handle, {14, 20}});
            return withRotated({*scene_, workspace_->evaluator}, workspace_->selection(), axis,
                               workspace_->pivotsEach ? std::nullopt : std::optional(centre_), degrees);
        };
        std::vector<Vec3> curve;
        for (int degrees = 20; degrees <= 70; degrees += 10) curve.push_back(pointAt(degrees));
        return {{pointAt(45), palette::axes[axis], Overlay::Shape::Circle, 4},
                {},
                fmt::format("Drag to rotate about {} · Shift holds 15° steps", "XYZ"[axis]),
                "Rotate " + what_,
                drag,
                curve,
                /*hidesOthers=*/true,
                PointerShape::Rotate};
    }

private:
    /// `free` is 1 along each axis that the step may use.
    Scene moved(Vec3 step, Vec3 free, const Pointer& pointer, Overlay& feedback) const {
        const double grid = workspace_->snapStep();
        const bool gridded = snaps(*workspace_, pointer) && workspace_->snapping.grid;
        step = free *
               (gridded
                    ? decimalSum(roundedTo(glm::round((centre_ + step) / grid) * grid, grid * 1e-9), -centre_)
                    : roundedTo(step, pixel_));
        feedback.lines.push_back({centre_, centre_ + step, palette::handle, 1, true});
        feedback.labels.push_back({centre_ + step,
                                   workspace_->units().describe(glm::length(step), pixel_),
                                   palette::handle,
                                   {-14, 20}});
        return withShifted(*scene_, workspace_->selection(), step);
    }

    Workspace* workspace_;
    ScenePtr scene_;
    Vec3 centre_;
    double pixel_;
    std::string what_;
};

}  // namespace

void addGizmo(Workspace& workspace, std::vector<Handle>& handles) {
    const Camera& camera = workspace.camera;
    if (camera.view() != View::Perspective) return;
    const Bounds box = workspace.editableBounds();
    // A whole arc's gizmo stands on its first point, since its middle is under its apex.
    const ObjectPtr single = workspace.selectedObject();
    const bool wholeArc = single && isArc(*single) && workspace.selection().hasWhole(single->id);
    const Vec3 centre = wholeArc ? pointAt(single->shape, 0) : box.centre();
    if (box.empty() || !camera.project(centre)) return;

    std::array<bool, 3> moves{};
    std::array<bool, 3> turns{true, true, true};
    bool hasExtent = box.size() != Vec3(0);
    for (const ObjectPtr& object : workspace.selectedObjects()) {
        if (isGroup(*object) || !isMovable(workspace.scene(), workspace.selection(), *object)) continue;
        const KindTraits traits = traitsOf(object->shape);
        const std::optional<Plane> plane = turningPlane(*object);
        const int normal = plane == Plane::XY ? 2 : 1;
        for (int axis = 0; axis < 3; ++axis) {
            moves[axis] =
                moves[axis] || axis != normal || !traits.planar || workspace.selection().hasWhole(object->id);
            turns[axis] = turns[axis] && (axis == normal || !plane);
        }
        hasExtent = hasExtent || isModel(*object);
    }
    const Gizmo gizmo(workspace, centre);
    const Vec3 sight = glm::abs(unitOr(centre - camera.eye(), unitY));
    for (int axis = 0; axis < 3; ++axis) {
        if (moves[axis] && sight[axis] < 0.98) handles.push_back(gizmo.arrow(axis));
        if (sight[axis] < 0.15) continue;
        if (moves[(axis + 1) % 3] && moves[(axis + 2) % 3]) handles.push_back(gizmo.square(axis));
        if (turns[axis] && hasExtent) handles.push_back(gizmo.arc(axis));
    }
}

}  // namespace ropewalk
