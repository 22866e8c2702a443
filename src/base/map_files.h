#pragma once

#include <array>
#include <string_view>

#include "base/path.h"

namespace ropewalk {

inline constexpr std::array<std::string_view, 2> mapEndings{".tmx", ".tmj"};

/// What a collider takes of each tile in a layer.
enum class TileOutline {
    Whole,   ///< its cell, or a tile object's rectangle
    Shapes,  ///< its collision shapes, and nothing if it has none
    Mixed,   ///< its collision shapes, and the whole tile if it has none
};

constexpr std::array<std::string_view, 3> choiceWords(TileOutline /*any*/) {
    return {"whole", "shapes", "mixed"};
}

/// Whether a picture's source is a Tiled map and not an image, going by its ending. Tiled before 1.8 used
/// .json.
bool namesMap(std::string_view source);

/// The same for a file that may be anything, so a .json file is told from a scene or GeoJSON by how it
/// starts.
bool isMapFile(const Path& path);

}  // namespace ropewalk
