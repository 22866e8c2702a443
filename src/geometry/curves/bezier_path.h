#pragma once

#include <functional>

#include "geometry/curves/rope_path.h"

namespace ropewalk {

// Ways to make a Bézier path.

/// The same shape as a Bézier path, with the same points. A catenary or a simulated rope only resembles
/// what it was.
RopePath asBezier(const RopePath& path);

/// Cuts the chosen corners off a polyline or a Bézier path, with arcs of this radius. An arc is smaller where
/// it would take more than its share of a span. Empty if none of the chosen points is a corner.
std::optional<RopePath> withRoundCorners(const RopePath& path, double radius,
                                         const std::function<bool(std::size_t)>& chosen);

}  // namespace ropewalk
