#pragma once

#include "geometry/sweep/stroke.h"

namespace ropewalk {

/// The front of a ribbon. Seen along its plane's normal it covers what an SVG stroke covers with a mitre
/// limit of 2. Neighbouring legs overlap only where they are too short for their bend, and those are its
/// pinches.
Sweep sweepRibbon(const CentreLine& line, const Stroke& stroke);

}  // namespace ropewalk
