#pragma once

#include <cstdint>
#include <vector>

#include "geometry/bounds.h"
#include "geometry/plane.h"

namespace ropewalk {

enum class Location { Outside, Inside, Boundary };

/// Where a point lies under the even-odd rule, exactly, by looking at every edge.
Location locateByScan(const Rings& rings, Vec2 point);

/// Gives the answers of `locateByScan`, faster. Immutable, so any number of threads may ask it.
class ContainmentIndex {
public:
    explicit ContainmentIndex(const Rings& rings);

    Location locate(Vec2 point) const;

private:
    struct Edge {
        Vec2 from;
        Vec2 to;
    };

    std::size_t bandOf(double y) const;

    Rect bounds_;
    std::vector<Edge> edges_;
    /// The bounds are cut into level bands. Band i holds the edges listed from `starts_[i]` to the next
    /// start.
    std::size_t bands_ = 1;
    double bandsPerMetre_ = 0;
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> members_;
};

}  // namespace ropewalk
