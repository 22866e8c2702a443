#pragma once

#include <set>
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

/// The ids of an object, and of the ropes that it is tied to, directly or not.
std::set<ObjectId> withHosts(const Scene& scene, const Object& object);

/// The networks that decide how these objects move: their own, and those of the ropes that they are tied to.
std::vector<ObjectPtr> simulatedRopesMoving(const Scene& scene, std::span<const ObjectPtr> objects);

}  // namespace ropewalk
