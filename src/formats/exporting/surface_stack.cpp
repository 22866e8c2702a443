#include "formats/exporting/surface_stack.h"

#include "scene/points/points.h"

namespace ropewalk {
namespace {

/// Lengths below this, in metres, are rounding errors.
constexpr double tolerance = 1e-9;
/// It bounds the time for a heap of objects, which has more neighbours than there are steps anyway.
constexpr int mostNeighbours = 64;

/// The box around the triangles of a mesh that are parallel to a plane.
Bounds boxOfParallelFaces(const Mesh& mesh, Plane plane) {
    Bounds faces;
    for (const Triangle& triangle : mesh.triangles) {
        Bounds box;
        for (const VertexId corner : triangle) box.add(mesh.vertices[corner].position);
        if (offsetIn(plane, box.size()) < tolerance) faces.add(box);
    }
    return faces;
}

}  // namespace

/// A rope counts if it is a ribbon or a wall with a flat part, such as a road before it becomes a ramp.
std::optional<SurfaceStack::Surface> SurfaceStack::surfaceOf(const EvaluatedObject& item) {
    if (const std::optional<Area> area = item.area())
        return Surface{item.bounds(), area->plane, area->rise() > 0};
    if (item.sweep()->stroke.profile == Profile::Tube) return {};
    for (const Plane plane : {Plane::XZ, Plane::XY}) {
        const Bounds box = boxOfParallelFaces(item.sweep()->mesh, plane);
        if (!box.empty()) return Surface{box, plane};
    }
    return {};
}

SurfaceStack::SurfaceStack(std::span<const ObjectPtr> objects) : surfaces_(objects.size()) {
    // The control points are near enough to the meshes to shape the tree.
    std::vector<Bounds> boxes;
    boxes.reserve(objects.size());
    for (const ObjectPtr& object : objects) boxes.push_back(pointBounds(object->shape));
    tree_ = BoxTree<Vec3>(boxes);
    for (std::size_t i = 0; i < objects.size(); ++i) tree_.move(i, {});
}

/// Boxes that only touch do not count, so that tiles side by side and a crate on a floor stay where they are.
bool SurfaceStack::mayShareAPlane(const Surface& a, const Surface& b) {
    if (a.prism && !b.prism) return mayShareAPlane(b, a);
    const Vec3 common = glm::min(a.box.max, b.box.max) - glm::max(a.box.min, b.box.min);
    const Vec2 across = toPlane(a.plane, common);
    if (std::min(across.x, across.y) <= tolerance) return false;
    if (!b.prism) return a.plane == b.plane;
    if (a.prism) return common.y > tolerance;
    // A flat mesh shows on a prism's top, and an upright one on either of its ends along Z.
    const auto reaches = [&](Vec3 corner) {
        return offsetIn(a.plane, corner - a.box.min) > -tolerance &&
               offsetIn(a.plane, a.box.max - corner) > -tolerance;
    };
    return reaches(b.box.max) || (a.plane == Plane::XY && reaches(b.box.min));
}

Vec3 SurfaceStack::shiftFor(std::size_t index, const EvaluatedObject& item) {
    const std::optional<Surface> found = surfaceOf(item);
    if (!found) return Vec3(0);
    Surface& surface = surfaces_[index] = *found;
    const Bounds reach = surface.box.grown(tolerance);
    // Bit n is set if a neighbour was moved by n steps.
    unsigned taken = 0;
    int neighbours = 0;
    tree_.search([&](const Bounds& box) { return neighbours < mostNeighbours && box.overlaps(reach); },
                 [&](std::size_t other) {
                     ++neighbours;
                     if (mayShareAPlane(surface, surfaces_[other]))
                         taken |= 1U << static_cast<unsigned>(surfaces_[other].steps);
                 });
    tree_.move(index, surface.box);
    // Above all its neighbours if there is room, and otherwise in the lowest gap between them.
    surface.steps = static_cast<int>(std::bit_width(taken));
    if (surface.steps > mostSteps) surface.steps = std::min(std::countr_one(taken), mostSteps);
    // A prism moves sideways too, in a direction that no wall is likely to have, to part its sides.
    return (surface.prism ? Vec3(-0.37, -1, -0.91) : normalOf(surface.plane)) * (step * surface.steps);
}

}  // namespace ropewalk
