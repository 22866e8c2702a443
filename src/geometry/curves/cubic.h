#pragma once

#include <utility>
#include <vector>

#include "geometry/bounds.h"

namespace ropewalk {

/// A point's two Bézier handles, as offsets from it.
struct BezierHandles {
    Vec3 in{0};
    Vec3 out{0};

    bool empty() const { return in == Vec3(0) && out == Vec3(0); }
    /// Whether they point opposite ways, to within a degree.
    bool smooth() const { return angleBetween(in, out) > 179 * degree; }
    bool operator==(const BezierHandles&) const = default;
};

/// A cubic Bézier curve, with t from 0 at its start to 1 at its end.
struct Cubic {
    Vec3 start;
    /// The handles, as offsets from the start and from the end. With none it is a straight line.
    Vec3 out;
    Vec3 in;
    Vec3 end;

    bool straight() const { return out == Vec3(0) && in == Vec3(0); }
    Vec3 at(double t) const;
    /// The derivative. At an end whose handle has no length, it is the direction in which the curve goes.
    Vec3 tangent(double t) const;
    /// The length of the control polygon, which is at least that of the curve.
    double hullLength() const { return glm::length(out) + glm::length(middleLeg()) + glm::length(in); }
    double length() const;
    /// The t at this distance along the curve from its start.
    double parameterAt(double distance) const;
    /// The t at which it is nearest to a point.
    double nearestTo(Vec3 point) const;
    Bounds bounds() const;

    /// The two curves that together have its shape. Those of a straight line have no handles.
    std::pair<Cubic, Cubic> split(double t) const;
    Cubic reversed() const { return {end, in, out, start}; }
    /// Its point at `t` moved by `step`, by changing the handles as little as can be.
    Cubic bent(double t, Vec3 step) const;

    /// The number of equal steps of t whose chords are all within `tolerance` of it, and at most `most`.
    std::size_t stepsWithin(double tolerance, std::size_t most) const;

private:
    Vec3 middleLeg() const { return (end - start) + (in - out); }
};

}  // namespace ropewalk
