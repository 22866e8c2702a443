#pragma once

#include "geometry/sweep/stroke.h"

namespace ropewalk {

/// The front of an upright strip, centred on the line and as tall as the stroke is wide. The front is on the
/// right of the direction of travel. A vertical segment has no triangles.
Mesh sweepWall(const CentreLine& line, const Stroke& stroke);

}  // namespace ropewalk
