#pragma once

#include "assets/maps/tile_map.h"
#include "base/progress.h"

namespace ropewalk {

/// Whether it has cells or tile objects to outline.
bool hasTiles(const ArtLayer& layer);
/// Whether the tileset gives a collision shape to any tile in a layer.
bool hasTileShapes(const TileMap& map, const ArtLayer& layer);

/// One outline without seams, in the map's pixels, of a layer's whole tiles or else of their own
/// collision shapes. Throws `Error` past the limits on points and crossings.
Rings tileOutline(const TileMap& map, const ArtLayer& layer, bool tileShapes, const Progress& progress = {});

}  // namespace ropewalk
