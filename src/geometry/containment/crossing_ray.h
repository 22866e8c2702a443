#pragma once

#include <optional>
#include <vector>

#include "geometry/plane.h"

namespace ropewalk {

/// A ray that explains a containment result: an odd number of crossings means inside.
struct CrossingRay {
    Vec2 direction{1, 0};         ///< of length 1
    std::vector<Vec2> crossings;  ///< nearest first
};

/// The ray from `point` through the middle of the first edge, turned until it grazes no vertex.
/// Empty for a point on the boundary, which needs no count.
std::optional<CrossingRay> castCrossingRay(const Rings& rings, Vec2 point);

}  // namespace ropewalk
