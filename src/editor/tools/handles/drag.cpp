#include "editor/tools/handles/drag.h"

#include "editor/edits/edits.h"
#include "editor/edits/moving/stand_off.h"
#include "editor/edits/rope_edits.h"
#include "editor/picking/knots.h"
#include "editor/picking/placement.h"
#include "editor/picking/surfaces.h"
#include "geometry/rounding.h"
#include "scene/ties/tie_follower.h"

namespace ropewalk {
namespace {

/// A flat view moves things across the screen. In perspective they slide in their own plane, or else in XZ.
Plane slidingPlane(const Camera& camera, const Shape& shape) {
    return camera.view() == View::Perspective ? traitsOf(shape).plane.value_or(Plane::XZ)
                                              : camera.workPlane();
}

/// The point that snaps during a move: the one that was hit, or else the object's nearest to the hit.
Vec3 snappingPoint(const PickResult& hit) {
    if (hit.point) return hit.position;
    Vec3 nearest = pointAt(hit.object->shape, 0);
    forEachPoint(hit.object->shape, [&](std::size_t /*index*/, Vec3 point) {
        if (glm::distance(point, hit.position) < glm::distance(nearest, hit.position)) nearest = point;
    });
    return nearest;
}

/// Drops the sideways part of a step that is nearly along an axis.
Vec3 straightenedStep(Vec3 step, double reach) {
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(step[axis]) <= reach && std::abs(step[axis]) < largestCoordinate(step)) step[axis] = 0;
    }
    return step;
}

Handle planeMoveHandle(Workspace& workspace, const PickResult& hit) {
    const Plane plane = slidingPlane(workspace.camera, hit.object->shape);
    // A corner that slipped by a pixel would tilt a whole floor of tiles.
    const Polygon* polygon = hit.object->as<Polygon>();
    const bool onTiles = hit.point && polygon != nullptr && polygon->fromTiles;
    const auto drag = [plane, onTiles, held = hit.position, lead = snappingPoint(hit), &workspace,
                       scene = workspace.document.snapshot()](const Camera& camera, const Pointer& pointer,
                                                              Overlay& feedback) -> std::optional<Scene> {
        const std::optional<Vec3> under = camera.ray(pointer.pixel).hit(plane, offsetIn(plane, held));
        if (!under) return {};
        Vec3 step = workspace.units().rounded(*under - held, camera.metresPerPixel(held));
        if (onTiles) step = straightenedStep(step, grabRadius / 2 * camera.metresPerPixel(held));
        Vec3 end = decimalSum(lead, step);
        const bool guided =
            pointer.modifiers.shift || pointer.modifiers.control != workspace.snapping.enabled;
        const std::optional<Vec2> pixel = guided ? camera.project(lead + (*under - held)) : std::nullopt;
        if (const auto placed = pixel ? placeOnPlane(workspace, {*pixel, pointer.modifiers},
                                                     {plane, offsetIn(plane, lead), lead, true})
                                      : std::nullopt) {
            end = placed->position;
            step = decimalSum(end, -lead);
            markPlacement(workspace, *placed, feedback);
        }
        if (pointer.modifiers.shift) {
            feedback.lines.push_back({lead, end, palette::guide, 1, true});
            labelSegment(workspace, plane, lead, end, feedback);
        }
        return withMoved(*scene, workspace.selection(),
                         [&](Vec3 point) { return point == lead ? end : decimalSum(point, step); });
    };
    return {
        {hit.position}, {}, {}, "Move " + describeSelection(workspace.scene(), workspace.selection()), drag};
}

/// The side view has no plane of its own, and moves things across the screen.
Handle sideMoveHandle(Workspace& workspace, const PickResult& hit) {
    Handle handle = planeMoveHandle(workspace, hit);
    handle.drag = [held = hit.position, lead = snappingPoint(hit), &workspace,
                   scene = workspace.document.snapshot()](const Camera& camera, const Pointer& pointer,
                                                          Overlay& /*feedback*/) {
        Vec3 step = camera.ray(pointer.pixel).origin - held;
        const double grid = workspace.snapStep();
        step = snaps(workspace, pointer) && workspace.snapping.grid
                   ? roundedTo(glm::round((lead + step) / grid) * grid - lead, grid * 1e-9)
                   : workspace.units().rounded(step, camera.metresPerPixel(held));
        if (pointer.modifiers.shift) (std::abs(step.y) < std::abs(step.z) ? step.y : step.z) = 0;
        return withShifted(*scene, workspace.selection(), {0, step.y, step.z});
    };
    return handle;
}

/// Makes a move of one point of an arc end with the ball at rest on a solid that it comes near.
Handle restingHandle(Workspace& workspace, const PickResult& hit, Handle handle) {
    handle.drag = [&workspace, plain = handle.drag, id = hit.object->id, point = *hit.point](
                      const Camera& camera, const Pointer& pointer,
                      Overlay& feedback) -> std::optional<Scene> {
        const std::optional<Scene> moved = plain(camera, pointer, feedback);
        if (!moved) return {};
        return withChanged<Rope>(*moved, id, [&](Rope& arc) {
            arc.path.points[point].position =
                restedOnSolid(workspace, pointer, arc, arc.path.position(point), id);
        });
    };
    return handle;
}

/// One point of a rope, or a probe, slides over the surfaces if it starts on one, or while snapping is on.
Handle slideHandle(Workspace& workspace, const PickResult& hit) {
    const View view = workspace.camera.view();
    if (view == View::Side) return sideMoveHandle(workspace, hit);
    Handle handle = planeMoveHandle(workspace, hit);
    const Selection& selection = workspace.selection();
    const bool onePoint = hit.object->as<Rope>() != nullptr
                              ? hit.point && selection.singlePoint()
                              : hit.object->as<Probe>() != nullptr && selection.single() != 0;
    if (onePoint && view == View::Front && isArc(*hit.object)) return restingHandle(workspace, hit, handle);
    if (!onePoint || view == View::Front) return handle;
    const bool rests = restsOnSurface(workspace, *hit.object, hit.position);
    const Rope* rope = hit.object->as<Rope>();
    const bool grounded =
        view == View::Perspective && hit.position.y == (rope != nullptr ? standOffOf(*rope, unitY) : 0);
    handle.drag = [=, &workspace, level = handle.drag, object = hit.object, start = hit.position,
                   scene = workspace.document.snapshot()](const Camera& camera, const Pointer& pointer,
                                                          Overlay& feedback) -> std::optional<Scene> {
        const bool catches = grounded || (view == View::Perspective && snaps(workspace, pointer));
        if (!rests && !(catches && surfaceUnder(workspace, pointer.pixel, workspace.selection())))
            return level(camera, pointer, feedback);
        const std::optional<Placement> placed =
            placeInSpace(workspace, pointer, {start, object->as<Rope>(), true});
        if (!placed) return {};
        markPlacement(workspace, *placed, feedback);
        return withMoved(*scene, workspace.selection(), [&](Vec3 /*point*/) { return placed->position; });
    };
    return handle;
}

/// A knot slides along its rope, and comes untied when it is pulled well away. An end that is put on a rope
/// is tied.
Handle moveHandle(Workspace& workspace, const PickResult& hit) {
    constexpr double untyingReach = 30;
    Handle handle = slideHandle(workspace, hit);
    const Rope* rope = hit.object->as<Rope>();
    if (rope == nullptr || !hit.point || !workspace.selection().singlePoint()) return handle;
    const std::size_t point = *hit.point;
    const ObjectPtr own = workspace.scene().find(hit.object->id);
    const RopePath& path = own->as<Rope>()->path;
    const bool end = !path.closed && (point == 0 || point + 1 == path.points.size());
    const bool ties = isSimulated(*own) || (end && !rope->isArc() && !rope->isDraped());
    const ObjectPtr host =
        path.points[point].tie ? workspace.scene().find(path.points[point].tie->to) : nullptr;
    if (!ties && !host) return handle;
    handle.drag = [=, &workspace, plain = handle.drag, scene = workspace.document.snapshot()](
                      const Camera& camera, const Pointer& pointer,
                      Overlay& feedback) -> std::optional<Scene> {
        std::optional<Placement> knot =
            host ? knotNear(workspace, host, pointer.pixel, untyingReach) : std::nullopt;
        if (!knot && ties) knot = placeKnot(workspace, pointer, own.get(), {});
        if (knot) markPlacement(workspace, *knot, feedback);
        // The document moves the point to its knot, and a loose end along with it.
        std::optional<Scene> moved = knot ? *scene : plain(camera, pointer, feedback);
        if (!moved) return {};
        moved = withChanged<Rope>(*moved, own->id, [&](Rope& changed) {
            changed.path.points[point].tie = knot ? knot->tie : Boxed<Tie>();
            if (knot || !(host || isLamp(changed)) || changed.isLoose(point)) return;
            // What hangs loose from it goes along, as it does from a knot.
            const Vec3 target =
                std::exchange(changed.path.points[point].position, own->as<Rope>()->path.position(point));
            carryLooseEnds(changed, point, target);
            changed.path.points[point].position = target;
        });
        if (host && !knot)
            feedback.labels.push_back(
                {pointAt(moved->find(own->id)->shape, point), "untied", palette::link, {12, 18}});
        return moved;
    };
    return handle;
}

}  // namespace

Drag::Drag(Workspace& workspace, const Pointer& press, const PickResult& hit)
    : Drag(workspace, press, moveHandle(workspace, hit)) {}

Drag::Drag(Workspace& workspace, const Pointer& press, Handle handle)
    : workspace_(workspace), pressed_(press.pixel), handle_(std::move(handle)) {
    grabOffset_ = workspace.camera.project(handle_.marker.position).value_or(pressed_) - pressed_;
}

void Drag::move(const Pointer& pointer) {
    moved_ = moved_ || glm::distance(pointer.pixel, pressed_) >= dragThreshold;
    if (!moved_) return;
    feedback_ = {};
    if (auto scene =
            handle_.drag(workspace_.camera, {pointer.pixel + grabOffset_, pointer.modifiers}, feedback_))
        workspace_.document.update(handle_.label, std::move(*scene));
}

}  // namespace ropewalk
