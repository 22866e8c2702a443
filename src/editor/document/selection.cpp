#include "editor/document/selection.h"

#include <algorithm>

#include "scene/hierarchy.h"

namespace ropewalk {

std::vector<std::size_t> selectedIndices(const Scene& scene, const Selection& selection) {
    std::vector<std::size_t> indices;
    if (selection.objects.size() > scene.objects.size() / 8) {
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

std::vector<ObjectPtr> topmostSelected(const Scene& scene, const Selection& selection) {
    std::vector<ObjectPtr> topmost = selectedObjects(scene, selection);
    std::erase_if(topmost, [&](const ObjectPtr& object) { return selection.has(object->parent.id); });
    return topmost;
}

Selection topmostOf(const Scene& scene, const Selection& selection) {
    Selection topmost;
    for (const ObjectPtr& object : topmostSelected(scene, selection)) topmost.objects[object->id];
    return topmost;
}

std::vector<Selection> selectedUnits(const Scene& scene, const Selection& selection) {
    std::vector<Selection> units;
    std::map<ObjectId, std::size_t> unitOfTopmost;
    for (const ObjectPtr& object : selectedObjects(scene, selection)) {
        const auto [entry, fresh] =
            unitOfTopmost.try_emplace(topmostAround(scene, selection, *object).id, units.size());
        if (fresh) units.emplace_back();
        units[entry->second].objects[object->id] = selection.objects.at(object->id);
    }
    return units;
}

Selection settingTargets(const Scene& scene, const Selection& selection) {
    const std::vector<ObjectPtr> topmost = topmostSelected(scene, selection);
    if (topmost.size() == 1 && isGroup(*topmost[0])) return Selection::of(topmost[0]->id);
    Selection targets = selection;
    for (const ObjectPtr& object : selectedObjects(scene, selection)) {
        if (isGroup(*object)) targets.objects.erase(object->id);
    }
    return targets.empty() ? selection : targets;
}

Selection withMembers(const Scene& scene, Selection selection) {
    if (std::ranges::none_of(selectedObjects(scene, selection), &Object::as<Group>)) return selection;
    for (const TreeNode& node : treeOf(scene)) {
        const Object& object = *scene.objects[node.index];
        if (selection.has(object.parent.id)) selection.objects[object.id].clear();
    }
    return selection;
}

Selection withoutObject(const Scene& scene, Selection selection, const Object& object) {
    for (const auto& [id, points] : withMembers(scene, Selection::of(object.id)).objects)
        selection.objects.erase(id);
    for (const Object* group = scene.parentOf(object); group != nullptr; group = scene.parentOf(*group))
        selection.objects.erase(group->id);
    return selection;
}

const Object& topmostAround(const Scene& scene, const Selection& selection, const Object& object) {
    const Object* top = &object;
    while (selection.has(top->parent.id)) top = scene.parentOf(*top);
    return *top;
}

Bounds editableBounds(const EvaluatedScene& scene, const Selection& selection) {
    Bounds box;
    for (const ObjectPtr& object : selectedObjects(scene.scene, selection)) {
        if (!isMovable(scene.scene, selection, *object)) continue;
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
