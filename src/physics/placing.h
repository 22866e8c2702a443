#pragma once

#include <span>

#include "physics/solver/integrator.h"

namespace ropewalk {

/// Pins never collide, so near a pin on or under a surface the collision radius shrinks to fit.
void fitRadii(Chain& chain, const CollisionWorld& world);

/// Closes the knots, moves the nodes out of the solids and the ground, and brings the links gradually to
/// their lengths. `ropes` are those that the chain was built from.
void placeChain(Chain& chain, std::span<const ObjectPtr> ropes, const CollisionWorld& world,
                Integrator& integrator);

}  // namespace ropewalk
