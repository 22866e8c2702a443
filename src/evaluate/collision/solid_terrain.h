#pragma once

#include "evaluate/collision/collision_world.h"
#include "geometry/drape/drape.h"

namespace ropewalk {

/// The solids of a world as something to drape a rope on. The scene's ground is not among them.
class SolidTerrain final : public Terrain {
public:
    /// It knows only the solids that reach into `region`.
    SolidTerrain(const CollisionWorld& world, const Bounds& region);

    Sample nearestTo(Vec3 point) const override;
    void forEachEdge(const ConvexRegion& region, const std::function<void(Vec3, Vec3)>& visit) const override;

private:
    std::vector<const Collider*> solids_;
    /// Of their boxes as seen from above.
    BoxTree<Vec3> tree_;
};

}  // namespace ropewalk
