#pragma once

#include "geometry/sweep/stroke.h"

namespace ropewalk {

/// A regular polygon swept with rotation-minimising frames. It faces outward, and is watertight once equal
/// positions are merged. The texture's seam starts on the underside.
Sweep sweepTube(const CentreLine& line, const Stroke& stroke);

}  // namespace ropewalk
