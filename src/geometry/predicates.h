#pragma once

#include <limits>

#include "geometry/vec.h"

namespace ropewalk {

/// `orientation` in integer arithmetic alone: right for all finite doubles, and slow.
int exactOrientation(Vec2 a, Vec2 b, Vec2 c);

/// 1 when `c` is left of the line from `a` to `b` (counter-clockwise, with y up), -1 when right, and 0 when
/// on it. Exact for all finite doubles.
inline int orientation(Vec2 a, Vec2 b, Vec2 c) {
    const double left = (b.x - a.x) * (c.y - a.y);
    const double right = (b.y - a.y) * (c.x - a.x);
    const double determinant = left - right;
    // Each product carries three roundings; the last term covers products that underflow.
    const double error = 2 * std::numeric_limits<double>::epsilon() * (std::abs(left) + std::abs(right)) +
                         std::numeric_limits<double>::min();
    if (std::abs(determinant) > error) return determinant > 0 ? 1 : -1;
    return exactOrientation(a, b, c);
}

}  // namespace ropewalk
