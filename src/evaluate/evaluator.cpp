#include "evaluate/evaluator.h"

#include <algorithm>
#include <memory>
#include <string_view>
#include <utility>

#include "geometry/regions/convex_pieces.h"

namespace ropewalk {

const Fill& Evaluator::fill(const ObjectPtr& object, const Progress& progress) {
    return *fills_.get(object, [&] {
        const Rings& rings = std::get<Polygon>(object->shape).outline.vertices;
        const std::size_t allowed =
            std::max(limits::crossings - std::min(*cuts_, limits::crossings), vertexCount(rings));
        auto made = std::make_unique<Fill>(fillRings(rings, FillRule::EvenOdd, progress, allowed));
        *cuts_ += made->cuts;
        return std::shared_ptr<const Fill>(made.release(), [cuts = cuts_](const Fill* dropped) {
            *cuts -= dropped->cuts;
            delete dropped;
        });
    });
}

const Rings& Evaluator::pieces(const ObjectPtr& object) {
    return pieces_.get(object, [&] { return convexPieces(fill(object)); });
}

Bounds Evaluator::bounds(const ObjectPtr& object, const Settings& settings) {
    const auto* picture = object->as<Picture>();
    return picture == nullptr ? shapes.bounds(object)
                              : pictureBounds(*picture, images.size(picture->path), settings.pixelsPerMetre);
}

void Evaluator::budgetImages(const ObjectList& objects) {
    const ObjectList before = std::exchange(budgeted_, objects);
    const auto imageAt = [](const ObjectList& list, std::size_t index) {
        return index < list.size() ? traitsOf(list[index]->shape).image : std::string_view();
    };
    const auto sameImage = [&](std::size_t index) {
        return imageAt(before, index) == imageAt(objects, index);
    };
    if (!std::ranges::all_of(objects.differences(before), sameImage))
        images.keepOnly(imagesOf(objects.all()));
}

void Evaluator::measure(const Scene& scene, const Progress& progress) {
    budgetImages(scene.objects);
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        progress.reach(index, scene.objects.size());
        bounds(scene.objects[index], scene.settings);
    }
}

void Evaluator::prune() {
    shapes.prune();
    fills_.prune();
    pieces_.prune();
}

Mesh polygonMesh(const Polygon& polygon, const Fill& fill) {
    MeshBuilder mesh(0);
    const Vec3 rise = unitY * (polygon.isPrism() ? polygon.height : 0);
    const auto addFace = [&](Vec3 shift, double facing) {
        VertexId last = 0;
        for (Vec2 point : fill.points) {
            const Vec2 pictured = flipForScreen(polygon.plane, point);
            last = mesh.add({polygon.toWorld(point) + shift,
                             normalOf(polygon.plane) * facing,
                             {pictured.x, 0 - pictured.y}});
        }
        const VertexId first = last + 1 - static_cast<VertexId>(fill.points.size());
        // Counter-clockwise in (x, z) faces down.
        const bool turned = (polygon.plane == Plane::XZ) == (facing > 0);
        for (const auto& [a, b, c] : fill.triangles)
            mesh.addTriangle(first + a, first + (turned ? c : b), first + (turned ? b : c));
    };
    addFace(rise, 1);
    if (!polygon.isPrism()) return mesh.finish();
    addFace(Vec3(0), -1);
    for (HalfEdge edge = 0; edge < fill.twins.size(); ++edge) {
        if (fill.twins[edge] != noTwin) continue;
        const Vec3 right = polygon.toWorld(fill.startPoint(edge));
        const Vec3 left = polygon.toWorld(fill.startPoint(nextInTriangle(edge)));
        const Vec3 normal = unitOr(glm::cross(right - left, unitY), unitX);
        const double length = glm::distance(left, right);
        const VertexId corner = mesh.add({left, normal, {0, 0}});
        mesh.add({right, normal, {length, 0}});
        mesh.add({right + rise, normal, {length, rise.y}});
        mesh.add({left + rise, normal, {0, rise.y}});
        mesh.addTriangle(corner, corner + 1, corner + 2);
        mesh.addTriangle(corner, corner + 2, corner + 3);
    }
    return mesh.finish();
}

}  // namespace ropewalk
