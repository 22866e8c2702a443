#include "regions/derived.h"

namespace ropewalk {

const Fill& Derived::fill(const ObjectPtr& object) {
    return fills_.get(object, [&] { return fillRings(std::get<Polygon>(object->shape).rings); });
}

void Derived::prune() {
    shapes.prune();
    fills_.prune();
}

Mesh polygonMesh(const Polygon& polygon, const Fill& fill) {
    const bool ground = polygon.plane == Plane::XZ;
    MeshBuilder mesh(0);
    for (Vec2 point : fill.points) {
        mesh.add({polygon.place(point), normalOf(polygon.plane), {point.x, ground ? 0 - point.y : point.y}});
    }
    // Counter-clockwise in (x, z) faces down.
    for (const auto& [a, b, c] : fill.triangles)
        ground ? mesh.addTriangle(a, c, b) : mesh.addTriangle(a, b, c);
    return mesh.finish();
}

}  // namespace ropewalk
