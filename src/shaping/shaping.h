#pragma once

#include <vector>

#include "base/progress.h"
#include "geometry/mesh.h"
#include "geometry/plane.h"

namespace ropewalk {

// Operations on whole areas. Each reads its rings under the even-odd rule, and gives no rings for an empty
// result.

enum class Combination { Union, Difference, Intersection };

/// A difference takes all the others from the first.
Rings combined(Combination how, const std::vector<Rings>& areas, const Progress& progress = {});

/// With as few of its vertices as stay within `tolerance` of the outline. No ring vanishes or comes to cross
/// another.
Rings simplified(const Rings& rings, double tolerance, const Progress& progress = {});

/// The same for an open line, which keeps its ends.
std::vector<Vec2> simplifiedLine(const std::vector<Vec2>& line, double tolerance);

/// What a mesh covers, seen along a plane's normal. An outline past the limit on crossings is an `Error`.
Rings footprintOf(const Mesh& mesh, Plane plane, const Progress& progress = {});

}  // namespace ropewalk
