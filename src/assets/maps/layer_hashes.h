#pragma once

#include "assets/maps/tile_map.h"

namespace ropewalk {

// Scenes store these hashes, so they must stay the same in every release.

/// Fills in the two hashes of each layer.
void hashLayers(TileMap& map);

}  // namespace ropewalk
