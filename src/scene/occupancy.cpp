#include "scene/occupancy.h"

#include <algorithm>
#include <vector>

namespace ropewalk {

void Occupancy::follow(const Scene& scene, ShapeCache& shapes) {
    const std::vector<std::size_t> changed = scene.objects.differences(objects_);
    if (changed.empty()) return;
    std::vector<ObjectPtr> affected;
    if (objects_.empty() || changed.size() > 16) {
        *this = {};
        affected = scene.objects.all();
    } else {
        const auto note = [&](const ObjectPtr& object) {
            const auto* polygon = object->as<Polygon>();
            if (polygon == nullptr) return forget(object->id);
            const Bounds column = endlessAlong(polygon->plane, shapes.bounds(object));
            std::ranges::move(shapes.find(scene, [&](const Bounds& box) { return box.overlaps(column); }),
                              std::back_inserter(affected));
        };
        for (std::size_t place : changed) {
            if (place < objects_.size()) note(objects_[place]);
            if (place < scene.objects.size()) note(affected.emplace_back(scene.objects[place]));
        }
        for (const ObjectPtr& object : affected) forget(object->id);
    }
    for (const ObjectPtr& object : affected) {
        if (object->as<Probe>() != nullptr && !holders_.contains(object->id)) locate(*object, scene, shapes);
    }
    objects_ = scene.objects;
}

void Occupancy::forget(ObjectId probe) {
    const auto entry = holders_.extract(probe);
    if (entry.empty()) return;
    for (const Holder& holder : entry.mapped()) {
        if (--guests_[holder.polygon->id] == 0) guests_.erase(holder.polygon->id);
    }
}

void Occupancy::locate(const Object& probe, const Scene& scene, ShapeCache& shapes) {
    holders_[probe.id] = holdersOf(probe.as<Probe>()->position, scene, shapes);
    for (const Holder& holder : holders_[probe.id]) ++guests_[holder.polygon->id];
}

}  // namespace ropewalk
