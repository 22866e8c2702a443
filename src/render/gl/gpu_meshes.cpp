#include "render/gl/gpu_meshes.h"

namespace ropewalk {

void writeSurface(MeshPool& pool, const SweptLine& rope, Color color, std::optional<double> dimmedFrom) {
    const GLuint first = pool.vertexCount();
    for (const Vertex& vertex : rope.mesh.vertices)
        pool.addVertex(vertex, color, dimmedFrom ? vertex.uv.y / rope.stroke.uvScale.y - *dimmedFrom : 0);
    for (const auto& [a, b, c] : rope.mesh.triangles) pool.addIndices({first + a, first + b, first + c});
}

void writeCentreLine(MeshPool& pool, const CentreLine& line, Color color) {
    const GLuint first = pool.vertexCount();
    for (const Station& station : line.stations) pool.addVertex({station.position}, color);
    for (GLuint i = 0; i < line.segmentCount(); ++i)
        pool.addIndices({first + i, first + static_cast<GLuint>(line.next(i))});
}

void writeWireframe(MeshPool& pool, const Mesh& mesh) {
    std::vector<std::pair<VertexId, VertexId>> edges;
    for (const Triangle& triangle : mesh.triangles) {
        for (std::size_t i = 0; i < 3; ++i)
            edges.emplace_back(std::minmax(triangle[i], triangle[(i + 1) % 3]));
    }
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    const GLuint first = pool.vertexCount();
    for (const Vertex& vertex : mesh.vertices) pool.addVertex(vertex, {});
    for (const auto& [a, b] : edges) pool.addIndices({first + a, first + b});
}

void writeNormals(MeshPool& pool, const Mesh& mesh, double length) {
    for (const Vertex& vertex : mesh.vertices)
        pool.addIndices(
            {pool.addVertex(vertex, {}), pool.addVertex({vertex.position + vertex.normal * length}, {})});
}

void writeWalls(MeshPool& pool, const Area& area, Color color) {
    const Vec3 rise = unitY * area.rise();
    forEachEdge(*area.rings, [&](Vec2 from, Vec2 to) {
        const Vec3 left = area.toWorld(from);
        const Vec3 right = area.toWorld(to);
        const Vec3 normal = unitOr(glm::cross(right - left, unitY), unitX);
        const GLuint first = pool.vertexCount();
        for (const Vec3 corner : {left, right, right + rise, left + rise})
            pool.addVertex({corner, normal}, color);
        pool.addIndices({first, first + 1, first + 2, first, first + 2, first + 3});
    });
}

void writeLid(MeshPool& pool, const Fill& fill, double height, Color color) {
    const GLuint first = pool.vertexCount();
    for (const Vec2 point : fill.points) pool.addVertex({fromPlane(Plane::XZ, point, height), unitY}, color);
    // Counter-clockwise in (x, z) faces down.
    for (const auto& [a, b, c] : fill.triangles) pool.addIndices({first + a, first + c, first + b});
}

void writeLidCover(MeshPool& pool, const Rings& rings, double height, Color color) {
    for (const Ring& ring : rings) {
        std::vector<GLuint> indices(3 * ring.size());
        const GLuint* end = writeCover(indices.data(), pool.vertexCount(), static_cast<GLuint>(ring.size()));
        for (const GLuint* at = indices.data(); at != end; at += 3) pool.addIndices({at[0], at[1], at[2]});
        for (const Vec2 point : ring) pool.addVertex({fromPlane(Plane::XZ, point, height), unitY}, color);
    }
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

GpuBuffer uploadSheet(Plane plane, Vec3 topLeft, Vec3 bottomRight, const Rect& part) {
    struct Corner {
        glm::vec3 position;
        glm::vec3 normal;
        glm::vec2 uv;
    };
    std::vector<Corner> vertices;
    for (const bool right : {false, true}) {
        for (const bool bottom : {false, true}) {
            const Vec3 row = bottom ? bottomRight : topLeft;
            vertices.push_back(
                {Vec3(right ? bottomRight.x : topLeft.x, row.y, row.z), normalOf(plane),
                 Vec2(right ? part.max.x : part.min.x, 1 - (bottom ? part.max.y : part.min.y))});
        }
    }
    GpuBuffer buffer;
    buffer.setVertices(vertices, {Attribute::Position, Attribute::Normal, Attribute::Uv});
    return buffer;
}

}  // namespace ropewalk
