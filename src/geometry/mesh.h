#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <glm/vec4.hpp>

#include "geometry/bounds.h"

namespace ropewalk {

struct Vertex {
    Vec3 position;
    Vec3 normal;  ///< of length 1
    Vec2 uv;      ///< v runs up the texture
};

using VertexId = std::uint32_t;
/// Counter-clockwise, seen from the front.
using Triangle = std::array<VertexId, 3>;

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;

    Bounds bounds() const;
    double area() const;
};

/// A mesh, or a part of one, that is held elsewhere.
struct MeshView {
    std::span<const Vertex> vertices;
    std::span<const Triangle> triangles;
};

inline MeshView viewOf(const Mesh& mesh) {
    return {mesh.vertices, mesh.triangles};
}

/// Gives every triangle a back, with vertices of its own and opposite normals.
void addBackFaces(Mesh& mesh);
/// The mesh as it was before `addBackFaces`.
MeshView withoutBackFaces(const Mesh& mesh);

/// For a normal map: at each vertex, the unit vector across its normal along which u grows. Its w is 1 if v
/// grows along normal × tangent, and otherwise -1.
std::vector<glm::dvec4> tangentsOf(const MeshView& mesh);

/// Builds a mesh with no triangle without area, no normal against its winding, and no unused vertex.
class MeshBuilder {
public:
    /// A triangle thinner than `resolution` metres has no area.
    explicit MeshBuilder(double resolution) : resolution_(resolution) {}

    VertexId add(const Vertex& vertex) {
        mesh_.vertices.push_back(vertex);
        return static_cast<VertexId>(mesh_.vertices.size() - 1);
    }
    const Vertex& vertex(VertexId id) const { return mesh_.vertices[id]; }
    void reserve(std::size_t vertices, std::size_t triangles);

    /// Where the surface folds so sharply that a vertex's normal does not suit this triangle, the triangle
    /// gets its own copy of the vertex.
    void addTriangle(VertexId a, VertexId b, VertexId c);
    /// Skips those checks, for a triangle that is known to have area and suitable normals.
    void addSoundTriangle(VertexId a, VertexId b, VertexId c) { mesh_.triangles.emplace_back() = {a, b, c}; }
    Mesh finish();

private:
    Mesh mesh_;
    double resolution_;
};

}  // namespace ropewalk
