#include "geometry/containment/containment.h"

#include <utility>

#include "geometry/predicates.h"

namespace ropewalk {
namespace {

/// Counts the edges that a ray towards +x crosses. An edge includes its lower end but not its upper, so a
/// vertex on the ray counts once where the outline crosses, and 0 or 2 times where it turns back.
class HorizontalRay {
public:
    explicit HorizontalRay(Vec2 point) : point_(point) {}

    void addEdge(Vec2 low, Vec2 high) {
        if (low.y > high.y) std::swap(low, high);
        if (point_.y < low.y || point_.y > high.y || point_.x > std::max(low.x, high.x)) return;
        const int side = point_.x < std::min(low.x, high.x) ? 1 : orientation(low, high, point_);
        if (side == 0) touched_ = true;
        if (side > 0 && point_.y < high.y) odd_ = !odd_;
    }

    Containment location() const {
        if (touched_) return Containment::Boundary;
        return odd_ ? Containment::Inside : Containment::Outside;
    }

private:
    Vec2 point_;
    bool odd_ = false;
    bool touched_ = false;
};

}  // namespace

Containment locateByScan(const Rings& rings, Vec2 point) {
    HorizontalRay ray(point);
    forEachEdge(rings, [&](Vec2 from, Vec2 to) { ray.addEdge(from, to); });
    return ray.location();
}

/// Edge directions are unpredictable, so the loop avoids branching on them.
Containment ContainmentGrid::locateAmongEdges(std::uint32_t cell, Vec2 point) const {
    std::uint32_t parity = cell;
    for (const std::uint32_t* entry = grid_.entriesOf(cell);; ++entry) {
        const Vec2* ends = grid_.endsOf(*entry);
        const auto startsLow = static_cast<std::uint32_t>(ends[0].y <= point.y);
        const auto endsLow = static_cast<std::uint32_t>(ends[1].y <= point.y);
        parity ^= (*entry / EdgeGrid::startFlagged & startsLow) ^ (*entry / EdgeGrid::endFlagged & endsLow);
        if (const OrientationEstimate turn = estimateTurn(ends[0], ends[1], point); turn.certain()) {
            parity ^= (startsLow ^ endsLow) & (static_cast<std::uint32_t>(turn.determinant > 0) ^ endsLow);
        } else {
            HorizontalRay ray(point);
            ray.addEdge(ends[0], ends[1]);
            if (ray.location() == Containment::Boundary) return Containment::Boundary;
            parity ^= static_cast<std::uint32_t>(ray.location());
        }
        if ((*entry & EdgeGrid::lastEntry) != 0) return static_cast<Containment>(parity & EdgeGrid::odd);
    }
}

}  // namespace ropewalk
