#include <fmt/format.h>

#include "editor/edits/curve_edits.h"
#include "editor/edits/edits.h"
#include "editor/edits/rope_edits.h"
#include "editor/picking/placement.h"
#include "editor/tools/handles/handles.h"
#include "geometry/rounding.h"
#include "scene/points/points.h"

namespace ropewalk {
namespace {

/// Past this many points, only the handles beside a selected point are shown.
constexpr std::size_t mostPointsWithHandles = 24;

/// A polygon's own plane. A rope's handles move across a flat view, and in perspective they stay level, or
/// upright if it is.
Plane handlePlane(const Camera& camera, const Shape& shape) {
    const auto* rope = std::get_if<Rope>(&shape);
    if (rope == nullptr) return std::get<Polygon>(shape).plane;
    return camera.view() == View::Perspective ? rope->stroke.flatPlane() : camera.workPlane();
}

Handle bezierHandle(Workspace& workspace, const Object& object, std::size_t index, HandleSide side,
                    Vec3 offset) {
    const Vec3 point = pointAt(object.shape, index);
    const auto drag = [=, &workspace, id = object.id, plane = handlePlane(workspace.camera, object.shape),
                       scene = workspace.document.snapshot()](const Camera& /*camera*/,
                                                              const Pointer& pointer,
                                                              Overlay& /*feedback*/) -> std::optional<Scene> {
        const std::optional<Vec3> moved = handleOffsetAt(workspace, pointer, point, point + offset, plane);
        if (!moved) return {};
        return withChanged(*scene, id, [&](Object& changed) {
            setHandle(changed.shape, index, side, *moved, pointer.modifiers.alt);
        });
    };
    return {{point + offset, palette::link, Overlay::Shape::Circle, 3.5F},
            point,
            "Drag to shape the curve · Alt moves this handle alone · Shift holds 15° steps",
            "Move Handle",
            drag};
}

}  // namespace

std::optional<Vec3> handleOffsetAt(Workspace& workspace, const Pointer& pointer, Vec3 point, Vec3 tip,
                                   Plane plane) {
    if (workspace.camera.view() == View::Side) {
        const Vec3 offset = workspace.units().rounded(workspace.camera.ray(pointer.pixel).origin - point,
                                                      workspace.camera.metresPerPixel(point));
        return Vec3(tip.x - point.x, offset.y, offset.z);
    }
    const double level = offsetIn(plane, tip);
    const auto placed = placeOnPlane(workspace, pointer,
                                     {plane, level, fromPlane(plane, toPlane(plane, point), level), true});
    return placed ? std::optional(decimalSum(placed->position, -point)) : std::nullopt;
}

void addCurveHandles(Workspace& workspace, std::vector<Handle>& handles) {
    const ObjectPtr object = workspace.selectedObject();
    if (!object || !workspace.scene().isEditable(*object) || !isCurved(object->shape)) return;
    const Shape& shape = object->shape;
    PointSet shown;
    const std::size_t count = pointCount(shape);
    for (std::size_t point = 0; count <= mostPointsWithHandles && point < count; ++point) shown.insert(point);
    for (const std::size_t point : workspace.selection().objects.at(object->id)) {
        if (shown.size() >= 2 * mostPointsWithHandles) break;
        shown.insert(
            {point, previousPoint(shape, point).value_or(point), nextPoint(shape, point).value_or(point)});
    }
    for (const std::size_t point : shown) {
        const BezierHandles own = handlesAt(shape, point);
        // One that is too short on the screen would hide its point.
        const auto isSeen = [&, at = pointAt(shape, point)](Vec3 offset) {
            const std::optional<Vec2> from = workspace.camera.project(at);
            const std::optional<Vec2> to = workspace.camera.project(at + offset);
            return from && to && glm::distance(*from, *to) >= grabRadius;
        };
        if (previousPoint(shape, point) && isSeen(own.in))
            handles.push_back(bezierHandle(workspace, *object, point, HandleSide::In, own.in));
        if (nextPoint(shape, point) && isSeen(own.out))
            handles.push_back(bezierHandle(workspace, *object, point, HandleSide::Out, own.out));
    }
}

Handle bendHandle(Workspace& workspace, const PickResult& hit) {
    Shape shape = hit.object->shape;
    makeBezier(shape);
    const Cubic edge = edgeAt(shape, *hit.edge);
    const double t = edge.nearestTo(hit.position);
    const auto drag = [=, &workspace, index = *hit.edge, id = hit.object->id, held = edge.at(t),
                       plane = handlePlane(workspace.camera, shape), scene = workspace.document.snapshot()](
                          const Camera& /*camera*/, const Pointer& pointer,
                          Overlay& /*feedback*/) -> std::optional<Scene> {
        const std::optional<Vec3> step = handleOffsetAt(workspace, pointer, held, held, plane);
        if (!step) return {};
        return withChanged(*scene, id, [&](Object& changed) { bendEdge(changed.shape, index, t, *step); });
    };
    return {{edge.at(t)}, {}, "Drag to bend this edge", "Bend Edge", drag};
}

Handle pullHandle(Workspace& workspace, const PickResult& hit) {
    const auto drag =
        [&workspace, index = *hit.point, id = hit.object->id, point = hit.position,
         plane = handlePlane(workspace.camera, hit.object->shape), scene = workspace.document.snapshot()](
            const Camera& /*camera*/, const Pointer& pointer, Overlay& /*feedback*/) -> std::optional<Scene> {
        const std::optional<Vec3> out = handleOffsetAt(workspace, pointer, point, point, plane);
        if (!out) return {};
        return withChanged(*scene, id, [&](Object& changed) {
            makeBezier(changed.shape);
            setHandles(changed.shape, index,
                       {pointer.modifiers.alt ? handlesAt(changed.shape, index).in : -*out, *out});
        });
    };
    return {{hit.position}, {}, "Drag to pull out new handles · Alt pulls only one", "Pull Handles", drag};
}

std::optional<LineFrame> frameAtPoint(const SweptLine& sweep, Vec3 point) {
    if (sweep.line.segmentCount() == 0 || sweep.line.stations.size() > 5000) return {};
    return std::ranges::min(framesOf(sweep.line, sweep.stroke.meshPlane(), 0), {},
                            [&](const LineFrame& frame) { return glm::distance(frame.position, point); });
}

void addBankHandle(Workspace& workspace, const Object& object, std::size_t point, const LineFrame& frame,
                   Vec3 across, std::vector<Handle>& handles) {
    if (workspace.camera.view() != View::Perspective) return;
    const Rope& rope = *object.as<Rope>();
    const Vec3 centre = rope.path.position(point);
    const double pixel = workspace.camera.metresPerPixel(centre);
    // It is clear of the mesh, and of the gizmo.
    const Vec3 arm =
        across * -std::max(rope.stroke.width / 2 * rope.path.widthFactor(point) + 24 * pixel, 100 * pixel);
    const auto tipAt = [=, axis = frame.forward](double degrees) {
        return centre + rotated(arm, axis, degrees * degree);
    };
    const auto drag = [=, id = object.id, start = rope.path.points[point].bank,
                       scene = workspace.document.snapshot()](const Camera& camera, const Pointer& pointer,
                                                              Overlay& feedback) {
        // The circle may be seen edge-on, so take the angle that looks nearest, on this half of it.
        const int step = pointer.modifiers.shift ? 15 : 1;
        std::pair<double, double> nearest{std::numeric_limits<double>::infinity(), start};
        for (int turn = -90; turn <= 90; turn += step) {
            const double bank = std::round(start / step) * step + turn;
            if (const std::optional<Vec2> at = camera.project(tipAt(bank - start)))
                nearest = std::min(nearest, {glm::distance(*at, pointer.pixel), bank});
        }
        feedback.labels.push_back({tipAt(nearest.second - start),
                                   fmt::format("{}°", nearest.second + 0.0),
                                   palette::selection,
                                   {14, -12}});
        return withChanged<Rope>(*scene, id, [&](Rope& changed) {
            setBank(changed, point, nearest.second, scene->settings.ground);
        });
    };
    Handle handle{{tipAt(0), palette::selection, Overlay::Shape::Circle, 5},
                  centre,
                  "Drag to bank the rope at this point · Shift holds 15° steps",
                  "Bank",
                  drag};
    for (int turn = -16; turn <= 16; turn += 4) handle.outline.push_back(tipAt(turn));
    handle.pointerShape = PointerShape::Rotate;
    handles.push_back(std::move(handle));
}

}  // namespace ropewalk
