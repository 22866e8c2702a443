#include "app/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "app/cursors.h"
#include "app/keys.h"
#include "assets/image.h"
#include "base/embedded.h"
#include "base/system.h"
#include "base/text.h"
#include "desktop/desktop.h"

namespace ropewalk {

EmbeddedFiles embeddedIcons();

namespace {

std::string lastGlfwError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

/// The monitor's scale, unless ROPEWALK_SCALE gives another.
float interfaceScale(float monitorScale) {
    const double scale = parseNumber(environmentVariable("ROPEWALK_SCALE")).value_or(monitorScale);
    return static_cast<float>(std::clamp(scale, 0.75, 4.0));
}

void setIcon(GLFWwindow* handle) {
    Image icon = decodeImage(embeddedIcons()[0].bytes, "the icon");
    const GLFWimage image{icon.width, icon.height, icon.pixels.data()};
    glfwSetWindowIcon(handle, 1, &image);
}

/// Null stands for the arrow.
GLFWcursor* makeCursor(PointerShape shape, double scale) {
    switch (shape) {
        case PointerShape::Arrow: return nullptr;
        case PointerShape::Text: return glfwCreateStandardCursor(GLFW_IBEAM_CURSOR);
        case PointerShape::Hand: return glfwCreateStandardCursor(GLFW_HAND_CURSOR);
        case PointerShape::Crosshair: return glfwCreateStandardCursor(GLFW_CROSSHAIR_CURSOR);
        case PointerShape::ResizeHorizontal: return glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR);
        case PointerShape::ResizeVertical: return glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR);
        default: break;
    }
    Image drawn = drawCursor(shape, scale);
    const GLFWimage image{drawn.width, drawn.height, drawn.pixels.data()};
    return glfwCreateCursor(&image, drawn.width / 2, drawn.height / 2);
}

/// The size to ask GLFW for, which multiplies it by the monitor's scale on every system.
glm::ivec2 openingSize(Vec2 wanted) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr) return wanted;
    float scale = 1;
    glm::ivec2 workArea(0);
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &workArea.x, &workArea.y);
    // Only macOS gives the work area in points.
    Vec2 room = Vec2(workArea) / (thisSystem == System::MacOs ? 1.0 : scale);
#ifdef GLFW_PLATFORM_WAYLAND
    // Wayland reports the whole monitor, so leave room for a title bar and the desktop's panels.
    if (glfwGetPlatform() == GLFW_PLATFORM_WAYLAND) room.y -= 96;
#endif
    const Vec2 size = glm::max(wanted, Vec2(480, 320)) * double{interfaceScale(scale)} / double{scale};
    return glm::min(size, glm::max(room, Vec2(320, 240)));
}

/// Windows does not keep a new window on the screen, as the window managers of other systems do.
void fitToScreen(GLFWwindow* handle) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr) return;
    glm::ivec2 corner(0);
    glm::ivec2 room(0);
    glm::ivec2 frameBefore(0);
    glm::ivec2 frameAfter(0);
    glm::ivec2 size(0);
    glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &room.x, &room.y);
    glfwGetWindowFrameSize(handle, &frameBefore.x, &frameBefore.y, &frameAfter.x, &frameAfter.y);
    glfwGetWindowSize(handle, &size.x, &size.y);
    room -= frameBefore + frameAfter;
    size = glm::min(size, room);
    corner += frameBefore + (room - size) / 2;
    glfwSetWindowPos(handle, corner.x, corner.y);
    glfwSetWindowSize(handle, size.x, size.y);
}

}  // namespace

Window::Library::Library() {
    if (glfwInit() == GLFW_TRUE) return;
    throw Error(
        "the editor needs a display, and there is none ({}). The subcommands work without one: see --help",
        lastGlfwError());
}

Window::Library::~Library() {
    keepGamepadLibrariesLoaded();
    glfwTerminate();
}

Window::Window(Vec2 size) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Ropewalk");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "ropewalk");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "ropewalk");
#endif
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    const glm::ivec2 opening = openingSize(size);
    handle_ = glfwCreateWindow(opening.x, opening.y, "Ropewalk", nullptr, nullptr);
    if (handle_ == nullptr) {
        throw Error(
            "the editor needs OpenGL 3.3, which this display does not offer ({}). A newer graphics driver "
            "may.",
            lastGlfwError());
    }
    if (onWindows) fitToScreen(handle_);
    // On Windows it has the program's icon, in every size.
    if (!onWindows) setIcon(handle_);
    glfwMakeContextCurrent(handle_);
    glfwSwapInterval(1);
    loadOpenGl(glfwGetProcAddress);

    glfwSetWindowUserPointer(handle_, this);
    listenToPointer();
    listenToKeyboard();
    listenToWindow();
    measure();
}

void Window::hide() {
    glfwHideWindow(handle_);
}

Window& Window::owner(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

void Window::push(decltype(InputEvent::what) what) {
    const double now = glfwGetTime();
    events_.push({std::move(what), modifiers_, now, now - busySince_.value_or(now)});
}

void Window::listenToPointer() {
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        owner(handle).push(InputEvent::Moved{Vec2(x, y) * owner(handle).pixelsPerUnit_});
    });
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int entered) {
        if (entered == 0) owner(handle).push(InputEvent::Left{});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int modifiers) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        owner(handle).modifiers_ = translateModifiers(modifiers);
        owner(handle).push(InputEvent::Clicked{static_cast<Button>(button), action == GLFW_PRESS});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        owner(handle).push(InputEvent::Scrolled{{x, y}});
    });
}

void Window::listenToKeyboard() {
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
        owner(handle).modifiers_ = modifiersAfter(key, action != GLFW_RELEASE, modifiers);
        owner(handle).push(InputEvent::Keyed{translateKey(key, scancode), action != GLFW_RELEASE});
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned character) {
        owner(handle).push(InputEvent::Typed{character});
    });
}

void Window::listenToWindow() {
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
        if (count > 0) owner(handle).push(InputEvent::Dropped{{paths, paths + count}});
    });
    glfwSetWindowFocusCallback(handle_, [](GLFWwindow* handle, int focused) {
        if (focused != 0) owner(handle).push(InputEvent::Focused{});
    });
    glfwSetWindowCloseCallback(handle_,
                               [](GLFWwindow* handle) { owner(handle).push(InputEvent::CloseAsked{}); });
    const auto markDamaged = [](GLFWwindow* handle, auto...) { owner(handle).damaged_ = true; };
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) { owner(handle).refresh(); });
    glfwSetFramebufferSizeCallback(handle_, markDamaged);
    glfwSetWindowContentScaleCallback(handle_, markDamaged);
}

void Window::refresh() noexcept {
    damaged_ = true;
    // While an edge is dragged, Windows and macOS do not return from waiting for events.
    if (thisSystem == System::Linux || !redraw_) return;
    const std::function<void()> draw = std::exchange(redraw_, {});
    try {
        measure();
        draw();
    } catch (...) {
        // An exception cannot pass through the system's code, so it is thrown again afterwards.
        failure_ = std::current_exception();
    }
    redraw_ = draw;
}

void Window::measure() {
    int width = 1;
    glfwGetWindowSize(handle_, &width, nullptr);
    glm::ivec2 size(0);
    float scale = 1;
    glfwGetFramebufferSize(handle_, &size.x, &size.y);
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    // Windows gives a minimised window no size.
    if (size == glm::ivec2(0) && shown_) return;
    display_ = {glm::max(size, glm::ivec2(1)), interfaceScale(scale)};
    pixelsPerUnit_ = display_.size.x / std::max(width, 1);
}

bool Window::canDraw() const {
    return glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == 0;
}

void Window::setTitle(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

double Window::seconds() {
    return glfwGetTime();
}

Clipboard Window::clipboard() {
    const auto read = [] {
        const char* text = glfwGetClipboardString(nullptr);
        return std::string(text != nullptr ? text : "");
    };
    return {read, [](const std::string& text) { glfwSetClipboardString(nullptr, text.c_str()); }};
}

void Window::connectClipboard() {
    connectImGuiClipboard([] { return glfwGetClipboardString(nullptr); },
                          [](const char* text) { glfwSetClipboardString(nullptr, text); });
}

void Window::present(PointerShape pointer) {
    // The window appears only now, so that it is never seen blank and never misses a key.
    if (!std::exchange(shown_, true)) glfwShowWindow(handle_);
    glfwSwapBuffers(handle_);
    if (std::exchange(pointer_, pointer) == pointer) return;
    const auto [entry, fresh] = cursors_.try_emplace(pointer);
    // A cursor's size is in the units of its position, which on macOS are not pixels.
    if (fresh) entry->second = makeCursor(pointer, display_.scale / pixelsPerUnit_);
    glfwSetCursor(handle_, entry->second);
}

EventQueue& Window::waitForEvents(std::optional<double> seconds, const std::function<void()>& redraw,
                                  const std::function<bool()>& hasWork) {
    redraw_ = redraw;
    const double deadline = glfwGetTime() + seconds.value_or(0);
    glfwPollEvents();
    busySince_.reset();
    while (events_.empty() && !damaged_) {
        const double left = deadline - glfwGetTime();
        if ((seconds && left <= 0) || (hasWork && hasWork())) break;
        if (hasWork) {
            glfwWaitEventsTimeout(seconds ? std::min(left, 0.25) : 0.25);
        } else if (seconds) {
            glfwWaitEventsTimeout(left);
        } else {
            glfwWaitEvents();
        }
    }
    busySince_ = glfwGetTime();
    redraw_ = {};
    if (failure_) std::rethrow_exception(failure_);
    if (std::exchange(damaged_, false)) measure();
    return events_;
}

}  // namespace ropewalk
