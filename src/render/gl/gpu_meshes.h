#pragma once

#include "render/gl/mesh_pool.h"

namespace ropewalk {

// Each of these writes one mesh into a pool.

/// Triangles. They are dimmed beyond a length along the rope, if one is given.
void writeSurface(MeshPool& pool, const SweptLine& rope, Color color, std::optional<double> dimmedFrom);
void writeCentreLine(MeshPool& pool, const CentreLine& line, Color color);
/// A line for each edge.
void writeWireframe(MeshPool& pool, const Mesh& mesh);
/// A line of `length` metres along each vertex's normal.
void writeNormals(MeshPool& pool, const Mesh& mesh, double length);
/// The sides of a prism or a volume, as triangles that may face either way.
void writeWalls(MeshPool& pool, const Area& area, Color color);
/// Its bottom or its top, at this height.
void writeLid(MeshPool& pool, const Fill& fill, double height, Color color);
/// Triangles for the stencil buffer, which cover each point of that lid an odd number of times.
void writeLidCover(MeshPool& pool, const Rings& rings, double height, Color color);

/// Writes the indices of such triangles for a ring's vertices, and returns their end. Each step skips every
/// other vertex, so unlike a fan's, most triangles are tiny.
GLuint* writeCover(GLuint* out, GLuint first, GLuint count);
/// A strip of two triangles that shows `part` of an image, whose top left is (0, 0) and bottom right (1, 1).
GpuBuffer uploadSheet(Plane plane, Vec3 topLeft, Vec3 bottomRight, const Rect& part);

}  // namespace ropewalk
