#pragma once

#include "evaluate/collision/collision_world.h"

namespace ropewalk {

/// Where a simulated rope's centre line is inside something that it should rest on.
struct Penetration {
    /// Null for the ground.
    ObjectPtr solid;
    Vec3 position;
};

/// Tests the rope's pose, or else its catenary. Touching a surface does not count, and neither does the
/// stretch by which the rope leaves a buried pin.
std::optional<Penetration> firstPenetration(const Rope& rope, const CollisionWorld& world);

}  // namespace ropewalk
