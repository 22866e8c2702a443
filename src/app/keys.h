#pragma once

#include "editor/input.h"

namespace ropewalk {

/// Letters follow the keyboard layout, so Ctrl+Z is on the Z key. Digits, the keypad's too, go by position.
Key translateKey(int glfwKey, int scancode);

Modifiers translateModifiers(int glfwModifiers);

/// The modifiers after a key event. GLFW reports those from before it when the key is itself a modifier.
Modifiers modifiersAfter(int glfwKey, bool down, int glfwModifiers);

}  // namespace ropewalk
