#pragma once

#include <set>

#include "scene/scene.h"

namespace ropewalk {

/// What is wrong with simulated ropes that only their whole network shows. It is worked out again when one of
/// them changes.
class NetworkFaults {
public:
    /// Whether it is the first rope of a network that has no pin. One with a pose above a ground has come
    /// down already.
    bool falls(const Scene& scene, ObjectId rope);
    /// Whether one of its spans has too few nodes for the knots on it.
    bool isCrowded(const Scene& scene, ObjectId rope) { return updated(scene).crowded_.contains(rope); }
    /// How many objects it holds on to.
    std::size_t objectCount() const { return simulated_.objectCount(); }

private:
    const NetworkFaults& updated(const Scene& scene);

    FilteredIndices simulated_;
    std::vector<ObjectPtr> ropes_;
    std::set<ObjectId> unpinned_;
    std::set<ObjectId> crowded_;
};

}  // namespace ropewalk
