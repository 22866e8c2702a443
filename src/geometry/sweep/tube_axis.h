#pragma once

#include <vector>

#include "geometry/sweep/stroke.h"

namespace ropewalk {

/// Where a tube has a ring of vertices.
struct AxisPoint {
    Vec3 position;
    /// Unit directions. They differ where the ring is a mitre between two straight segments.
    Vec3 arriving;
    Vec3 leaving;
    double radius;
};

/// A tube's centre line with each corner replaced by an elbow. A closed one repeats its first point.
struct TubeAxis {
    std::vector<AxisPoint> points;
    /// Where the axis bends tighter than the tube's radius.
    std::vector<Pinch> pinches;
};

TubeAxis bendAxis(const CentreLine& line, const Stroke& stroke);

}  // namespace ropewalk
