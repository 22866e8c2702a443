#include "editor/picking/placement.h"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "base/limits.h"
#include "base/text.h"
#include "editor/picking/picking.h"
#include "editor/picking/surfaces.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

Vec2 onGrid(Vec2 point, double step) {
    return tidied(glm::round(point / step) * step);
}

/// `free` is the rounded position without snapping. On an axis-aligned edge, one of its coordinates is kept.
std::optional<Placement> snapToShapes(Workspace& workspace, Vec2 pixel, const PlacementPlane& target,
                                      Vec2 free) {
    const Selection none;
    const Selection& moving = target.movingSelection ? workspace.selection() : none;
    // Planar objects in the other plane are not snapped to.
    const auto inPlane = [&](const Object& object) {
        return !traitsOf(object.shape).planar || traitsOf(object.shape).plane == target.plane;
    };
    const auto placed = [&](Vec2 point, Placement::Snap snap) {
        return Placement{fromPlane(target.plane, point, target.offset), snap};
    };
    const auto still = [&](const Object& object) { return inPlane(object) && !moving.hasWhole(object.id); };
    if (const auto hit =
            workspace.snapping.vertices ? pickPoint(workspace, pixel, still, moving) : std::nullopt) {
        return placed(toPlane(target.plane, hit->position), Placement::Snap::Vertex);
    }
    const auto whollyStill = [&](const Object& object) { return inPlane(object) && !moving.has(object.id); };
    const auto edge = workspace.snapping.edges ? pickSegment(workspace, pixel, whollyStill) : std::nullopt;
    if (!edge) {
        // In perspective, a corner that is off the plane would put the point far from the pointer.
        const auto feature = featureNear(workspace, pixel, moving);
        if (!feature || (workspace.camera.view() == View::Perspective &&
                         std::abs(offsetIn(target.plane, feature->hit.position) - target.offset) >
                             grabRadius * workspace.camera.metresPerPixel(feature->hit.position)))
            return {};
        return placed(toPlane(target.plane, feature->hit.position),
                      feature->vertex ? Placement::Snap::Vertex : Placement::Snap::Edge);
    }
    const Vec2 from = toPlane(target.plane, edge->segment.first);
    const Vec2 to = toPlane(target.plane, edge->segment.second);
    if (from.x == to.x || from.y == to.y)
        return placed(glm::clamp(free, glm::min(from, to), glm::max(from, to)), Placement::Snap::Edge);
    return placed(from + (to - from) * nearestOnSegment(free, from, to), Placement::Snap::Edge);
}

}  // namespace

bool snaps(const Workspace& workspace, const Pointer& pointer) {
    return workspace.snapping.enabled != pointer.modifiers.control;
}

std::optional<Placement> placeOnPlane(Workspace& workspace, const Pointer& pointer,
                                      const PlacementPlane& target) {
    const std::optional<Vec3> hit = workspace.camera.ray(pointer.pixel).hit(target.plane, target.offset);
    if (!hit || largestCoordinate(*hit) > limits::coordinate / 2) return {};
    const double pixel = workspace.camera.metresPerPixel(*hit);
    const bool gridded = snaps(workspace, pointer) && workspace.snapping.grid;
    const auto settle = [&](Vec2 point) {
        return gridded ? onGrid(point, workspace.snapStep())
                       : toPlane(target.plane,
                                 workspace.units().rounded(fromPlane(target.plane, point, 0), pixel));
    };
    const Vec2 aimed = toPlane(target.plane, *hit);
    if (pointer.modifiers.shift && target.anchor) {
        const Vec2 start = toPlane(target.plane, *target.anchor);
        const Vec2 heading =
            headingAt(15 * std::round(std::atan2(aimed.y - start.y, aimed.x - start.x) / (15 * degree)));
        // The coordinate that changes most is rounded or snapped, and the other follows from the angle.
        const int axis = std::abs(heading.x) >= std::abs(heading.y) ? 0 : 1;
        const double reach = settle(start + heading * glm::dot(aimed - start, heading))[axis] - start[axis];
        const Vec3 step = roundedTo(fromPlane(target.plane, heading / heading[axis] * reach, 0), pixel / 1e4);
        return Placement{decimalSum(fromPlane(target.plane, start, target.offset), step)};
    }
    if (auto held = snaps(workspace, pointer) ? snapToShapes(workspace, pointer.pixel, target, settle(aimed))
                                              : std::nullopt)
        return held;
    return Placement{fromPlane(target.plane, settle(aimed), target.offset),
                     gridded ? Placement::Snap::Grid : Placement::Snap::None};
}

void markPlacement(Workspace& workspace, const Placement& placement, Overlay& overlay) {
    const Vec3 centre = placement.position;
    if (placement.normal && workspace.camera.view() == View::Perspective) {
        // A ring that lies on the surface shows which way that faces.
        const Vec3 normal = *placement.normal;
        const Vec3 spoke =
            unitOr(glm::cross(normal, unitY), unitX) * (14 * workspace.camera.metresPerPixel(centre));
        for (int i = 0; i < 24; ++i)
            overlay.lines.push_back({centre + rotated(spoke, normal, i * pi / 12),
                                     centre + rotated(spoke, normal, (i + 1) * pi / 12), palette::handle,
                                     1.25F});
    } else {
        markHeight(workspace, centre, overlay);
    }
    if (const ObjectPtr host = placement.tie ? workspace.scene().find(placement.tie->to) : nullptr) {
        overlay.markers.push_back({centre, palette::link, Overlay::Shape::Halo, 9});
        overlay.labels.push_back({centre, "tie to " + oneLine(host->name), palette::link, {12, -18}});
        return;
    }
    if (placement.snap == Placement::Snap::None) return;
    constexpr std::array names{"", "grid", "vertex", "edge", "rope"};
    overlay.markers.push_back({placement.position, palette::height, Overlay::Shape::Halo, 9});
    overlay.labels.push_back(
        {placement.position, names[static_cast<std::size_t>(placement.snap)], palette::height, {12, -18}});
}

void markHeight(Workspace& workspace, Vec3 point, Overlay& overlay) {
    if (workspace.camera.view() != View::Perspective) return;
    const Vec3 foot = footOf(workspace, point);
    if (std::abs(foot.y - point.y) < 2 * workspace.camera.metresPerPixel(point)) return;
    overlay.lines.push_back({point, foot, palette::guide.faded(0.6), 1, true});
    overlay.markers.push_back({foot, palette::guide.faded(0.6), Overlay::Shape::Circle, 2});
}

void labelSegment(const Workspace& workspace, Plane plane, Vec3 from, Vec3 to, Overlay& overlay) {
    if (from == to) return;
    const Vec2 seen = flipForScreen(plane, toPlane(plane, to - from));
    const std::string length =
        workspace.units().describe(glm::distance(from, to), workspace.camera.metresPerPixel(to));
    const double degrees = roundedTo(std::atan2(0 - seen.y, seen.x) / degree, 0.1);
    overlay.labels.push_back({to, fmt::format("{} at {}°", length, degrees), palette::handle, {14, 20}});
}

void labelSize(const Workspace& workspace, Vec3 position, Vec2 size, Overlay& overlay) {
    const auto length = [&](double metres) {
        return workspace.units().describe(metres, workspace.camera.metresPerPixel(position));
    };
    overlay.labels.push_back(
        {position, fmt::format("{} × {}", length(size.x), length(size.y)), palette::handle, {18, 22}});
}

}  // namespace ropewalk
