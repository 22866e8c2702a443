#pragma once

#include <array>
#include <string_view>

#include "base/path.h"

namespace ropewalk {

inline constexpr std::array<std::string_view, 2> mapEndings{".tmx", ".tmj"};

/// Whether a picture's source is a Tiled map and not an image, going by its ending. Tiled before 1.8 used
/// .json.
bool namesMap(std::string_view source);

/// The same for a file that may be anything, so a .json file is told from a scene or GeoJSON by how it
/// starts.
bool isMapFile(const Path& path);

}  // namespace ropewalk
