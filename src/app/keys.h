#pragma once

#include "editor/input.h"

namespace ropewalk {

/// Letters follow the keyboard's layout, so Ctrl+Z is where the Z is. Digits go by position, the keypad's
/// too.
Key translateKey(int glfwKey, int scancode);

Modifiers translateModifiers(int glfwModifiers);

/// The modifiers after a key event. GLFW reports those from before it when the key is itself a modifier.
Modifiers modifiersAfter(int glfwKey, bool down, int glfwModifiers);

}  // namespace ropewalk
