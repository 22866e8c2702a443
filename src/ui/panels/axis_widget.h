#pragma once

#include "view/camera.h"

namespace ropewalk {

/// Shows the world's axes in the viewport's top right corner. Clicking one looks along it, or back in 3D if
/// the view already does. Dragging orbits.
void drawAxisWidget(Camera& camera, const Rect& viewport);

}  // namespace ropewalk
