#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "geometry/box_tree.h"
#include "scene/object_list.h"

namespace ropewalk {

/// Where the objects of a list are, so that work on a part of a large scene need not look at the rest. It
/// follows the list through edits at the cost of what has changed.
class SpatialIndex {
public:
    /// The box of an object; an empty one leaves it out.
    using Measure = std::function<Bounds(const ObjectPtr&)>;

    void follow(const ObjectList& objects, const Measure& measure);

    /// The objects whose box passes a test that any box around it would pass too, in the list's order.
    template <class Test>
    std::vector<ObjectPtr> find(const Test& passes) const {
        std::vector<std::size_t> indices;
        tree_.search(passes, [&](std::size_t index) { indices.push_back(index); });
        for (std::size_t i = 0; i < unindexed_.size(); ++i) {
            if (!unindexed_[i].empty() && passes(unindexed_[i])) indices.push_back(tree_.size() + i);
        }
        std::ranges::sort(indices);
        std::vector<ObjectPtr> found;
        found.reserve(indices.size());
        for (std::size_t index : indices) found.push_back(objects_[index]);
        return found;
    }

    /// As `BoxTree::searchNearest`. `visit` is given an object's index in the list.
    template <class Distance, class Visit>
    void searchNearest(const Distance& distanceTo, const double& limit, const Visit& visit) const {
        tree_.searchNearest(distanceTo, limit, visit);
        for (std::size_t i = 0; i < unindexed_.size(); ++i) {
            const double distance = unindexed_[i].empty() ? unreachable : distanceTo(unindexed_[i]);
            if (distance <= limit && distance != unreachable) visit(tree_.size() + i);
        }
    }

private:
    ObjectList objects_;
    BoxTree<Vec3> tree_;
    /// The boxes of the objects past the end of the tree.
    std::vector<Bounds> unindexed_;
};

}  // namespace ropewalk
