#pragma once

#include <vector>
#include "geometry/regions/fill.h"

namespace ropewalk {

/// A fill's connected parts. Each is a counter-clockwise ring followed by its clockwise holes. No ring
/// crosses any, or passes a point twice. Each starts at its earliest vertex in the original rings, and they
/// keep that order.
std::vector<Rings> partsOf(const Fill& fill);

/// The rings of all the parts: the same area, whichever fill rule reads them.
Rings outlineOf(const Fill& fill);

}  // namespace ropewalk
