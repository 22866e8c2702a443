#pragma once

#include "render/gl_objects.h"
#include "scene/shape_cache.h"

namespace ropewalk {

/// A polygon or a rope on the GPU, as floats measured from its own centre.
class GpuShape {
public:
    /// A polygon's triangles are not its fill: they cover each point of the fill an odd number of times.
    GpuShape(const Polygon& polygon, const Bounds& bounds);
    explicit GpuShape(const RopeGeometry& rope);

    Vec3 origin() const { return origin_; }
    void drawTriangles() const { buffer_.draw(GL_TRIANGLES, 0, triangleIndices_); }
    /// A polygon's outline, or a rope's centre line.
    void drawLines() const { buffer_.draw(GL_LINES, triangleIndices_, lineIndices_); }

private:
    GpuBuffer buffer_;
    Vec3 origin_;
    std::size_t triangleIndices_ = 0;
    std::size_t lineIndices_ = 0;
};

/// Each edge of a mesh once, as lines measured from `origin`.
GpuBuffer uploadWireframe(const Mesh& mesh, Vec3 origin);
/// A line of `length` metres along each vertex's normal.
GpuBuffer uploadNormals(const Mesh& mesh, Vec3 origin, double length);

/// A prism's sides, facing either way, as triangles measured from `origin`.
GpuBuffer uploadWalls(const Polygon& polygon, Vec3 origin);

/// A picture's rectangle as a triangle strip, measured from its top left corner.
GpuBuffer uploadSheet(Plane plane, Vec2 size);

}  // namespace ropewalk
