#pragma once

#include "formats/exporting/flat_projection.h"
#include "formats/godot/godot_scene.h"

namespace ropewalk {

/// Adds a solid polygon or rope as a `StaticBody2D` or a zone as an `Area2D`, with its box, circle or convex
/// pieces. `node` lacks only its type.
void addGodotCollider(const ExportJob& job, const FlatProjection& projection, const EvaluatedObject& item,
                      GodotNode node, GodotScene& scene);

/// The lines that turn `monitorable` off for an area that touches a solid, or nothing. Godot then pairs it
/// only with bodies that move. `zone` gives its collision layers, and `rings` are in the projection's plane.
std::string monitorableSetting(const ExportJob& job, const FlatProjection& projection, const Object& zone,
                               const Bounds& bounds, const LazyRingQueries& rings);

}  // namespace ropewalk
