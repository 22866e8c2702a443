#include "render/gl/gpu_meshes.h"

namespace ropewalk {
namespace {

struct SurfaceVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
};

template <class Item>
GpuBuffer upload(const std::vector<Item>& vertices, std::initializer_list<Attribute> layout) {
    GpuBuffer buffer;
    buffer.setVertices(vertices, layout);
    return buffer;
}

}  // namespace

GpuRope::GpuRope(const SweptLine& rope) : origin_(rope.bounds.centre()) {
    std::vector<SurfaceVertex> vertices;
    vertices.reserve(rope.mesh.vertices.size() + rope.line.stations.size());
    for (const Vertex& vertex : rope.mesh.vertices)
        vertices.push_back({vertex.position - origin_, vertex.normal, vertex.uv});
    std::vector<GLuint> indices;
    for (const Triangle& triangle : rope.mesh.triangles)
        indices.insert(indices.end(), triangle.begin(), triangle.end());
    triangleIndices_ = indices.size();
    for (std::size_t i = 0; i < rope.line.segmentCount(); ++i)
        indices.insert(indices.end(), {static_cast<GLuint>(vertices.size() + i),
                                       static_cast<GLuint>(vertices.size() + rope.line.next(i))});
    lineIndices_ = indices.size() - triangleIndices_;
    for (const Station& station : rope.line.stations)
        vertices.push_back({station.position - origin_, {}, {}});
    buffer_.setVertices(vertices, {Attribute::Position, Attribute::Normal, Attribute::Uv});
    buffer_.setIndices(indices);
}

GpuBuffer uploadWireframe(const Mesh& mesh, Vec3 origin) {
    std::vector<std::pair<VertexId, VertexId>> edges;
    for (const Triangle& triangle : mesh.triangles) {
        for (std::size_t i = 0; i < 3; ++i)
            edges.emplace_back(std::minmax(triangle[i], triangle[(i + 1) % 3]));
    }
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    std::vector<glm::vec3> ends;
    for (const auto& [a, b] : edges) {
        ends.insert(ends.end(), {mesh.vertices[a].position - origin, mesh.vertices[b].position - origin});
    }
    return upload(ends, {Attribute::Position});
}

GpuBuffer uploadNormals(const Mesh& mesh, Vec3 origin, double length) {
    std::vector<glm::vec3> ends;
    for (const Vertex& vertex : mesh.vertices) {
        ends.insert(ends.end(),
                    {vertex.position - origin, vertex.position - origin + vertex.normal * length});
    }
    return upload(ends, {Attribute::Position});
}

GpuBuffer uploadWalls(const Area& area, Vec3 origin) {
    std::vector<SurfaceVertex> vertices;
    forEachEdge(*area.rings, [&](Vec2 from, Vec2 to) {
        const Vec3 left = area.toWorld(from) - origin;
        const Vec3 right = area.toWorld(to) - origin;
        const Vec3 rise = unitY * area.rise();
        const Vec3 normal = unitOr(glm::cross(right - left, unitY), unitX);
        for (Vec3 corner : {left, right, right + rise, left, right + rise, left + rise})
            vertices.push_back({corner, normal, {}});
    });
    return upload(vertices, {Attribute::Position, Attribute::Normal, Attribute::Uv});
}

GLuint* writeCover(GLuint* out, GLuint first, GLuint count) {
    for (GLuint step = 1; 2 * step < count; step *= 2) {
        for (GLuint i = 0; i + step < count; i += 2 * step) {
            *out++ = first + i;
            *out++ = first + i + step;
            *out++ = first + (i + 2 * step < count ? i + 2 * step : 0);
        }
    }
    return out;
}

DrawCall uploadLid(const Area& area, Vec3 origin, GpuBuffer& buffer) {
    std::vector<glm::vec3> corners;
    std::vector<GLuint> indices(3 * vertexCount(*area.rings));
    GLuint* end = indices.data();
    for (const Ring& ring : *area.rings) {
        end = writeCover(end, static_cast<GLuint>(corners.size()), static_cast<GLuint>(ring.size()));
        for (const Vec2 point : ring)
            corners.emplace_back(area.toWorld(point) + unitY * area.rise() - origin);
    }
    buffer.setVertices(corners, {Attribute::Position});
    buffer.setIndices(indices);
    return buffer.indexed(GL_TRIANGLES, 0, static_cast<std::size_t>(end - indices.data()));
}

GpuBuffer uploadSheet(Plane plane, Vec3 topLeft, Vec3 bottomRight, const Rect& part) {
    std::vector<SurfaceVertex> vertices;
    for (const bool right : {false, true}) {
        for (const bool bottom : {false, true}) {
            const Vec3 row = bottom ? bottomRight : topLeft;
            vertices.push_back(
                {Vec3(right ? bottomRight.x : topLeft.x, row.y, row.z), normalOf(plane),
                 Vec2(right ? part.max.x : part.min.x, 1 - (bottom ? part.max.y : part.min.y))});
        }
    }
    return upload(vertices, {Attribute::Position, Attribute::Normal, Attribute::Uv});
}

}  // namespace ropewalk
