#include "editor/tools/drag.h"

#include "editor/edits.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// A flat view moves things across the screen. In perspective they slide in their own plane, or on the level.
Plane slidingPlane(const Camera& camera, const Shape& shape) {
    return camera.view() == View::Perspective ? ownPlane(shape).value_or(Plane::XZ) : camera.workPlane();
}

Handle moveHandle(const Workspace& workspace, const Hit& hit) {
    const Plane plane = slidingPlane(workspace.camera, hit.object->shape);
    const auto drag = [plane, held = hit.position, scene = workspace.document.snapshot(),
                       selection = workspace.selection()](const Camera& camera,
                                                          const Pointer& pointer) -> std::optional<Scene> {
        const std::optional<Vec3> place = camera.ray(pointer.pixel).hit(plane, offsetIn(plane, held));
        if (!place) return {};
        return withShifted(*scene, selection, roundedTo(*place - held, camera.metresPerPixel(held)));
    };
    return {
        {hit.position}, {}, {}, "Move " + describeSelection(workspace.scene(), workspace.selection()), drag};
}

}  // namespace

Drag::Drag(Workspace& workspace, const Pointer& press, const Hit& hit)
    : Drag(workspace, press, moveHandle(workspace, hit)) {}

Drag::Drag(Workspace& workspace, const Pointer& press, Handle handle)
    : workspace_(workspace), pressed_(press.pixel), handle_(std::move(handle)) {
    grip_ = workspace.camera.project(handle_.marker.position).value_or(pressed_) - pressed_;
}

void Drag::move(const Pointer& pointer) {
    moved_ = moved_ || glm::distance(pointer.pixel, pressed_) >= dragThreshold;
    if (!moved_) return;
    if (auto scene = handle_.drag(workspace_.camera, {pointer.pixel + grip_, pointer.modifiers})) {
        workspace_.document.update(handle_.label, std::move(*scene));
    }
}

}  // namespace ropewalk
