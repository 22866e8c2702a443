#pragma once

#include "assets/maps/tile_map.h"
#include "base/tasks/progress.h"

namespace ropewalk {

/// Whether it has cells or tile objects to outline.
bool hasTiles(const ArtLayer& layer);
/// Whole tiles if none has a collision shape. Where most have one, the others are taken to be decoration,
/// such as grass.
TileOutline likelyOutline(const TileMap& map, const ArtLayer& layer);

/// One outline without seams, in the map's pixels, of a layer's tiles. Throws `Error` past the limits on
/// points and crossings.
Rings tileOutline(const TileMap& map, const ArtLayer& layer, TileOutline kind, const Progress& progress = {});

}  // namespace ropewalk
