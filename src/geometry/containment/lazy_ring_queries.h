#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "geometry/containment/containment.h"
#include "geometry/containment/edge_tree.h"

namespace ropewalk {

/// The search structures over some rings, each built when it is first needed. Any thread may ask. It keeps no
/// copy of the rings, which must be alive at each query.
class LazyRingQueries {
public:
    LazyRingQueries(const Rings& rings, const Rect& bounds) : rings_(rings), bounds_(bounds) {}

    /// The first few queries scan the edges, since the grid takes about as long to build as 40 scans.
    Containment locate(Vec2 point) const {
        constexpr int scansBeforeGrid = 40;
        if (!bounds_.contains(point)) return Containment::Outside;
        return scans_ < scansBeforeGrid && ++scans_ < scansBeforeGrid ? locateByScan(rings_, point)
                                                                      : grid().locate(point);
    }

    const ContainmentGrid& grid() const {
        std::call_once(gridBuilt_, [&] { grid_ = std::make_unique<ContainmentGrid>(rings_); });
        return *grid_;
    }

    const EdgeTree& edges() const {
        std::call_once(edgesBuilt_, [&] { edges_ = std::make_unique<EdgeTree>(rings_); });
        return *edges_;
    }

    /// Whether the two regions overlap, or are at most `margin` apart.
    bool comesWithin(double margin, const LazyRingQueries& other) const;
    const Rect& bounds() const { return bounds_; }

private:
    const Rings& rings_;
    Rect bounds_;
    mutable std::atomic<int> scans_ = 0;
    mutable std::once_flag gridBuilt_;
    mutable std::once_flag edgesBuilt_;
    mutable std::unique_ptr<const ContainmentGrid> grid_;
    mutable std::unique_ptr<const EdgeTree> edges_;
};

}  // namespace ropewalk
