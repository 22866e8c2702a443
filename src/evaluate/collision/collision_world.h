#pragma once

#include "evaluate/collision/collider.h"
#include "evaluate/spatial_index.h"
#include "scene/scene.h"

namespace ropewalk {

/// A scene's solids and its ground. Clicks, throws and ropes all ask this one. Any number of threads may
/// query it between updates, so a rope that runs in the background takes a copy.
class CollisionWorld {
public:
    /// `colliderOf` is called for each changed object, and gives null for one that is not solid.
    void update(const Scene& scene,
                const std::function<std::shared_ptr<const Collider>(const ObjectPtr&)>& colliderOf);
    /// It rises whenever a solid is added, changed or removed.
    std::size_t revision() const { return forgottenChanges_ + changes_.size(); }
    /// Whether a solid that reaches into the region, or did, may have changed since that revision.
    bool changedSince(std::size_t revision, const Bounds& region) const;

    std::size_t objectCount() const { return index_.objects().size(); }
    bool hasGround() const { return ground_; }
    bool hasSolids() const { return !nearness().solids.empty(); }

    // Rays and sweeps.

    /// The height of the highest top of a visible prism that the ray passes through.
    std::optional<double> highestTop(const Ray& ray) const;
    /// Solved on the true curve. Contact at the arc's start does not count, and contact at its end does.
    std::optional<ArcHit> firstHit(const Parabola& arc) const;
    /// Calls `visit(index, collider)` for each solid that the curve may meet with t up to `limit`, roughly
    /// the earliest first. The index is the solid's in the scene. `visit` may lower the limit.
    template <class Visit>
    void forEachSolidAlong(const Trajectory& curve, const double& limit, const Visit& visit) const {
        index_.searchNearest([&](const Bounds& box) { return curve.entryInto(box); }, limit,
                             [&](std::size_t index) { visit(index, *colliders_[index]); });
    }

    // Nearness.

    /// Whether a point is under the ground, or in a solid or on it.
    bool isInside(Vec3 point) const;
    /// Whether a segment touches nothing.
    bool isClear(Vec3 a, Vec3 b) const;
    /// The distance to the nearest surface from a point that is not buried, or `most` if that is less.
    double clearance(Vec3 point, double most) const;
    /// Any solid of this plane that `counts`, and whose outline is at most `margin` from a region. Null if
    /// there is none.
    const Collider* solidNear(Plane plane, const LazyRingQueries& region, double margin,
                              const std::function<bool(const Collider&)>& counts) const;

    template <class Visit>
    void forEachSideNear(const Bounds& box, const Visit& visit) const {
        const NearnessTrees& trees = nearness();
        trees.sideTree.overlapping(box, [&](std::size_t side) { visit(trees.sides[side]); });
    }
    /// Calls `visit(distance, normal)` for the level surfaces straight above and below a point: the ground,
    /// and the tops and bottoms of prisms within `reach`.
    void forEachLevelNear(Vec3 point, double reach, const std::function<void(double, Vec3)>& visit) const;
    /// The share of a step that a point can take before it is within `skin` of a level surface.
    double freeFraction(Vec3 point, Vec3 step, double skin) const;

private:
    /// Ropes ask millions of small questions, and need the answers in an order that no earlier edit has
    /// affected. So the first such question builds these trees afresh.
    struct NearnessTrees {
        std::once_flag built;
        std::vector<std::shared_ptr<const Collider>> solids;
        std::vector<SolidSide> sides;
        BoxTree<Vec3> solidTree;
        BoxTree<Vec3> sideTree;
    };

    const NearnessTrees& nearness() const;
    template <class Visit>
    void forEachSolidNear(const Bounds& box, const Visit& visit) const {
        const NearnessTrees& trees = nearness();
        trees.solidTree.overlapping(box, [&](std::size_t solid) { visit(*trees.solids[solid]); });
    }

    bool ground_ = false;
    SpatialIndex index_;
    /// One for each of the scene's objects, and null for those that are not solid.
    std::vector<std::shared_ptr<const Collider>> colliders_;
    std::shared_ptr<NearnessTrees> nearness_ = std::make_shared<NearnessTrees>();
    /// The old and new boxes of the solids that changed most recently.
    std::vector<Bounds> changes_;
    std::size_t forgottenChanges_ = 0;
};

}  // namespace ropewalk
