#pragma once

#include <optional>

#include "geometry/bounds.h"

namespace ropewalk {

/// The line of sight through a pixel.
struct Ray {
    Vec3 origin;
    Vec3 direction;  ///< of length 1
    /// A flat view sees along the whole line, a perspective one only ahead.
    bool seesBehind = false;

    /// The least distance at which it sees anything.
    double start() const { return seesBehind ? -std::numeric_limits<double>::infinity() : 0; }
    Vec3 at(double distance) const { return origin + direction * distance; }
    /// The intersection with the plane at `offset` along its normal.
    std::optional<Vec3> hit(Plane plane, double offset) const;
    /// The height at which it passes closest to the vertical line through `foot`.
    std::optional<double> heightBeside(Vec3 foot) const;
    /// Whether it passes through the box, or within rounding error of it.
    bool meets(const Bounds& box) const;
};

}  // namespace ropewalk
