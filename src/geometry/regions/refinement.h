#pragma once

#include "geometry/regions/fill.h"

namespace ropewalk {

/// Delaunay refinement: adds points inside a fill and on its long edges, to break up the triangles that are
/// slivers. No point comes too near to another or to the boundary, so a sliver that the outline forces stays.
Fill refinedAroundSlivers(Fill fill);

}  // namespace ropewalk
