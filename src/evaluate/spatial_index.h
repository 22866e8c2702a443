#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "geometry/box_tree.h"
#include "scene/object_list.h"

namespace ropewalk {

/// A bounding volume hierarchy over a list's objects, so that work on a part of a large scene need not look
/// at the rest. An update costs only what has changed.
class SpatialIndex {
public:
    /// `boxOf(index)` gives the box of a changed object. An empty box leaves it out. `reshaped` lists further
    /// objects whose box may have changed.
    void update(const ObjectList& objects, const std::function<Bounds(std::size_t)>& boxOf,
                std::span<const std::size_t> reshaped = {});
    const ObjectList& objects() const { return objects_; }

    std::vector<ObjectPtr> overlapping(const Bounds& box) const {
        return find([&](const Bounds& other) { return other.overlaps(box); });
    }

    /// The objects whose box passes the test, in list order. Any box around a passing box must pass too.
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
