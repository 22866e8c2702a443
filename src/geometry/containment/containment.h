#pragma once

#include <cstdint>

#include "geometry/containment/edge_grid.h"
#include "geometry/plane.h"

namespace ropewalk {

enum class Containment { Outside, Inside, Boundary };

/// An exact even-odd point-in-polygon test that visits every edge.
Containment locateByScan(const Rings& rings, Vec2 point);

/// Gives the same answers as `locateByScan`, faster. Immutable, so thread-safe.
class ContainmentGrid {
public:
    explicit ContainmentGrid(const Rings& rings) : grid_(rings) {}

    const Rect& bounds() const { return grid_.bounds(); }
    Containment locate(Vec2 point) const {
        if (!grid_.bounds().contains(point)) return Containment::Outside;
        const std::uint32_t cell = grid_.cellAt(point);
        static_assert(static_cast<Containment>(EdgeGrid::odd) == Containment::Inside);
        return cell <= EdgeGrid::odd ? static_cast<Containment>(cell) : locateAmongEdges(cell, point);
    }

private:
    Containment locateAmongEdges(std::uint32_t cell, Vec2 point) const;

    EdgeGrid grid_;
};

}  // namespace ropewalk
