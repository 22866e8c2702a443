#include "editor/document/selection.h"

#include <algorithm>

namespace ropewalk {

std::vector<std::size_t> selectedIndices(const Scene& scene, const Selection& selection) {
    std::vector<std::size_t> indices;
    if (selection.objects.size() > 64) {
        for (std::size_t index = 0; index < scene.objects.size(); ++index) {
            if (selection.has(scene.objects[index]->id)) indices.push_back(index);
        }
        return indices;
    }
    for (const auto& [id, points] : selection.objects) {
        if (const auto index = scene.objects.indexOf(id)) indices.push_back(*index);
    }
    std::ranges::sort(indices);
    return indices;
}

std::vector<ObjectPtr> selectedObjects(const Scene& scene, const Selection& selection) {
    std::vector<ObjectPtr> selected;
    for (std::size_t index : selectedIndices(scene, selection)) selected.push_back(scene.objects[index]);
    return selected;
}

Bounds editableBounds(const EvaluatedScene& scene, const Selection& selection) {
    Bounds box;
    for (const ObjectPtr& object : selectedObjects(scene.scene, selection)) {
        if (!object->editable()) continue;
        const PointSet& points = selection.objects.at(object->id);
        if (points.empty()) box.add(scene[object].pointBounds());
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
