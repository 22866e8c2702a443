#pragma once

#include "assets/image.h"
#include "base/progress.h"
#include "geometry/plane.h"

namespace ropewalk {

/// The border of the pixels that are at least half opaque, along their edges, in pixels from the top left
/// corner. A border past the limit on points is an `Error`.
Rings traceOpaque(const Image& image, const Progress& progress = {});

/// A traced border within `tolerance` pixels, without the specks and pinholes that are smaller than that.
Rings smoothedTrace(Rings border, double tolerance, const Progress& progress = {});

inline constexpr double defaultTraceTolerance = 1;

}  // namespace ropewalk
