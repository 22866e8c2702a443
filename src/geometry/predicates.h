#pragma once

#include <limits>

#include "geometry/vec.h"

namespace ropewalk {

/// `orientation` in integer arithmetic: exact for all finite doubles, but slow.
int exactOrientation(Vec2 a, Vec2 b, Vec2 c);

/// Twice the signed area of a triangle in floating point, with its error bound.
struct OrientationEstimate {
    double determinant;
    double error;

    bool certain() const { return std::abs(determinant) > error; }
};

inline OrientationEstimate estimateTurn(Vec2 a, Vec2 b, Vec2 c) {
    const double left = (b.x - a.x) * (c.y - a.y);
    const double right = (b.y - a.y) * (c.x - a.x);
    // Each product carries three roundings; the last term covers products that underflow.
    return {left - right, 2 * std::numeric_limits<double>::epsilon() * (std::abs(left) + std::abs(right)) +
                              std::numeric_limits<double>::min()};
}

/// 1 if `c` is left of the line from `a` to `b` (y up), -1 if right, 0 if on it. Exact for finite doubles.
inline int orientation(Vec2 a, Vec2 b, Vec2 c) {
    if (const OrientationEstimate turn = estimateTurn(a, b, c); turn.certain())
        return turn.determinant > 0 ? 1 : -1;
    return exactOrientation(a, b, c);
}

}  // namespace ropewalk
