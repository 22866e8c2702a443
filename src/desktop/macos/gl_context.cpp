#define GL_SILENCE_DEPRECATION
#include <OpenGL/OpenGL.h>
#include <dlfcn.h>

#include <array>

#include "base/error.h"
#include "desktop/desktop.h"

namespace ropewalk {

struct HiddenGlContext::Handles {
    CGLContextObj context = nullptr;
};

HiddenGlContext::HiddenGlContext() : handles_(std::make_unique<Handles>()) {
    // Asking for 3.2 gives the newest core profile that the driver has.
    const std::array wanted{kCGLPFAOpenGLProfile,
                            static_cast<CGLPixelFormatAttribute>(kCGLOGLPVersion_3_2_Core),
                            static_cast<CGLPixelFormatAttribute>(0)};
    CGLPixelFormatObj format = nullptr;
    GLint count = 0;
    CGLError failure = CGLChoosePixelFormat(wanted.data(), &format, &count);
    if (failure == kCGLNoError) failure = CGLCreateContext(format, nullptr, &handles_->context);
    CGLReleasePixelFormat(format);
    if (failure != kCGLNoError) throw Error("a picture needs OpenGL 3.3 ({})", CGLErrorString(failure));
    CGLSetCurrentContext(handles_->context);
}

HiddenGlContext::~HiddenGlContext() {
    CGLSetCurrentContext(nullptr);
    CGLReleaseContext(handles_->context);
}

HiddenGlContext::Function HiddenGlContext::findFunction(const char* name) {
    return reinterpret_cast<Function>(dlsym(RTLD_DEFAULT, name));
}

}  // namespace ropewalk
