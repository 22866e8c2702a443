#pragma once

#include <vector>
#include "geometry/regions/fill.h"

namespace ropewalk {

/// A fill's connected parts: each a counter-clockwise ring, then its clockwise holes. Rings never cross or
/// repeat a point. Each starts at its earliest vertex in the input, and they are sorted by that.
std::vector<Rings> partsOf(const Fill& fill);

/// The rings of all the parts. They fill the same area under either fill rule.
Rings outlineOf(const Fill& fill);

}  // namespace ropewalk
