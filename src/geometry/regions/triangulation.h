#pragma once

#include <vector>
#include "geometry/mesh.h"
#include "geometry/regions/arrangement.h"

namespace ropewalk {

/// The inside of an arrangement as counter-clockwise triangles of its nodes, in time linear in them.
std::vector<Triangle> triangulate(const Arrangement& arrangement);

}  // namespace ropewalk
