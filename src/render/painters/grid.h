#pragma once

#include "render/painters/lighting.h"

namespace ropewalk {

/// Blends the ground and the work plane's grid over the viewport. A vertex array must be bound.
void drawGrid(const Program& program, const Frame& frame, const Lighting& lighting);

}  // namespace ropewalk
