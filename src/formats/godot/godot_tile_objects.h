#pragma once

#include "assets/maps/tile_map.h"
#include "formats/exporting/flat_projection.h"
#include "formats/godot/godot_scene.h"

// A tile object with a class, such as a coin, is a node of its own, so that a game can find it and take it
// away.
namespace ropewalk {

/// The map without those, which is what its pages show.
std::shared_ptr<const TileMap> sceneryOf(const std::shared_ptr<const TileMap>& map);
/// Adds them under the map's node.
void addGodotTileObjects(const ExportJob& job, const FlatProjection& projection, const PlacedPicture& map,
                         const std::string& parent, GodotScene& scene);

}  // namespace ropewalk
