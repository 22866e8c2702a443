#pragma once

#include "scene/scene.h"

namespace ropewalk {

/// The scene at another scale, with every figure in pixels as it was: positions, sizes, gravity and wind.
/// Shapes thus stay on their artwork. It changes locked objects too.
Scene withSamePixels(Scene scene, double pixelsPerMetre);

}  // namespace ropewalk
