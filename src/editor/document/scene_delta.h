#pragma once

#include <functional>
#include <vector>

#include "scene/scene.h"

namespace ropewalk {

/// A scene in the history, stored as what differs from its neighbour: the scene one step nearer to the
/// present. Objects that have only moved in the list cost nothing, and of a large object it keeps only the
/// changed points.
class SceneDelta {
public:
    SceneDelta(const Scene& scene, const Scene& neighbour);

    /// Gives the scene back to the last bit, from a neighbour with the same content as before. It keeps the
    /// neighbour's `lastId`, so that undo frees no id.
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
