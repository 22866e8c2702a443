#include "evaluate/area_mesh.h"

namespace ropewalk {

Mesh areaMesh(const Area& area, const Fill& fill) {
    MeshBuilder mesh(0);
    const std::size_t faces = area.rise() > 0 ? 2 : 1;
    const auto walls = area.rise() > 0 ? static_cast<std::size_t>(std::ranges::count(fill.twins, noTwin)) : 0;
    mesh.reserve(faces * fill.points.size() + 4 * walls, faces * fill.triangles.size() + 2 * walls);
    const Vec3 rise = unitY * area.rise();
    const auto addFace = [&](Vec3 shift, double facing) {
        VertexId last = 0;
        for (Vec2 point : fill.points) {
            const Vec2 pictured = flipForScreen(area.plane, point);
            last = mesh.add(
                {area.toWorld(point) + shift, normalOf(area.plane) * facing, {pictured.x, 0 - pictured.y}});
        }
        const VertexId first = last + 1 - static_cast<VertexId>(fill.points.size());
        // Counter-clockwise in (x, z) faces down.
        const bool turned = (area.plane == Plane::XZ) == (facing > 0);
        for (const auto& [a, b, c] : fill.triangles)
            mesh.addTriangle(first + a, first + (turned ? c : b), first + (turned ? b : c));
    };
    addFace(rise, 1);
    if (area.rise() == 0) return mesh.finish();
    addFace(Vec3(0), -1);
    fill.forEachBoundaryEdge([&](VertexId from, VertexId to) {
        const Vec3 right = area.toWorld(fill.points[from]);
        const Vec3 left = area.toWorld(fill.points[to]);
        const Vec3 normal = unitOr(glm::cross(right - left, unitY), unitX);
        const double length = glm::distance(left, right);
        const VertexId corner = mesh.add({left, normal, {0, 0}});
        mesh.add({right, normal, {length, 0}});
        mesh.add({right + rise, normal, {length, rise.y}});
        mesh.add({left + rise, normal, {0, rise.y}});
        mesh.addTriangle(corner, corner + 1, corner + 2);
        mesh.addTriangle(corner, corner + 2, corner + 3);
    });
    return mesh.finish();
}

}  // namespace ropewalk
