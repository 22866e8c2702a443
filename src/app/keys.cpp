#include "app/keys.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace ropewalk {

Key translateKey(int glfwKey, int scancode) {
    switch (glfwKey) {
        case GLFW_KEY_ENTER:
        case GLFW_KEY_KP_ENTER: return Key::Enter;
        case GLFW_KEY_ESCAPE: return Key::Escape;
        case GLFW_KEY_BACKSPACE: return Key::Backspace;
        case GLFW_KEY_DELETE: return Key::Delete;
        case GLFW_KEY_TAB: return Key::Tab;
        case GLFW_KEY_SPACE: return Key::Space;
        case GLFW_KEY_LEFT: return Key::Left;
        case GLFW_KEY_RIGHT: return Key::Right;
        case GLFW_KEY_UP: return Key::Up;
        case GLFW_KEY_DOWN: return Key::Down;
        case GLFW_KEY_HOME: return Key::Home;
        case GLFW_KEY_END: return Key::End;
        case GLFW_KEY_PAGE_UP: return Key::PageUp;
        case GLFW_KEY_PAGE_DOWN: return Key::PageDown;
        case GLFW_KEY_KP_ADD: return Key{'+'};
        case GLFW_KEY_KP_SUBTRACT: return Key{'-'};
        case GLFW_KEY_F1: return Key::F1;
        case GLFW_KEY_F2: return Key::F2;
        case GLFW_KEY_F5: return Key::F5;
        default: break;
    }
    if (glfwKey >= GLFW_KEY_0 && glfwKey <= GLFW_KEY_9) return Key{'0' + glfwKey - GLFW_KEY_0};
    if (glfwKey >= GLFW_KEY_KP_0 && glfwKey <= GLFW_KEY_KP_9) return Key{'0' + glfwKey - GLFW_KEY_KP_0};
    const char* name = glfwGetKeyName(glfwKey, scancode);
    const bool ascii = name != nullptr && name[0] != '\0' && name[1] == '\0';
    // On a US keyboard + is on the key of =.
    if (ascii && (name[0] == '+' || name[0] == '=')) return Key{'+'};
    if (ascii && name[0] == '-') return Key{'-'};
    if (ascii) return name[0] >= 'a' && name[0] <= 'z' ? Key{name[0] - 'a' + 'A'} : Key::None;
    // A layout without Latin letters keeps them where a US keyboard has them.
    return glfwKey >= GLFW_KEY_A && glfwKey <= GLFW_KEY_Z ? Key{glfwKey} : Key::None;
}

Modifiers translateModifiers(int glfwModifiers) {
    constexpr int control = usesCommandKey ? GLFW_MOD_SUPER : GLFW_MOD_CONTROL;
    return {(glfwModifiers & GLFW_MOD_SHIFT) != 0, (glfwModifiers & control) != 0,
            (glfwModifiers & GLFW_MOD_ALT) != 0};
}

Modifiers modifiersAfter(int glfwKey, bool down, int glfwModifiers) {
    Modifiers held = translateModifiers(glfwModifiers);
    if (glfwKey == GLFW_KEY_LEFT_SHIFT || glfwKey == GLFW_KEY_RIGHT_SHIFT) held.shift = down;
    const bool control = usesCommandKey
                             ? glfwKey == GLFW_KEY_LEFT_SUPER || glfwKey == GLFW_KEY_RIGHT_SUPER
                             : glfwKey == GLFW_KEY_LEFT_CONTROL || glfwKey == GLFW_KEY_RIGHT_CONTROL;
    if (control) held.control = down;
    if (glfwKey == GLFW_KEY_LEFT_ALT) held.alt = down;
    return held;
}

}  // namespace ropewalk
