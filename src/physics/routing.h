#pragma once

#include <span>

#include "evaluate/collision/collision_world.h"

namespace ropewalk {

/// The point, or a free one nearby if it is inside the ground or a solid. `scale` is a link's length.
Vec3 nearestFreePoint(Vec3 point, const CollisionWorld& world, double scale);

/// Moves the inner nodes of one span out of the ground and solids by the shortest detour found. Its links are
/// then equal, but not at rest length. `upright` keeps it in the xy plane. Returns whether any moved.
bool routeAroundSolids(std::span<Vec3> nodes, const CollisionWorld& world, bool upright);

}  // namespace ropewalk
