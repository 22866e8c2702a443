#pragma once

#include "geometry/drape/drape.h"

namespace ropewalk {

/// Lays a mesh that faces up `lift` above the terrain, and divides its triangles until they follow it. Across
/// a step they stay about `width` / 50 long. Returns false if it stopped at `mostDrapedTriangles`.
bool drapeSheet(Mesh& mesh, double width, double lift, const Terrain& terrain);

}  // namespace ropewalk
