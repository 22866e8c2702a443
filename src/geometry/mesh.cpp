#include "geometry/mesh.h"

namespace ropewalk {

Bounds Mesh::bounds() const {
    Bounds box;
    for (const Vertex& vertex : vertices) box.add(vertex.position);
    return box;
}

double Mesh::area() const {
    double twice = 0;
    for (const auto& [a, b, c] : triangles) {
        const Vec3 origin = vertices[a].position;
        twice += glm::length(glm::cross(vertices[b].position - origin, vertices[c].position - origin));
    }
    return twice / 2;
}

void addBackFaces(Mesh& mesh) {
    const auto shift = static_cast<VertexId>(mesh.vertices.size());
    const std::size_t fronts = mesh.triangles.size();
    mesh.vertices.reserve(2 * mesh.vertices.size());
    mesh.triangles.reserve(2 * fronts);
    for (VertexId i = 0; i < shift; ++i) {
        const Vertex front = mesh.vertices[i];
        mesh.vertices.push_back({front.position, Vec3(0) - front.normal, front.uv});
    }
    for (std::size_t i = 0; i < fronts; ++i) {
        const auto [a, b, c] = mesh.triangles[i];
        mesh.triangles.push_back({a + shift, c + shift, b + shift});
    }
}

MeshView withoutBackFaces(const Mesh& mesh) {
    return {std::span(mesh.vertices).first(mesh.vertices.size() / 2),
            std::span(mesh.triangles).first(mesh.triangles.size() / 2)};
}

std::vector<glm::dvec4> tangentsOf(const MeshView& mesh) {
    // The sums, over each vertex's triangles, of the directions in which u and v grow.
    std::vector<std::pair<Vec3, Vec3>> sums(mesh.vertices.size(), {Vec3(0), Vec3(0)});
    for (const Triangle& triangle : mesh.triangles) {
        const Vertex& a = mesh.vertices[triangle[0]];
        const Vertex& b = mesh.vertices[triangle[1]];
        const Vertex& c = mesh.vertices[triangle[2]];
        const Vec3 first = b.position - a.position;
        const Vec3 second = c.position - a.position;
        const Vec2 firstUv = b.uv - a.uv;
        const Vec2 secondUv = c.uv - a.uv;
        const double weight = glm::sign(cross(firstUv, secondUv)) * glm::length(glm::cross(first, second));
        for (VertexId id : triangle) {
            sums[id].first += unitOr(first * secondUv.y - second * firstUv.y, Vec3(0)) * weight;
            sums[id].second += unitOr(second * firstUv.x - first * secondUv.x, Vec3(0)) * weight;
        }
    }
    std::vector<glm::dvec4> tangents;
    tangents.reserve(sums.size());
    for (std::size_t i = 0; i < sums.size(); ++i) {
        const Vec3 normal = mesh.vertices[i].normal;
        // Where the texture does not change, any direction across the normal will do.
        const Vec3 any = glm::normalize(glm::cross(normal, std::abs(normal.y) < 0.9 ? unitY : unitZ));
        const Vec3 tangent = unitOr(glm::cross(glm::cross(normal, sums[i].first), normal), any);
        tangents.emplace_back(tangent, glm::dot(glm::cross(normal, tangent), sums[i].second) < 0 ? -1 : 1);
    }
    return tangents;
}

void MeshBuilder::reserve(std::size_t vertices, std::size_t triangles) {
    mesh_.vertices.reserve(vertices);
    mesh_.triangles.reserve(triangles);
}

void MeshBuilder::addTriangle(VertexId a, VertexId b, VertexId c) {
    const Vec3 first = vertex(b).position - vertex(a).position;
    const Vec3 second = vertex(c).position - vertex(a).position;
    const Vec3 face = glm::cross(first, second);
    const double squaredFace = glm::dot(face, face);
    const double squaredSide = std::max(glm::dot(first, first), glm::dot(second, second));
    if (!(squaredFace > resolution_ * resolution_ * squaredSide)) return;

    constexpr double leastAgreement = 0.05;
    Triangle triangle{a, b, c};
    for (VertexId& id : triangle) {
        const double agreement = glm::dot(vertex(id).normal, face);
        if (agreement * std::abs(agreement) >= leastAgreement * leastAgreement * squaredFace) continue;
        id = add({vertex(id).position, face / std::sqrt(squaredFace), vertex(id).uv});
    }
    mesh_.triangles.push_back(triangle);
}

Mesh MeshBuilder::finish() {
    std::vector<VertexId> renumbered(mesh_.vertices.size(), 0);
    for (const Triangle& triangle : mesh_.triangles) {
        for (VertexId id : triangle) renumbered[id] = 1;
    }
    if (std::ranges::find(renumbered, 0U) != renumbered.end()) {
        VertexId kept = 0;
        for (std::size_t id = 0; id < renumbered.size(); ++id) {
            if (renumbered[id] == 0) continue;
            mesh_.vertices[kept] = mesh_.vertices[id];
            renumbered[id] = kept++;
        }
        mesh_.vertices.resize(kept);
        for (Triangle& triangle : mesh_.triangles) {
            for (VertexId& id : triangle) id = renumbered[id];
        }
    }
    return std::move(mesh_);
}

}  // namespace ropewalk
