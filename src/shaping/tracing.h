#pragma once

#include "assets/image.h"
#include "base/progress.h"
#include "geometry/plane.h"

namespace ropewalk {

/// Traces the edges of the pixels that are at least half opaque, in pixels from the top left corner. Throws
/// `Error` past the limit on points.
Rings traceOpaque(const Image& image, const Progress& progress = {});

/// Simplifies a trace to within `tolerance` pixels, dropping smaller specks and pinholes.
Rings smoothedTrace(Rings border, double tolerance, const Progress& progress = {});

inline constexpr double defaultTraceTolerance = 1;

}  // namespace ropewalk
