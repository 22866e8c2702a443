#include "render/offscreen.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "base/error.h"

namespace ropewalk {

SurfacelessContext::SurfacelessContext()
    : display_(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)) {
    constexpr std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                           3,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_NONE};
    if (eglInitialize(display_, nullptr, nullptr) == EGL_TRUE && eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
        context_ = eglCreateContext(display_, nullptr, EGL_NO_CONTEXT, wanted.data());
    }
    if (context_ == EGL_NO_CONTEXT ||
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) != EGL_TRUE) {
        throw Error(
            "a picture needs OpenGL 3.3 through EGL, which is not there (error {:#x}); Mesa's drivers "
            "offer it",
            eglGetError());
    }
    loadOpenGl(eglGetProcAddress);
}

/// The display is shared with any other thread that draws, and so stays open.
SurfacelessContext::~SurfacelessContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
    eglReleaseThread();
}

Image drawOffscreen(const Frame& frame, const Progress& progress) {
    const SurfacelessContext context;
    Renderer renderer;
    renderer.prepare(frame);
    const glm::ivec2 size = pixelSize(frame);
    Image picture{size.x, size.y};
    picture.pixels.resize(picture.offsetOf(0, size.y));
    // Multisampled colour and depth take nine times the picture's memory, so a large one is drawn in strips.
    const int rows = std::max(1, (1 << 22) / size.x);
    for (int top = 0; top < size.y; top += rows) {
        progress.reach(static_cast<double>(top) / size.y);
        renderer.drawRows(frame, top, std::min(rows, size.y - top));
        std::ranges::copy(renderer.pixels().pixels, &picture.pixels[picture.offsetOf(0, top)]);
    }
    return picture;
}

}  // namespace ropewalk
