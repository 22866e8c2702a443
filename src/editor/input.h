#pragma once

#include "base/system.h"
#include "geometry/vec.h"

namespace ropewalk {

/// Whether shortcuts are held with Command, as on a Mac. The macro lets that be tried on another system.
#ifdef ROPEWALK_COMMAND_KEY
inline constexpr bool usesCommandKey = true;
#else
inline constexpr bool usesCommandKey = thisSystem == System::MacOs;
#endif
inline constexpr const char* controlKeyName = usesCommandKey ? "Cmd" : "Ctrl";

struct Modifiers {
    bool shift = false;
    /// Ctrl, or Command if `usesCommandKey`.
    bool control = false;
    bool alt = false;

    bool operator==(const Modifiers&) const = default;
};

enum class Button { Left, Right, Middle };

struct Pointer {
    /// In pixels from the viewport's top left corner.
    Vec2 pixel{0};
    Modifiers modifiers;
    /// 2 for the second press of a double click.
    int clicks = 1;
};

/// The mouse cursor, which shows what a press would do. A rising double arrow points to the top right.
enum class PointerShape {
    Arrow,
    Text,
    Hand,
    Crosshair,
    Move,
    Copy,
    Rotate,
    ResizeHorizontal,
    ResizeVertical,
    ResizeRising,
    ResizeFalling
};

/// A letter, a digit, + or - is its own upper-case character: `Key{'P'}`.
enum class Key : int {
    None,
    Enter = 256,
    Escape,
    Backspace,
    Delete,
    Tab,
    Space,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
    F2,
    F5,
};

struct Keystroke {
    Key key = Key::None;
    Modifiers modifiers;

    bool operator==(const Keystroke&) const = default;
};

/// A press that moves less than this many pixels is a click.
inline constexpr double dragThreshold = 4;
inline constexpr float doubleClickSeconds = 0.4F;
/// How near the pointer must be to a point or a line to pick it, in pixels.
inline constexpr double grabRadius = 8;

}  // namespace ropewalk
