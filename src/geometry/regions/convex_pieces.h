#pragma once

#include <optional>
#include "geometry/regions/fill.h"

namespace ropewalk {

/// Box2D's rules for a shape, which are the strictest among physics engines. Lengths are in metres.
inline constexpr std::size_t mostPieceVertices = 8;
inline constexpr double leastPieceEdge = 0.02;
inline constexpr double leastPieceCorner = 0.01;

/// A vertex that is too close to the next, or to the line between its neighbours, if the piece has one.
std::optional<Vec2> weakestCorner(const Ring& piece);

inline bool isSliver(const Ring& piece) {
    return weakestCorner(piece).has_value();
}

/// Tiles a fill with few strictly convex, counter-clockwise pieces of 3 to 8 vertices, avoiding slivers where
/// it can. A finely curved region is cut into wedges around a new inner point.
Rings convexPieces(const Fill& fill);

/// Fewer and larger such pieces, for an engine that does not have Box2D's rules.
Rings largeConvexPieces(const Fill& fill, std::size_t mostVertices);

}  // namespace ropewalk
