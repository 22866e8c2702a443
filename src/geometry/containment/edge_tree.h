#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "geometry/box_tree.h"
#include "geometry/plane.h"

namespace ropewalk {

/// A bounding volume hierarchy over the edges of some rings, which must be alive at each query.
class EdgeTree {
public:
    explicit EdgeTree(const Rings& rings);

    /// Like `BoxTree::searchNearest`, but calls `visit(from, to)`, possibly for a few extra edges.
    template <class Distance, class Visit>
    void searchNearest(const Distance& distanceToBox, const double& limit, const Visit& visit) const {
        tree_.searchNearest(distanceToBox, limit, [&](std::size_t leaf) {
            const Ring& ring = rings_[runs_[leaf].ring];
            for (std::size_t i = runs_[leaf].first; i < std::min(runs_[leaf].first + runLength, ring.size());
                 ++i)
                visit(ring[i], ring[i + 1 == ring.size() ? 0 : i + 1]);
        });
    }

    /// Whether an edge passes through the rectangle or touches it. Exact.
    bool touches(const Rect& rect) const;
    double distanceTo(Vec2 point) const;
    /// Whether an edge is at most `margin` from the segment.
    bool comesWithin(double margin, Vec2 a, Vec2 b) const;

private:
    static constexpr std::size_t runLength = 16;

    /// A leaf of the tree: up to `runLength` consecutive edges of one ring.
    struct Run {
        std::size_t ring;
        std::size_t first;
    };

    const Rings& rings_;
    std::vector<Run> runs_;
    BoxTree<Vec2> tree_;
};

}  // namespace ropewalk
