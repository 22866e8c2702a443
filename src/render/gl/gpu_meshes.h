#pragma once

#include "render/gl/gl_objects.h"

namespace ropewalk {

/// A rope on the GPU, as floats measured from its own centre.
class GpuRope {
public:
    explicit GpuRope(const SweptLine& rope);

    Vec3 origin() const { return origin_; }
    DrawCall triangles() const { return buffer_.indexed(GL_TRIANGLES, 0, triangleIndices_); }
    DrawCall centreLine() const { return buffer_.indexed(GL_LINES, triangleIndices_, lineIndices_); }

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

/// The sides of a prism or a volume, facing either way, as triangles measured from `origin`.
GpuBuffer uploadWalls(const Area& area, Vec3 origin);

/// Triangles that cover each point of a prism's top an odd number of times, for the stencil buffer.
DrawCall uploadLid(const Area& area, Vec3 origin, GpuBuffer& buffer);
/// Writes the indices of such triangles for a ring's vertices, and returns their end. Each step skips every
/// other vertex, so unlike a fan's, most triangles are tiny.
GLuint* writeCover(GLuint* out, GLuint first, GLuint count);
/// A strip of two triangles that shows `part` of an image, whose top left is (0, 0) and bottom right (1, 1).
GpuBuffer uploadSheet(Plane plane, Vec3 topLeft, Vec3 bottomRight, const Rect& part);

}  // namespace ropewalk
