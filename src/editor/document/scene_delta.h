#pragma once

#include <functional>
#include <vector>

#include "scene/scene.h"

namespace ropewalk {

/// A scene in the history, stored as its difference from its neighbour, one step nearer to the present.
/// Objects that only moved in the list cost nothing, and a large object costs only its changed points.
class SceneDelta {
public:
    SceneDelta(const Scene& scene, const Scene& neighbour);

    /// Rebuilds the scene exactly. `neighbour` must have the content it had at construction. Its `lastId` is
    /// kept, so that undo frees no id.
    Scene unpack(const Scene& neighbour) const;

    /// Makes an object from its counterpart in the neighbour.
    using Patch = std::function<ObjectPtr(const Object&)>;

private:
    /// The `count` objects from `index` on. They are `object`, or else the neighbour's from `source` on.
    struct Change {
        std::size_t index;
        std::size_t source = 0;
        std::size_t count = 1;
        ObjectPtr object;
        Patch patch;
    };

    Settings settings_;
    std::size_t size_;
    std::vector<Change> changes_;
};

}  // namespace ropewalk
