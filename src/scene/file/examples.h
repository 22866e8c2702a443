#pragma once

#include <span>

#include "scene/scene.h"

namespace ropewalk {

/// A scene that is built into the program.
struct Example {
    std::string_view file;
    std::string_view title;

    Scene load() const;
};

/// The first is the one that the editor opens with.
std::span<const Example> examples();

}  // namespace ropewalk
