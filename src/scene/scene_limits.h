#pragma once

#include <optional>
#include <string>

#include "scene/scene.h"

namespace ropewalk {

/// Counts what the limits apply to. It remembers the last scene, so that the next costs only what differs.
class LimitCounter {
public:
    /// Which limit on objects, points, links or triangles the scene is past, as a sentence. Nothing is meshed
    /// to find out.
    std::optional<std::string> limitError(const Scene& scene);

private:
    /// The sum of some measure over a list of objects.
    struct RunningTotal {
        ObjectList objects;
        std::size_t sum = 0;

        /// Takes on another list. If that passes `limit`, returns the object at which it does, and stays as
        /// it was.
        const Object* update(const ObjectList& next, std::size_t (*measure)(const Object&),
                             std::size_t limit = SIZE_MAX);
    };

    RunningTotal points_;
    RunningTotal links_;
    /// With every curve at its finest, which is quick to count.
    RunningTotal mostTriangles_;
    RunningTotal triangles_;
};

inline std::optional<std::string> limitError(const Scene& scene) {
    return LimitCounter().limitError(scene);
}

}  // namespace ropewalk
