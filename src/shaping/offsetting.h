#pragma once

#include "base/tasks/progress.h"
#include "geometry/plane.h"
#include "geometry/sweep/stroke.h"

namespace ropewalk {

/// Offsets an even-odd area outward by `distance`, or inward if negative; the result may be empty. With round
/// corners the offset is accurate to 1% everywhere. Mitres are cut off at four times the distance.
Rings grown(const Rings& rings, double distance, Join corners, const Progress& progress = {});

}  // namespace ropewalk
