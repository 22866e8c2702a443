#pragma once

#include "view/camera.h"

namespace ropewalk {

class Program;

/// Blends the work plane's grid over the viewport. A vertex array must be bound.
void drawGrid(const Program& program, const Camera& camera, const GridScale& scale);

}  // namespace ropewalk
