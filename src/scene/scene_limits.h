#pragma once

#include <optional>
#include <string>

#include "scene/scene.h"

namespace ropewalk {

/// Which limit on objects, points or triangles the scene is past, as a sentence. Nothing is meshed to find
/// out.
std::optional<std::string> excessOf(const Scene& scene);

}  // namespace ropewalk
