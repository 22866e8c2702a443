#pragma once

#include <cstdint>

#include "geometry/containment/edge_grid.h"
#include "geometry/plane.h"

namespace ropewalk {

enum class Location { Outside, Inside, Boundary };

/// Where a point lies under the even-odd rule, exactly, by looking at every edge.
Location locateByScan(const Rings& rings, Vec2 point);

/// Gives the answers of `locateByScan`, faster. Immutable, so any number of threads may ask it.
class ContainmentIndex {
public:
    explicit ContainmentIndex(const Rings& rings) : grid_(rings) {}

    const Rect& bounds() const { return grid_.bounds(); }
    Location locate(Vec2 point) const {
        if (!grid_.bounds().contains(point)) return Location::Outside;
        const std::uint32_t cell = grid_.cellAt(point);
        static_assert(static_cast<Location>(EdgeGrid::odd) == Location::Inside);
        return cell <= EdgeGrid::odd ? static_cast<Location>(cell) : locateAmongEdges(cell, point);
    }

private:
    Location locateAmongEdges(std::uint32_t cell, Vec2 point) const;

    EdgeGrid grid_;
};

}  // namespace ropewalk
