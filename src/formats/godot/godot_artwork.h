#pragma once

#include "formats/godot/godot_paths.h"
#include "formats/godot/godot_scene.h"

namespace ropewalk {

/// Adds a node for each visible picture and map, with its pixels as sprites. It is for Godot 4 only.
void addGodotArtwork(const ExportJob& job, const FlatProjection& projection, const GodotPaths& paths,
                     GodotScene& scene);

}  // namespace ropewalk
