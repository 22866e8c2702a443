#pragma once

#include "support/testing.h"

namespace ropewalk {

/// Vertices anywhere, so that edges cross. On a small grid they also touch, overlap and repeat.
inline Rings scribble(Random& random, int grid) {
    Rings rings(static_cast<std::size_t>(random.whole(1, 3)));
    for (Ring& ring : rings) {
        for (int i = random.whole(3, 24); i > 0; --i) {
            ring.push_back(grid > 0 ? Vec2(random.whole(0, grid), random.whole(0, grid))
                                    : random.inSquare(10));
        }
    }
    return rings;
}

/// A ring that every ray from its centre crosses once.
inline Ring blob(Random& random, Vec2 centre, double least, double most, int vertices) {
    Ring ring;
    for (int i = 0; i < vertices; ++i) {
        const double angle = 2 * pi * (i + random.real(0, 0.5)) / vertices;
        ring.push_back(centre + Vec2(std::cos(angle), std::sin(angle)) * random.real(least, most));
    }
    return ring;
}

inline Ring regular(int sides, double radius) {
    Ring ring;
    for (int i = 0; i < sides; ++i)
        ring.push_back(Vec2(std::cos(2 * pi * i / sides), std::sin(2 * pi * i / sides)) * radius);
    return ring;
}

inline Ring rectangle(Vec2 low, Vec2 high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

}  // namespace ropewalk
