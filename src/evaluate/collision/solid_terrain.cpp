#include "evaluate/collision/solid_terrain.h"

namespace ropewalk {

SolidTerrain::SolidTerrain(const CollisionWorld& world, const Bounds& region) {
    std::vector<Bounds> boxes;
    world.forEachColliderIn(region, [&](const Collider& solid) {
        if (solid.isSolid()) solids_.push_back(&solid);
    });
    // The result must not depend on the order in which the scene was edited.
    std::ranges::sort(solids_, {}, [](const Collider* solid) { return solid->object()->id; });
    boxes.reserve(solids_.size());
    for (const Collider* solid : solids_) boxes.push_back(endlessAlong(Plane::XZ, solid->bounds()));
    tree_ = BoxTree<Vec3>(boxes);
}

Terrain::Sample SolidTerrain::nearestTo(Vec3 point) const {
    Sample nearest{point.y};
    const auto offer = [&](double height, Vec3 normal) {
        // Of two surfaces that are equally near, the upper one wins.
        const auto rank = [&](double y) { return std::pair(std::abs(y - point.y), -y); };
        if (nearest.layers++ == 0 || rank(height) < rank(nearest.height))
            nearest = {height, normal, nearest.layers};
    };
    tree_.overlapping({point, point},
                      [&](std::size_t solid) { solids_[solid]->forEachTop(point, std::cref(offer)); });
    return nearest;
}

void SolidTerrain::forEachEdge(const ConvexRegion& region,
                               const std::function<void(Vec3, Vec3)>& visit) const {
    tree_.search([&](const Bounds& box) { return region.mayMeet(box); },
                 [&](std::size_t solid) { solids_[solid]->forEachTopEdge(region, visit); });
}

}  // namespace ropewalk
