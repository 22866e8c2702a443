#pragma once

#include <span>

#include "physics/animation/line_motion.h"

namespace ropewalk {

/// A few bones along a rope, which reproduce its motion by linear blend skinning. Each bone stands on a point
/// of the centre line, and is not turned in the first frame.
class Skeleton {
public:
    /// With `carriesProps` there are enough bones that a prop, which follows one alone, stays on the line.
    Skeleton(const LineMotion& motion, bool carriesProps);

    /// The point of each bone, in order along the rope.
    const std::vector<std::size_t>& bones() const { return bones_; }

    /// A place between two bones.
    struct Blend {
        std::size_t bone;
        /// The share that the next bone has in it.
        double next;

        std::size_t nearest() const { return next > 0.5 ? bone + 1 : bone; }
    };
    /// For a distance along the centre line at rest.
    Blend blendAt(double distance) const;

private:
    /// Adds the bones that are needed between two, and then the second.
    void divide(std::size_t first, std::size_t last, double tolerance, double propTolerance);

    const LineMotion& motion_;
    std::vector<std::size_t> bones_{0};
};

}  // namespace ropewalk
