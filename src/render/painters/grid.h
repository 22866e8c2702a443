#pragma once

#include "render/painters/lighting.h"

namespace ropewalk {

/// Blends the ground and the work plane's grid over the viewport. A vertex array must be bound.
/// With `overArtwork` it draws only the lines, in a light and a dark tone.
void drawGrid(const Program& program, const Frame& frame, const Lighting& lighting, bool overArtwork);

}  // namespace ropewalk
