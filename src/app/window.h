#pragma once

#include <exception>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "app/event_queue.h"
#include "ui/shell/main_window.h"

struct GLFWwindow;
struct GLFWcursor;

namespace ropewalk {

/// The program's one window and its OpenGL context, through GLFW.
class Window {
public:
    /// `size` is in pixels at scale 1, and is reduced to fit the screen.
    explicit Window(Vec2 size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    const Display& display() const { return display_; }
    /// False while it is minimised.
    bool canDraw() const;
    void setTitle(const std::string& title);
    /// The clock that events are stamped with.
    static double seconds();
    static Clipboard clipboard();
    /// Lets Dear ImGui's text fields use the system's clipboard.
    void connectClipboard();
    /// Swaps the buffers, and sets the mouse cursor.
    void present(PointerShape pointer);
    void hide();

    /// Sleeps until there is input, the window needs drawing again, or the time is up. `redraw` is called
    /// meanwhile if the system keeps the thread while the window is resized.
    /// If `hasWork` is given, it is asked four times a second, and ends the wait too.
    EventQueue& waitForEvents(std::optional<double> seconds, const std::function<void()>& redraw,
                              const std::function<bool()>& hasWork);

private:
    /// Starts and terminates GLFW. Terminating also destroys its windows and cursors.
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library();
    };

    static Window& owner(GLFWwindow* handle);
    void measure();
    void refresh() noexcept;
    void listenToPointer();
    void listenToKeyboard();
    void listenToWindow();
    void push(decltype(InputEvent::what) what);

    Library library_;
    GLFWwindow* handle_ = nullptr;
    Display display_;
    /// Framebuffer pixels per unit of GLFW's cursor position.
    double pixelsPerUnit_ = 1;
    /// Each is made when it is first needed.
    std::map<PointerShape, GLFWcursor*> cursors_;
    PointerShape pointer_ = PointerShape::Arrow;
    EventQueue events_;
    /// When the last wait for events ended. Empty during a wait.
    std::optional<double> busySince_;
    Modifiers modifiers_;
    std::string title_;
    /// Set only while waiting for events.
    std::function<void()> redraw_;
    std::exception_ptr failure_;
    bool damaged_ = false;
    bool shown_ = false;
};

}  // namespace ropewalk
