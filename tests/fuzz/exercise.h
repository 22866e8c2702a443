#pragma once

#include <string_view>

#include "base/platform/platform.h"

namespace ropewalk {

/// Reads the bytes as a "scene", "svg", "geojson" or "csv". What is accepted is saved, reopened, meshed,
/// simulated and exported in `folder`. A broken promise throws something other than `Error`.
void exercise(std::string_view reader, std::string_view bytes, const Path& folder);

}  // namespace ropewalk
