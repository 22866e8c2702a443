#pragma once

#include <map>

#include <glm/gtc/quaternion.hpp>

#include "geometry/curves/measured_line.h"
#include "physics/animation/sway_loop.h"

namespace ropewalk {

/// How one rope's centre line moves through a loop.
struct LineMotion {
    /// The line at the first frame, which is the shape that is exported.
    MeasuredLine rest;
    /// For each frame, where each of its points is.
    std::vector<std::vector<Vec3>> frames;
    /// The indices of its ends and its control points, in order.
    std::vector<std::size_t> controls;
    /// Those of the points at which other ropes are tied to it.
    std::vector<std::size_t> knots;

    /// The least rotation that takes the line's direction at a point from the first frame to this one.
    glm::dquat turnAt(std::size_t point, std::size_t frame) const;
};

/// The motion of a scene's ropes, for an export.
struct Animation {
    explicit Animation(const SwayLoop& loop);

    /// The scene at the first frame.
    Scene start;
    double seconds;
    std::size_t frameCount;
    /// For each simulated rope, and each other that moves because it is tied to one.
    std::map<ObjectId, LineMotion> motions;

    /// Null if it does not move.
    const LineMotion* motionOf(ObjectId id) const {
        const auto found = motions.find(id);
        return found == motions.end() ? nullptr : &found->second;
    }
    double timeOf(std::size_t frame) const {
        return seconds * static_cast<double>(frame) / static_cast<double>(frameCount);
    }
};

}  // namespace ropewalk
