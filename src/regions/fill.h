#pragma once

#include "geometry/mesh.h"
#include "geometry/plane.h"

namespace ropewalk {

/// The inside of some rings under the even-odd rule, as triangles.
struct Fill {
    /// The rings' vertices, then any points at which their edges cross.
    std::vector<Vec2> points;
    /// Counter-clockwise in plane coordinates, and none without area.
    std::vector<Triangle> triangles;
    double area = 0;
};

Fill fillRings(const Rings& rings);

double perimeterOf(const Rings& rings);

}  // namespace ropewalk
