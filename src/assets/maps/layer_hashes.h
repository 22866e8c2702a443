#pragma once

#include "assets/maps/tile_map.h"

namespace ropewalk {

/// Fills in the two hashes of each layer. Scenes store them, so they must stay the same in every release.
void hashLayers(TileMap& map);

}  // namespace ropewalk
