#pragma once

#include "geometry/regions/fill.h"

namespace ropewalk {

/// Tiles a fill with convex, counter-clockwise pieces, cutting only along lines of constant x. So any edge of
/// a piece that faces up or down lies on the outline, as a one-way platform needs. Where a cut ends on an
/// edge, its end is rounded, and so a piece may be convex only to within that rounding.
Rings verticalPieces(const Fill& fill, std::size_t mostVertices);

}  // namespace ropewalk
