#pragma once

#include "formats/godot/godot_paths.h"
#include "formats/godot/godot_scene.h"

namespace ropewalk {

/// Adds a node for each visible picture and map, with its pixels as sprites. It is for Godot 4 only.
void addGodotArtwork(const ExportJob& job, const FlatProjection& projection, const GodotPaths& paths,
                     GodotScene& scene);
/// Whether it has no picture or map. Its solids are then all that there is to see.
bool isBlockout(const Scene& scene);
/// Shows a solid polygon in its colour, under its body's node.
void addGodotFill(const FlatProjection& projection, const EvaluatedObject& solid, const GodotNode& body,
                  GodotScene& scene);

}  // namespace ropewalk
