#pragma once

#include <functional>
#include <optional>

#include "base/platform/platform.h"

namespace ropewalk {

/// Opens the window, on a scene file if one is given, and returns when it is closed.
using EditorLauncher = std::function<void(const std::optional<Path>& scene)>;

/// Does what the arguments ask, and returns the exit status: 0 on success, 1 for a failed check, 2 for bad
/// input or arguments.
int runCommandLine(std::vector<std::string> words, const EditorLauncher& openEditor);

}  // namespace ropewalk
