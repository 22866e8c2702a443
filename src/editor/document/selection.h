#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "evaluate/evaluator.h"
#include "scene/points.h"
#include "scene/scene.h"

namespace ropewalk {

/// The selected objects, each with its selected points. An object with none is selected as a whole.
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

/// The box around the selected points and whole objects that can be edited.
Bounds editableBounds(const EvaluatedScene& scene, const Selection& selection);

/// The same objects, each selected as a whole.
inline Selection asWholeObjects(Selection selection) {
    for (auto& [id, points] : selection.objects) points.clear();
    return selection;
}

}  // namespace ropewalk
