#pragma once

#include <optional>

#include "base/platform/platform.h"

namespace ropewalk {

/// Runs the editor until its window is closed. No display, or no OpenGL 3.3, is an `Error`.
void runEditor(const std::optional<Path>& scene);

}  // namespace ropewalk
