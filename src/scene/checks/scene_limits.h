#pragma once

#include <optional>
#include <string>

#include "scene/scene.h"

namespace ropewalk {

/// Checks a scene against the limits. It remembers the last scene, and recounts only what differs.
class LimitCounter {
public:
    /// Describes the limit on objects, points, links, props or triangles that the scene passes. Nothing is
    /// meshed.
    std::optional<std::string> limitError(const Scene& scene);

private:
    /// The sum of some measure over a list of objects.
    struct RunningTotal {
        ObjectList objects;
        std::size_t sum = 0;

        /// Updates the sum for `next`. If it would pass `limit`, changes nothing and returns the culprit.
        const Object* update(const ObjectList& next, std::size_t (*measure)(const Object&),
                             std::size_t limit = SIZE_MAX);
    };

    RunningTotal points_;
    RunningTotal links_;
    RunningTotal props_;
    /// An upper bound with every curve at its finest, which is quick to count.
    RunningTotal mostTriangles_;
    RunningTotal triangles_;
};

inline std::optional<std::string> limitError(const Scene& scene) {
    return LimitCounter().limitError(scene);
}

}  // namespace ropewalk
