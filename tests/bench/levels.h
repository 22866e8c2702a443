#pragma once

#include "base/path.h"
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

struct TerrainMesh {
    std::vector<glm::vec3> positions;
    std::vector<Triangle> triangles;
};

/// Rolling hills, 220 m square and up to 5 m high and low, with a few centimetres of roughness.
const TerrainMesh& millionTriangles();
/// The same as a glTF file, with normals and texture coordinates.
Path millionTriangleFile();

}  // namespace ropewalk
