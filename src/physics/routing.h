#pragma once

#include <span>

#include "evaluate/collision/collision_world.h"

namespace ropewalk {

/// The point itself unless it is buried, and otherwise one near it that is not. `scale` is the length of a
/// link.
Vec3 nearestFreePoint(Vec3 point, const CollisionWorld& world, double scale);

/// Moves the inner nodes of one span out of the ground and the solids, by the shortest way round that it
/// finds. Its links are then equal, but not of their rest length. With `upright`, it stays in the plane xy.
/// Returns whether any had to move.
bool routeAroundSolids(std::span<Vec3> nodes, const CollisionWorld& world, bool upright);

}  // namespace ropewalk
