#pragma once

#include <vector>
#include "geometry/mesh.h"
#include "geometry/regions/arrangement.h"

namespace ropewalk {

/// Triangulates an arrangement's interior with a monotone sweep, counter-clockwise, in linear time.
std::vector<Triangle> triangulate(const Arrangement& arrangement);

}  // namespace ropewalk
