#pragma once

#include <vector>

#include "geometry/affine.h"
#include "geometry/sweep/frames.h"

namespace ropewalk {

/// How a model is repeated along a line.
struct PropLayout {
    /// Metres from one copy to the next.
    double spacing = 0.3;
    /// Metres to the right of the line, and above it.
    Vec2 offset{0};
    double scale = 1;
    /// How much further each copy is rolled than the one before, in degrees.
    double roll = 0;
    /// Whether each copy's +Y is the world's, whatever the slope and the bank.
    bool upright = false;
    /// Whether there is one copy, which hangs from the line's end with its +Y back along the line.
    bool atEnd = false;
    /// Whether the spacing shrinks to a whole share of the length, so that the copies reach both ends.
    bool fit = false;

    /// How many copies a line of this length has. It is at most 10¹².
    std::size_t countAlong(double length) const;
    /// How far along such a line a copy is, in metres.
    double distanceOf(std::size_t copy, double length) const;

    bool operator==(const PropLayout&) const = default;
};

/// The copies, centred on the line's length. Each has its +Z along the line and its +Y up.
std::vector<Affine> placeAlong(const std::vector<LineFrame>& frames, const PropLayout& layout);

}  // namespace ropewalk
