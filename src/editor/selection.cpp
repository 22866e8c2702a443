#include "editor/selection.h"

namespace ropewalk {

std::vector<ObjectPtr> selectedObjects(const Scene& scene, const Selection& selection) {
    std::vector<ObjectPtr> selected;
    for (const ObjectPtr& object : scene.objects) {
        if (selection.has(object->id)) selected.push_back(object);
    }
    return selected;
}

Bounds editableBounds(const Scene& scene, const Selection& selection) {
    Bounds box;
    for (const ObjectPtr& object : selectedObjects(scene, selection)) {
        if (!object->editable()) continue;
        const PointSet& points = selection.objects.at(object->id);
        if (points.empty()) box.add(pointBounds(object->shape));
        for (std::size_t index : points) box.add(pointAt(object->shape, index));
    }
    return box;
}

}  // namespace ropewalk
