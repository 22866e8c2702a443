#pragma once

#include <span>

#include "evaluate/collision/collision_world.h"

namespace ropewalk {

/// The point, or a free one nearby if it is inside the ground or a solid. `scale` is a link's length.
Vec3 nearestFreePoint(Vec3 point, const CollisionWorld& world, double scale);

struct RouteOptions {
    /// Keeps the route in the xy plane.
    bool upright = false;
    /// It passes through no gap that is too narrow for this radius, if there is another way.
    double radius = 0;
    /// A blocked span is led over all the solids between its ends, and not round each.
    bool overTheTop = false;
};

/// Moves the inner nodes of one span out of the ground and solids by the shortest detour found. Its links are
/// then equal, but not at rest length. Returns whether any moved.
bool routeAroundSolids(std::span<Vec3> nodes, const CollisionWorld& world, const RouteOptions& options);

}  // namespace ropewalk
