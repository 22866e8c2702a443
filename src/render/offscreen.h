#pragma once

#include "assets/image.h"
#include "base/progress.h"
#include "render/renderer.h"

namespace ropewalk {

/// An OpenGL 3.3 context that needs no display, and is current while it lasts.
class SurfacelessContext {
public:
    SurfacelessContext();
    SurfacelessContext(const SurfacelessContext&) = delete;
    SurfacelessContext& operator=(const SurfacelessContext&) = delete;
    ~SurfacelessContext();

private:
    void* display_;
    void* context_ = nullptr;
};

/// Draws a frame of any size through EGL, with no display. The thread must have no current OpenGL context.
Image drawOffscreen(const Frame& frame, const Progress& progress);

}  // namespace ropewalk
