#pragma once

#include "scene/scene.h"

namespace ropewalk {

/// Ragged polygons of eight vertices, one to each square of 2 m in a square field around the origin.
Scene fieldOfPolygons(int side);
/// The same, with a rope, an arc or a probe in every other square.
Scene mixedField(int side);
/// As many probes as polygons, with each probe in all of them.
Scene probesInOverlappingPolygons(int count);
/// As many arcs as the upright terrain has vertices. Each flies over about a third of it, and lands in it.
Scene arcsOverTerrain(int count);
Scene sceneOf(const Rings& rings);

}  // namespace ropewalk
