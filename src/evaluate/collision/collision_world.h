#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <glm/mat3x3.hpp>

#include "evaluate/shape_cache.h"
#include "geometry/box_tree.h"
#include "scene/scene.h"

namespace ropewalk {

/// Where a segment comes closest to something.
struct ClosestPoint {
    /// How far along the segment, from 0 to 1.
    double share;
    double distance;
    /// The unit vector from the thing towards the segment. It has no meaning at a distance of zero.
    Vec3 normal;
};

/// The rectangle that an edge of a solid's outline sweeps along its plane's normal.
class SolidSide {
public:
    SolidSide(const Polygon& polygon, Vec2 from, Vec2 to);

    ClosestPoint closestTo(Vec3 a, Vec3 b) const { return closestTo(a, b, extent_); }
    /// Calls `visit(closestTo)` for its edges, but for the one that the next side starts with.
    template <class Visit>
    void closestOnEdges(Vec3 a, Vec3 b, const Visit& visit) const {
        visit(closestTo(a, b, {extent_.min, {0, extent_.max.y}}));
        if (!capped_) return;
        visit(closestTo(a, b, {extent_.min, {extent_.max.x, extent_.min.y}}));
        visit(closestTo(a, b, {{0, extent_.max.y}, extent_.max}));
    }

private:
    ClosestPoint closestTo(Vec3 a, Vec3 b, const Rect& part) const;

    Vec3 origin_;
    /// Along the edge, along the plane's normal, and out of the rectangle.
    glm::dmat3 axes_;
    Rect extent_;
    bool capped_;
};

/// What ropes collide with: a scene's solid polygons, and the ground. Immutable.
class CollisionWorld {
public:
    CollisionWorld(const Scene& scene, ShapeCache& shapes);

    bool hasGround() const { return ground_; }
    bool hasSolids() const { return !solids_.empty(); }

    /// Whether a point is under the ground, or in a solid or on it.
    bool isInside(Vec3 point) const;
    /// Whether a segment touches nothing.
    bool isClear(Vec3 a, Vec3 b) const;
    /// The distance to the nearest surface from a point that is not buried, or `most` if that is less.
    double clearance(Vec3 point, double most) const;

    template <class Visit>
    void forEachSideNear(const Bounds& box, const Visit& visit) const {
        sideTree_.overlapping(box, [&](std::size_t side) { visit(sides_[side]); });
    }
    /// Calls `visit(distance, normal)` for the level surfaces straight above and below a point: the ground,
    /// and the tops and bottoms of prisms within `reach`.
    void forEachLevelNear(Vec3 point, double reach, const std::function<void(double, Vec3)>& visit) const;
    /// The share of a step that a point can take before it is within `skin` of a level surface.
    double freeFraction(Vec3 point, Vec3 step, double skin) const;

private:
    struct Solid {
        Plane plane;
        Bounds box;
        std::shared_ptr<const ContainmentIndex> index;

        bool covers(Vec3 point) const { return index->locate(toPlane(plane, point)) != Containment::Outside; }
    };

    bool ground_;
    std::vector<Solid> solids_;
    std::vector<SolidSide> sides_;
    BoxTree<Vec3> solidTree_;
    BoxTree<Vec3> sideTree_;
};

}  // namespace ropewalk
