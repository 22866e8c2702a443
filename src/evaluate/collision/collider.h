#pragma once

#include <functional>

#include <glm/mat3x3.hpp>

#include "evaluate/results.h"
#include "geometry/containment/lazy_ring_queries.h"
#include "geometry/ray.h"
#include "scene/object.h"

namespace ropewalk {

/// As a fraction of a curve's length. Rounding must not let a curve slip between edges or miss at its end.
inline constexpr double contactTolerance = 1e-9;

/// The curve start + velocity·t + (0, bend·t², 0) for t from 0 to `end`: an arc, or without bend a segment.
struct Trajectory {
    Vec3 start;
    Vec3 velocity;
    double bend;
    double end;

    Vec3 at(double t) const { return start + velocity * t + unitY * (bend * t * t); }

    /// A lower bound on the t at which it is in the box, or `unreachable`.
    double entryInto(const Bounds& tight) const;
};

/// Where a segment comes closest to a surface.
struct ClosestPoint {
    /// How far along the segment, from 0 to 1.
    double share;
    double distance;
    /// The unit vector from the surface towards the segment. Meaningless at a distance of zero.
    Vec3 normal;
};

/// The rectangle that an edge of a solid's outline sweeps along its plane's normal.
class SolidSide {
public:
    SolidSide(const Area& area, Vec2 from, Vec2 to);

    ClosestPoint closestTo(Vec3 a, Vec3 b) const { return closestTo(a, b, extent_); }
    /// Calls `visit(ClosestPoint)` for each of its edges, except the one that the next side starts with.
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

/// The shape that one solid object has for collision: its area, extruded along the plane's normal. Immutable.
class Collider {
public:
    /// `drawn` is the object's bounding box.
    Collider(ObjectPtr object, Area area, const Bounds& drawn, std::shared_ptr<const LazyRingQueries> index)
        : object_(std::move(object)),
          area_(std::move(area)),
          bounds_(extruded(drawn)),
          index_(std::move(index)) {}

    const ObjectPtr& object() const { return object_; }
    const Bounds& bounds() const { return bounds_; }
    /// Whether it has a horizontal top and bottom.
    bool isPrism() const { return area_.isPrism(); }
    /// Whether a point is within its outline or on it, at any height.
    bool covers(Vec3 point) const { return locate(point) != Containment::Outside; }
    /// Whether its outline is in this plane and at most `margin` from a region, at any offset.
    bool isNear(Plane plane, const LazyRingQueries& region, double margin) const {
        return area_.plane == plane && index_->comesWithin(margin, region);
    }

    /// The height of its top, if the ray passes through that.
    std::optional<double> topUnder(const Ray& ray) const;
    /// Calls `visit(t)`, in no order, for each t up to `limit` on its surface. `visit` may lower the limit.
    void forEachCrossing(const Trajectory& curve, const double& limit,
                         const std::function<void(double)>& visit) const;
    /// The distance from a point inside it to its surface, and 0 for any other point. The bottom of a prism
    /// that stands on the ground is no surface, because nothing can pass along it.
    double depthOf(Vec3 point, bool ground) const;
    /// Appends its sides, and their boxes.
    void addSides(std::vector<SolidSide>& sides, std::vector<Bounds>& boxes) const;

private:
    Containment locate(Vec3 point) const { return index_->locate(toPlane(area_.plane, point)); }
    /// The box of the solid over a part of its outline.
    Bounds extruded(Bounds outline) const;

    ObjectPtr object_;
    Area area_;
    Bounds bounds_;
    std::shared_ptr<const LazyRingQueries> index_;
};

}  // namespace ropewalk
