#pragma once

#include <algorithm>
#include <utility>

#include "geometry/vec.h"

namespace ropewalk {

/// Where the segment from a to b and that from c to d come closest, as a share of each.
inline std::pair<double, double> closestShares(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    // Start from where the two endless lines are closest, and clamp to each segment in turn.
    const Vec3 square = glm::cross(b - a, d - c);
    const double sineSquared = glm::dot(square, square);
    const double endless = sineSquared > 0 ? glm::dot(glm::cross(c - a, d - c), square) / sineSquared : 0;
    const double second = nearestOnSegment(glm::mix(a, b, std::clamp(endless, 0.0, 1.0)), c, d);
    return {nearestOnSegment(glm::mix(c, d, second), a, b), second};
}

}  // namespace ropewalk
