#pragma once

#include <span>

#include "geometry/curves/rope_path.h"

namespace ropewalk {

/// A path of few points within `tolerance` of the samples of a freehand stroke, by Schneider's method. It is
/// smooth except where the stroke has a sharp corner.
RopePath fittedPath(std::span<const Vec3> samples, bool closed, double tolerance);

}  // namespace ropewalk
