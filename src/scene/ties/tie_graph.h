#pragma once

#include <span>
#include <vector>

#include "scene/scene.h"

namespace ropewalk {

bool hasTies(const Object& object);

/// Sorts ropes so that each comes after those that it is tied to. Ropes whose ties form a loop share one
/// list, and any other has its own. Ties to ropes that are not among these are ignored.
std::vector<std::vector<ObjectPtr>> inTieOrder(std::span<const ObjectPtr> ropes);

/// Groups simulated ropes that are tied together, directly or not. With `colliding`, all that have `collides`
/// are in one group too. Each group is sorted as by `inTieOrder`.
std::vector<std::vector<ObjectPtr>> networksOf(std::span<const ObjectPtr> ropes, bool colliding);

/// Whether the rope is the other, or is tied to it, directly or not.
bool hangsFrom(const Scene& scene, const Object& rope, ObjectId other);

}  // namespace ropewalk
