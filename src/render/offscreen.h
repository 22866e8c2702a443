#pragma once

#include "assets/image.h"
#include "base/tasks/progress.h"
#include "desktop/desktop.h"
#include "render/renderer.h"

namespace ropewalk {

/// A context to draw with that needs no window, and is current while it lasts.
class SurfacelessContext {
public:
    SurfacelessContext() { loadOpenGl(HiddenGlContext::findFunction); }

private:
    HiddenGlContext context_;
};

/// Draws a frame of any size, with no window. The thread must have no current OpenGL context.
Image drawOffscreen(const Frame& frame, const Progress& progress);

}  // namespace ropewalk
