#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "evaluate/evaluator.h"
#include "scene/points/points.h"
#include "scene/scene.h"

namespace ropewalk {

/// The selected objects, each with its selected points. An object with none is selected as a whole.
/// A document's selection includes the members of each selected group.
struct Selection {
    std::map<ObjectId, PointSet> objects;

    static Selection of(ObjectId id, PointSet points = {}) { return {{{id, std::move(points)}}}; }

    bool empty() const { return objects.empty(); }
    bool has(ObjectId id) const { return objects.contains(id); }
    bool hasWhole(ObjectId id) const { return has(id) && objects.at(id).empty(); }
    bool has(ObjectId id, std::size_t point) const { return has(id) && objects.at(id).contains(point); }
    /// The one selected object, or 0.
    ObjectId single() const { return objects.size() == 1 ? objects.begin()->first : 0; }
    /// The one selected point of the one selected object.
    std::optional<std::size_t> singlePoint() const {
        if (single() == 0 || objects.begin()->second.size() != 1) return {};
        return *objects.begin()->second.begin();
    }

    bool operator==(const Selection&) const = default;
};

/// The indices of the selected objects in the scene, in order.
std::vector<std::size_t> selectedIndices(const Scene& scene, const Selection& selection);
/// The selected objects, in scene order.
std::vector<ObjectPtr> selectedObjects(const Scene& scene, const Selection& selection);

/// Those of them that are not in a selected group.
std::vector<ObjectPtr> topmostSelected(const Scene& scene, const Selection& selection);
/// The same as a selection of whole objects.
Selection topmostOf(const Scene& scene, const Selection& selection);
/// A selection for each of the topmost, with what is selected inside it. Each is arranged as one thing.
std::vector<Selection> selectedUnits(const Scene& scene, const Selection& selection);
/// What a change of a setting applies to: a group that is selected alone, or else the objects that are not
/// groups.
Selection settingTargets(const Scene& scene, const Selection& selection);

/// Adds all that is in the selected groups.
Selection withMembers(const Scene& scene, Selection selection);
/// Removes an object with its members, and the groups around it, which are then no longer selected whole.
Selection withoutObject(const Scene& scene, Selection selection, const Object& object);

/// The outermost selected group that holds the object, or else the object itself.
const Object& topmostAround(const Scene& scene, const Selection& selection, const Object& object);
/// Whether a selected object moves with the selection. A locked or hidden one does only as part of a group.
inline bool isMovable(const Scene& scene, const Selection& selection, const Object& object) {
    return scene.isEditable(topmostAround(scene, selection, object));
}

/// The box around the selected points and whole objects that can be moved.
Bounds editableBounds(const EvaluatedScene& scene, const Selection& selection);

/// The same objects, each selected as a whole.
inline Selection asWholeObjects(Selection selection) {
    for (auto& [id, points] : selection.objects) points.clear();
    return selection;
}

}  // namespace ropewalk
