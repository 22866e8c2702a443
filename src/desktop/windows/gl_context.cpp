#include <array>

#include "base/error.h"
#include "base/platform/windows/win32.h"
#include "desktop/desktop.h"

namespace ropewalk {
namespace {

/// The pointer that Windows gives for any function, as one to a function of the right type.
template <class Function>
Function asFunction(PROC address) {
    return reinterpret_cast<Function>(reinterpret_cast<HiddenGlContext::Function>(address));
}

}  // namespace

/// WGL has no context without a window, so there is one that is never shown.
struct HiddenGlContext::Handles {
    Handles() = default;
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
    ~Handles() {
        wglMakeCurrent(nullptr, nullptr);
        if (core != nullptr) wglDeleteContext(core);
        if (legacy != nullptr) wglDeleteContext(legacy);
        ReleaseDC(window, device);
        DestroyWindow(window);
    }

    HWND window =
        CreateWindowExW(0, L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
    HDC device = GetDC(window);
    /// Only a current context can give the function that makes a core one.
    HGLRC legacy = nullptr;
    HGLRC core = nullptr;
};

HiddenGlContext::HiddenGlContext() : handles_(std::make_unique<Handles>()) {
    Handles& own = *handles_;
    const PIXELFORMATDESCRIPTOR format{.nSize = sizeof format,
                                       .nVersion = 1,
                                       .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER,
                                       .iPixelType = PFD_TYPE_RGBA,
                                       .cColorBits = 24};
    if (own.window != nullptr &&
        SetPixelFormat(own.device, ChoosePixelFormat(own.device, &format), &format) != 0)
        own.legacy = wglCreateContext(own.device);
    if (own.legacy != nullptr && wglMakeCurrent(own.device, own.legacy) != 0) {
        // The names of WGL_ARB_create_context.
        enum { MajorVersion = 0x2091, MinorVersion = 0x2092, ProfileMask = 0x9126, CoreProfile = 1 };
        constexpr std::array<int, 7> wanted{MajorVersion, 3, MinorVersion, 3, ProfileMask, CoreProfile, 0};
        const auto create = asFunction<HGLRC(WINAPI*)(HDC, HGLRC, const int*)>(
            wglGetProcAddress("wglCreateContextAttribsARB"));
        if (create != nullptr) own.core = create(own.device, nullptr, wanted.data());
    }
    if (own.core == nullptr || wglMakeCurrent(own.device, own.core) == 0)
        throw Error("a picture needs a desktop and a graphics driver that offers OpenGL 3.3");
}

HiddenGlContext::~HiddenGlContext() = default;

HiddenGlContext::Function HiddenGlContext::findFunction(const char* name) {
    // The functions of OpenGL 1.1 are in Windows' own library, and later ones in the driver.
    const PROC old = GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name);
    return asFunction<Function>(old != nullptr ? old : wglGetProcAddress(name));
}

}  // namespace ropewalk
