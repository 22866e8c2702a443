#pragma once

#include "base/progress.h"
#include "geometry/plane.h"
#include "geometry/sweep/stroke.h"

namespace ropewalk {

/// The area under the even-odd rule, with its outline moved outward by `distance`, or inward if that is
/// negative. With round corners every point of the new outline is within 1% of that distance from the old. A
/// mitre is cut off at four times the distance. No rings mean that nothing is left.
Rings grown(const Rings& rings, double distance, Join corners, const Progress& progress = {});

}  // namespace ropewalk
