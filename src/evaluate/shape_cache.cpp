#include "evaluate/shape_cache.h"

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "scene/points.h"

namespace ropewalk {

RopeGeometry buildRope(const Rope& rope) {
    CentreLine line = traceCentreLine(rope.path, rope.stroke.width);
    Sweep swept = sweep(line, rope.stroke);
    Bounds bounds = swept.mesh.bounds();
    if (bounds.empty()) {
        for (const Station& station : line.stations) bounds.add(station.position);
    }
    const double length = line.length();
    return {std::move(line), std::move(swept.mesh), std::move(swept.pinches), bounds, length};
}

const RopeGeometry& ShapeCache::rope(const ObjectPtr& object) {
    return ropes_.get(object, [&] { return buildRope(std::get<Rope>(object->shape)); });
}

const std::shared_ptr<const ContainmentIndex>& ShapeCache::index(const ObjectPtr& object) {
    return indexes_.get(object, [&] {
        return std::make_shared<const ContainmentIndex>(std::get<Polygon>(object->shape).outline.vertices);
    });
}

const EdgeTree& ShapeCache::edges(const ObjectPtr& object) {
    return edges_.get(object, [&] { return EdgeTree(std::get<Polygon>(object->shape).outline.vertices); });
}

const Bounds& ShapeCache::pointBounds(const ObjectPtr& object) {
    return bounds_.get(object, [&] { return ropewalk::pointBounds(object->shape); });
}

Bounds ShapeCache::bounds(const ObjectPtr& object) {
    Bounds box = pointBounds(object);
    if (object->as<Rope>() != nullptr) box.add(rope(object).bounds);
    if (isPrism(*object)) box.max.y += object->as<Polygon>()->height;
    return box;
}

Containment ShapeCache::locate(const ObjectPtr& object, Vec3 point) {
    constexpr int scansToAnIndex = 40;
    const Polygon& polygon = std::get<Polygon>(object->shape);
    const Vec2 flat = toPlane(polygon.plane, point);
    if (const auto* built = indexes_.find(object)) return (*built)->locate(flat);
    if (!endlessAlong(polygon.plane, pointBounds(object)).contains(point)) return Containment::Outside;
    if (++scans_.get(object, [] { return 0; }) < scansToAnIndex)
        return locateByScan(polygon.outline.vertices, flat);
    return index(object)->locate(flat);
}

const SpatialIndex& ShapeCache::extentsOf(const Scene& scene) {
    extents_.follow(scene.objects, [&](const ObjectPtr& object) {
        if (object->as<Picture>() != nullptr) return Bounds{Vec3(-1e100), Vec3(1e100)};
        Bounds box = bounds(object);
        if (object->as<Rope>() != nullptr) box.add(Vec3(box.min.x, 0, box.min.z));
        return box;
    });
    return extents_;
}

const SpatialIndex& ShapeCache::polygons(const Scene& scene) {
    columns_.follow(scene.objects, [&](const ObjectPtr& object) {
        const auto* polygon = object->as<Polygon>();
        return polygon == nullptr ? Bounds() : endlessAlong(polygon->plane, bounds(object));
    });
    return columns_;
}

const SpatialIndex& ShapeCache::solids(const Scene& scene) {
    solids_.follow(scene.objects, [&](const ObjectPtr& object) {
        if (!isSolid(*object)) return Bounds();
        return isPrism(*object) ? bounds(object) : endlessAlong(Plane::XY, bounds(object));
    });
    return solids_;
}

std::vector<ObjectPtr> ShapeCache::polygonsAcross(const Scene& scene, const Bounds& box) {
    return polygons(scene).find([&](const Bounds& other) { return other.overlaps(box); });
}

std::vector<Vec3> ShapeCache::silhouette(std::span<const ObjectPtr> objects) {
    std::vector<Vec3> points;
    for (const ObjectPtr& object : objects) {
        const double height = isPrism(*object) ? object->as<Polygon>()->height : 0;
        forEachPoint(object->shape, [&](std::size_t /*index*/, Vec3 point) {
            points.push_back(point);
            if (height > 0) points.push_back(point + unitY * height);
        });
        if (object->as<Rope>() == nullptr) continue;
        for (const Vertex& vertex : rope(object).mesh.vertices) points.push_back(vertex.position);
    }
    return points;
}

void ShapeCache::prune() {
    ropes_.prune();
    indexes_.prune();
    edges_.prune();
    bounds_.prune();
    scans_.prune();
}

}  // namespace ropewalk
