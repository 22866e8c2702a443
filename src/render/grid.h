#pragma once

#include "geometry/camera.h"

namespace ropewalk {

class Program;

/// Fills the viewport with the background and the work plane's grid. A vertex array must be bound.
void drawGrid(const Program& program, const Camera& camera);

}  // namespace ropewalk
