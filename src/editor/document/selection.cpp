#include "editor/document/selection.h"

#include <algorithm>
#include <vector>

namespace ropewalk {

std::vector<std::size_t> selectedPlaces(const Scene& scene, const Selection& selection) {
    std::vector<std::size_t> places;
    if (selection.objects.size() > 64) {
        for (std::size_t place = 0; place < scene.objects.size(); ++place) {
            if (selection.has(scene.objects[place]->id)) places.push_back(place);
        }
        return places;
    }
    for (const auto& [id, points] : selection.objects) {
        if (const auto place = scene.objects.placeOf(id)) places.push_back(*place);
    }
    std::ranges::sort(places);
    return places;
}

std::vector<ObjectPtr> selectedObjects(const Scene& scene, const Selection& selection) {
    std::vector<ObjectPtr> selected;
    for (std::size_t place : selectedPlaces(scene, selection)) selected.push_back(scene.objects[place]);
    return selected;
}

Bounds editableBounds(const Scene& scene, const Selection& selection, ShapeCache& shapes) {
    Bounds box;
    for (const ObjectPtr& object : selectedObjects(scene, selection)) {
        if (!object->editable()) continue;
        const PointSet& points = selection.objects.at(object->id);
        if (points.empty()) box.add(shapes.pointBounds(object));
        if (points.size() == 1) box.add(pointAt(object->shape, *points.begin()));
        if (points.size() < 2) continue;
        forEachPoint(object->shape, [&, next = points.begin()](std::size_t index, Vec3 point) mutable {
            if (next == points.end() || *next != index) return;
            box.add(point);
            ++next;
        });
    }
    return box;
}

}  // namespace ropewalk
