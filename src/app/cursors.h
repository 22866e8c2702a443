#pragma once

#include "assets/image.h"
#include "editor/input.h"

namespace ropewalk {

/// A square picture with the cursor's hot spot in its middle, for the shapes that GLFW 3.3 has no cursor for.
/// It has no pixels for the others. `scale` is the interface's.
Image drawCursor(PointerShape shape, double scale);

}  // namespace ropewalk
