#include "evaluate/collision/collider.h"

#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// Calls `visit` for each root of a·x² + b·x + c.
template <class Visit>
void forEachRoot(double a, double b, double c, const Visit& visit) {
    const double discriminant = b * b - 4 * a * c;
    if (discriminant < -1e-14 * b * b) return;
    const double q = -(b + std::copysign(std::sqrt(std::max(0.0, discriminant)), b)) / 2;
    if (a != 0) visit(q / a);
    if (q != 0) visit(c / q);
}

}  // namespace

double Trajectory::entryInto(const Bounds& tight) const {
    const Bounds box =
        tight.grown(100 * contactTolerance * end * glm::length(velocity) + 1e-14 * largestCoordinate(start));
    double first = 0;
    double last = end;
    for (const int axis : {0, 2}) {
        if (velocity[axis] == 0) {
            if (start[axis] < box.min[axis] || start[axis] > box.max[axis]) return unreachable;
            continue;
        }
        const auto [enters, leaves] = std::minmax(
            {(box.min[axis] - start[axis]) / velocity[axis], (box.max[axis] - start[axis]) / velocity[axis]});
        first = std::max(first, enters);
        last = std::min(last, leaves);
    }
    if (first > last) return unreachable;
    const double apex = bend == 0 ? first : std::clamp(-velocity.y / (2 * bend), first, last);
    const auto [lowest, highest] = std::minmax({at(first).y, at(apex).y, at(last).y});
    if (highest < box.min.y || lowest > box.max.y) return unreachable;
    return first;
}

SolidSide::SolidSide(const Area& area, Vec2 from, Vec2 to)
    : origin_(area.toWorld(from)), capped_(area.isPrism()) {
    const Vec3 along = unitOr(area.toWorld(to) - origin_, unitX);
    axes_ = {along, normalOf(area.plane), glm::cross(along, normalOf(area.plane))};
    const double endless = std::numeric_limits<double>::infinity();
    extent_ = {{0, capped_ ? 0 : -endless}, {glm::distance(from, to), capped_ ? area.height : endless}};
}

ClosestPoint SolidSide::closestTo(Vec3 a, Vec3 b, const Rect& part) const {
    const Vec3 start = (a - origin_) * axes_;
    const Vec3 step = (b - a) * axes_;
    const auto offsetAt = [&](double share) {
        const Vec3 position = start + step * share;
        return Vec3(Vec2(position) - glm::clamp(Vec2(position), part.min, part.max), position.z);
    };
    // The squared distance is convex, and its slope is linear between the rectangle's borders.
    const auto slopeAt = [&](double share) { return glm::dot(offsetAt(share), step); };
    double low = 0;
    double high = 1;
    if (slopeAt(0) >= 0) high = 0;
    if (high > 0 && slopeAt(1) <= 0) low = 1;
    for (int border = 0; border < 4 && low < high; ++border) {
        const double share =
            ((border < 2 ? part.min : part.max)[border % 2] - start[border % 2]) / step[border % 2];
        if (share > low && share < high) (slopeAt(share) < 0 ? low : high) = share;
    }
    const double share =
        low < high ? low + (high - low) * slopeAt(low) / (slopeAt(low) - slopeAt(high)) : low;
    const Vec3 offset = offsetAt(share);
    return {share, glm::length(offset), axes_ * unitOr(offset, unitZ)};
}

Bounds Collider::extruded(Bounds outline) const {
    if (!isPrism()) return endlessAlong(area_.plane, outline);
    outline.max.y = area_.offset + area_.height;
    return outline;
}

std::optional<double> Collider::topUnder(const Ray& ray) const {
    const double top = decimalSum(area_.offset, area_.height);
    const std::optional<Vec3> point = isPrism() ? ray.hit(Plane::XZ, top) : std::nullopt;
    return point && covers(*point) ? std::optional(top) : std::nullopt;
}

void Collider::forEachCrossing(const Trajectory& curve, const double& limit,
                               const std::function<void(double)>& visit) const {
    const double margin = contactTolerance * curve.end;
    const double top = area_.offset + area_.height;
    // In the polygon's plane the curve is origin + linear·t + square·t².
    const Vec2 origin = toPlane(area_.plane, curve.start);
    const Vec2 linear = toPlane(area_.plane, curve.velocity);
    const Vec2 square = toPlane(area_.plane, unitY * curve.bend);
    const auto entryIntoSides = [&](const Rect& edges) {
        return curve.entryInto(extruded({area_.toWorld(edges.min), area_.toWorld(edges.max)}));
    };
    index_->edges().searchNearest(entryIntoSides, limit, [&](Vec2 from, Vec2 to) {
        const Vec2 edge = to - from;
        forEachRoot(cross(edge, square), cross(edge, linear), cross(edge, origin - from), [&](double t) {
            if (t < 0 || t > limit) return;
            const Vec3 point = curve.at(t);
            const double along = glm::dot(toPlane(area_.plane, point) - from, edge) / glm::dot(edge, edge);
            const bool level =
                !area_.isPrism() || (point.y >= area_.offset - margin && point.y <= top + margin);
            if (level && along >= -contactTolerance && along <= 1 + contactTolerance) visit(t);
        });
    });
    if (!area_.isPrism()) return;
    for (const double height : {area_.offset, top}) {
        forEachRoot(curve.bend, curve.velocity.y, curve.start.y - height, [&](double t) {
            if (t >= 0 && t <= limit && covers(curve.at(t))) visit(t);
        });
    }
}

double Collider::depthOf(Vec3 point, bool ground) const {
    double depth = isPrism() ? bounds_.max.y - point.y : unreachable;
    if (isPrism() && (!ground || area_.offset > 0)) depth = std::min(depth, point.y - area_.offset);
    if (depth <= 0 || locate(point) != Containment::Inside) return 0;
    return std::min(depth, index_->edges().distanceTo(toPlane(area_.plane, point)));
}

void Collider::addSides(std::vector<SolidSide>& sides, std::vector<Bounds>& boxes) const {
    forEachEdge(*area_.rings, [&](Vec2 from, Vec2 to) {
        sides.emplace_back(area_, from, to);
        boxes.push_back(extruded({area_.toWorld(glm::min(from, to)), area_.toWorld(glm::max(from, to))}));
    });
}

}  // namespace ropewalk
