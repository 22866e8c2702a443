#pragma once

#include "geometry/plane.h"
#include "support/random.h"

namespace ropewalk {

// Outlines of any size, for tests and benchmarks. Each is about 2 m across, around the origin.

/// A border that is ragged at every scale, and does not cross itself. Its coordinates have seven decimals.
Ring coast(std::size_t vertices, unsigned seed = 1);
Ring spikyStar(std::size_t spikes);
/// Long teeth on a spine, turned by `degrees` from level.
Ring comb(std::size_t teeth, double degrees);
/// A coast inside a square that is a million times as wide.
Rings islandInFrame(std::size_t vertices);

/// Within an edge's length of that edge.
Vec2 nearBoundary(const Rings& rings, Random& random);

}  // namespace ropewalk
