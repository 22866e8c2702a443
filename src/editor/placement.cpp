#include "editor/placement.h"

#include "base/limits.h"
#include "editor/picking.h"
#include "geometry/rounding.h"

namespace ropewalk {

std::optional<Placement> placeOnPlane(const Workspace& workspace, const Pointer& pointer, Plane plane,
                                      double offset) {
    const std::optional<Vec3> hit = workspace.camera.ray(pointer.pixel).hit(plane, offset);
    if (!hit || largestCoordinate(*hit) > limits::coordinate) return {};
    return Placement{
        fromPlane(plane, toPlane(plane, roundedTo(*hit, workspace.camera.metresPerPixel(*hit))), offset)};
}

std::optional<Placement> placeInSpace(Workspace& workspace, const Pointer& pointer) {
    if (const auto hit = pickPoint(workspace, pointer.pixel, &Object::visible))
        return Placement{hit->position, true};
    const Plane plane = workspace.camera.workPlane();
    return placeOnPlane(workspace, pointer, plane, plane == Plane::XZ ? workspace.placementHeight : 0);
}

void markPlacement(const Camera& camera, const Placement& placement, Overlay& overlay) {
    if (placement.attached)
        overlay.markers.push_back({placement.position, palette::height, Overlay::Shape::Halo, 9});
    markHeight(camera, placement.position, overlay);
}

void markHeight(const Camera& camera, Vec3 point, Overlay& overlay) {
    if (camera.view() != View::Perspective || point.y == 0) return;
    const Vec3 foot(point.x, 0, point.z);
    overlay.lines.push_back({point, foot, palette::guide.faded(0.6), 1, true});
    overlay.markers.push_back({foot, palette::guide.faded(0.6), Overlay::Shape::Circle, 2});
}

}  // namespace ropewalk
