#include <array>

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "base/error.h"
#include "desktop/desktop.h"

namespace ropewalk {

struct HiddenGlContext::Handles {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    EGLContext context = EGL_NO_CONTEXT;
};

HiddenGlContext::HiddenGlContext() : handles_(std::make_unique<Handles>()) {
    constexpr std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                           3,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_NONE};
    auto& [display, context] = *handles_;
    if (eglInitialize(display, nullptr, nullptr) == EGL_TRUE && eglBindAPI(EGL_OPENGL_API) == EGL_TRUE)
        context = eglCreateContext(display, nullptr, EGL_NO_CONTEXT, wanted.data());
    if (context == EGL_NO_CONTEXT ||
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) != EGL_TRUE) {
        throw Error(
            "a picture needs OpenGL 3.3 through EGL, which is not there (error {:#x}); Mesa's drivers "
            "offer it",
            eglGetError());
    }
}

/// The display is shared with any other thread that draws, and so stays open.
HiddenGlContext::~HiddenGlContext() {
    eglMakeCurrent(handles_->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(handles_->display, handles_->context);
    eglReleaseThread();
}

HiddenGlContext::Function HiddenGlContext::findFunction(const char* name) {
    return eglGetProcAddress(name);
}

}  // namespace ropewalk
