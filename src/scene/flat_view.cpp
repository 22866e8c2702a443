#include "scene/flat_view.h"

#include "scene/points/points.h"

namespace ropewalk {

Plane mainPlane(std::span<const ObjectPtr> objects) {
    std::ptrdiff_t uprightLead = 0;
    for (const ObjectPtr& object : objects) {
        if (const std::optional<Plane> plane = traitsOf(object->shape).plane)
            uprightLead += plane == Plane::XY ? 1 : -1;
    }
    if (uprightLead != 0) return uprightLead > 0 ? Plane::XY : Plane::XZ;
    Bounds box;
    for (const ObjectPtr& object : objects) {
        if (isModel(*object)) return Plane::XZ;
        box.add(pointBounds(object->shape));
    }
    if (box.empty()) return Plane::XZ;
    return box.min.z == 0 && box.max.z == 0 && (box.min.y != 0 || box.max.y != 0) ? Plane::XY : Plane::XZ;
}

bool liesInFrontPlane(const Scene& scene) {
    bool upright = false;
    for (const ObjectPtr& object : scene.objects) {
        if (isGroup(*object)) continue;
        const Bounds box = pointBounds(object->shape);
        const std::optional<Plane> plane = traitsOf(object->shape).plane;
        if (plane == Plane::XZ || isModel(*object) || (!plane && (box.min.z != 0 || box.max.z != 0)))
            return false;
        upright = upright || plane || box.size().y > 0 || box.max.y != 0;
    }
    return upright;
}

}  // namespace ropewalk
