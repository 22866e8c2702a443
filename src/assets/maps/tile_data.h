#pragma once

#include "assets/maps/map_element.h"

namespace ropewalk {

/// The global tile ids of a layer or a chunk of `count` cells, row by row, in any of Tiled's encodings. Data
/// of another length is an `Error`, and is never unpacked beyond that size.
std::vector<std::uint32_t> decodeTiles(StoredTiles stored, std::size_t count, const std::string& location);

}  // namespace ropewalk
