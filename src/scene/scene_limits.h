#pragma once

#include "scene/scene.h"

namespace ropewalk {

/// Which limit on objects, points or triangles the scene is past, as a sentence. Nothing is meshed to find
/// out.
std::optional<std::string> excessOf(const Scene& scene);

std::optional<std::string> excessObjects(std::size_t count);

}  // namespace ropewalk
