#include "formats/exporting/surface_stack.h"

#include "scene/points.h"

namespace ropewalk {
namespace {

/// Lengths below this, in metres, are rounding errors.
constexpr double tolerance = 1e-9;
/// It bounds the time for a heap of objects, which has more neighbours than there are steps anyway.
constexpr int mostNeighbours = 64;

/// The plane of a polygon, or of a rope's mesh if that is flat.
std::optional<Plane> planeOf(const EvaluatedObject& item) {
    if (const std::optional<Area> area = item.area()) return area->plane;
    for (const Plane plane : {Plane::XZ, Plane::XY}) {
        if (offsetIn(plane, item.bounds().size()) < tolerance) return plane;
    }
    return {};
}

}  // namespace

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
    const Vec3 common = glm::min(a.box.max, b.box.max) - glm::max(a.box.min, b.box.min);
    const Vec2 across = toPlane(a.plane, common);
    return a.plane == b.plane && std::min(across.x, across.y) > tolerance &&
           (offsetIn(a.plane, common) > tolerance ||
            std::abs(offsetIn(a.plane, a.box.max - b.box.max)) < tolerance);
}

Vec3 SurfaceStack::place(std::size_t index, const EvaluatedObject& item) {
    const std::optional<Plane> plane = planeOf(item);
    if (!plane) return Vec3(0);
    Surface& surface = surfaces_[index] = {item.bounds(), *plane};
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
    const bool prism = item.area() && item.area()->isPrism();
    return (prism ? Vec3(-0.37, -1, -0.91) : normalOf(*plane)) * (step * surface.steps);
}

}  // namespace ropewalk
