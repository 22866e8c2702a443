#pragma once

#include <variant>
#include <vector>

#include "base/platform/platform.h"
#include "editor/input.h"

namespace ropewalk {

/// Something that the window system reports. Positions are in the framebuffer's pixels.
struct InputEvent {
    struct Moved {
        Vec2 position;
    };
    struct Left {};
    struct Scrolled {
        Vec2 notches;
    };
    struct Clicked {
        Button button;
        bool down;
    };
    /// A held key repeats as more presses.
    struct Keyed {
        Key key;
        bool down;
    };
    struct Typed {
        char32_t character;
    };
    struct Dropped {
        std::vector<Path> paths;
    };
    struct Focused {};
    struct CloseAsked {};

    std::variant<Moved, Left, Scrolled, Clicked, Keyed, Typed, Dropped, Focused, CloseAsked> what;
    Modifiers modifiers;
    /// When it was read from the window system.
    double seconds = 0;
    /// How many seconds earlier it may have happened, since no event is read while a frame is being made.
    double delay = 0;

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&what);
    }
};

}  // namespace ropewalk
