#pragma once

#include <functional>

#include "evaluate/results.h"
#include "geometry/ballistics/ball_sweep.h"
#include "geometry/containment/lazy_ring_queries.h"
#include "geometry/ray.h"
#include "geometry/surfaces/triangle_soup.h"
#include "scene/object.h"

namespace ropewalk {

/// The points start + step·t, for t from 0 to 1.
struct Segment {
    Vec3 start;
    Vec3 step;

    Vec3 at(double t) const { return start + step * t; }
    /// A lower bound on the t at which it is in the box, or `unreachable`.
    double entryInto(const Bounds& box) const {
        const double margin = 100 * contactTolerance * glm::length(step) + 1e-14 * largestCoordinate(start);
        return Ballistic{start, step}.entryInto(box.grown(margin), 0, 1);
    }
};

/// Where a ray meets a surface.
struct SurfaceHit {
    ObjectPtr object;
    /// Along the ray. It may be negative in a flat view.
    double distance;
    Vec3 position;
    /// On the side that the ray comes from.
    Vec3 normal;
    /// The corners of the face, in order. For the top or bottom of a prism, only those of the nearest edge.
    std::vector<Vec3> corners;
};

/// The shape that one object has for clicks and collision. Immutable.
class Collider {
public:
    Collider(ObjectPtr object, const Bounds& bounds, bool solid)
        : object_(std::move(object)), bounds_(bounds), solid_(solid) {}
    Collider(const Collider&) = delete;
    Collider& operator=(const Collider&) = delete;
    virtual ~Collider() = default;

    const ObjectPtr& object() const { return object_; }
    const Bounds& bounds() const { return bounds_; }
    /// If not, only clicks meet it.
    bool isSolid() const { return solid_; }
    /// Its triangles, or null for an `AreaCollider`.
    virtual const TriangleSoup* soup() const { return nullptr; }

    /// The first hit that is no further than `limit`.
    virtual std::optional<SurfaceHit> castRay(const Ray& ray, double limit) const = 0;
    /// Calls `visit(t)`, in no order, for each t at which the segment is on its surface.
    virtual void forEachCrossing(const Segment& segment, const std::function<void(double)>& visit) const = 0;
    /// The ball's first contact with it, up to this time.
    virtual std::optional<Touch> firstTouch(const BallSweep& ball, double until) const = 0;
    /// Where a segment comes closest to its surface, if that is less than `limit` away. A face counts only if
    /// its closest point is within the region.
    virtual std::optional<ClosestPoint> closestTo(Vec3 a, Vec3 b, double limit,
                                                  const ConvexRegion& within) const = 0;
    /// Whether a ball meets only its top, and only from above.
    virtual bool isOneWay() const { return false; }
    /// Calls `visit(height, normal)` for the surfaces straight above and below a point that can be lain on.
    virtual void forEachTop(Vec3 point, const std::function<void(double, Vec3)>& visit) const = 0;
    /// Visits the edges of those surfaces that reach into a region, and maybe others.
    virtual void forEachTopEdge(const ConvexRegion& region,
                                const std::function<void(Vec3, Vec3)>& visit) const = 0;
    /// Visits the triangles that reach into a box, and maybe others. A prism gives only its sides.
    virtual void forEachFace(const Bounds& box, const std::function<void(const Face&)>& visit) const = 0;
    /// The distance from a point inside it to its surface, and 0 for any other point. The bottom of a prism
    /// that stands on the ground is no surface, because nothing can pass along it.
    virtual double depthOf(Vec3 point, bool ground) const = 0;

private:
    ObjectPtr object_;
    Bounds bounds_;
    bool solid_;
};

}  // namespace ropewalk
