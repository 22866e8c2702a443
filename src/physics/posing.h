#pragma once

#include <span>

#include "scene/kinds/rope.h"

namespace ropewalk {

/// The rope with these nodes as its pose, its points where those have taken them, and slack that keeps its
/// length. `link` is the mean length of its links.
Rope posedAt(const Rope& original, std::span<const Vec3> nodes, double link);

}  // namespace ropewalk
