#pragma once

#include "base/progress.h"
#include "images/image.h"
#include "render/renderer.h"

namespace ropewalk {

/// Draws a frame of any size with no window or display, through EGL. The thread must have no OpenGL context
/// current.
Image drawOffscreen(const Frame& frame, const Progress& progress);

}  // namespace ropewalk
