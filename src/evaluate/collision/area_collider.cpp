#include "evaluate/collision/area_collider.h"

#include "geometry/rounding.h"
#include "scene/inheritance.h"

namespace ropewalk {
namespace {

struct HorizontalPlane {
    double height;

    static Vec3 normal() { return unitY; }
    ClosestPoint closestTo(Vec3 point) const {
        return {0, std::abs(point.y - height), point.y < height ? -unitY : unitY};
    }
};

}  // namespace

SolidSide::SolidSide(const Area& area, Vec2 from, Vec2 to)
    : origin_(area.toWorld(from)), capped_(area.isPrism()) {
    const Vec3 along = unitOr(area.toWorld(to) - origin_, unitX);
    axes_ = {along, normalOf(area.plane), glm::cross(along, normalOf(area.plane))};
    const double endless = std::numeric_limits<double>::infinity();
    extent_ = {{0, capped_ ? 0 : -endless}, {glm::distance(from, to), capped_ ? area.prismHeight : endless}};
}

ClosestPoint SolidSide::closestTo(Vec3 point) const {
    const Vec3 local = (point - origin_) * axes_;
    const Vec3 offset(Vec2(local) - glm::clamp(Vec2(local), extent_.min, extent_.max), local.z);
    return {0, glm::length(offset), axes_ * unitOr(offset, unitZ)};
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

Bounds AreaCollider::extruded(const Area& area, Bounds outline) {
    if (!area.isPrism()) return endlessAlong(area.plane, outline);
    outline.max.y = area.offset + area.prismHeight;
    return outline;
}

void AreaCollider::forEachEdgeWhere(const std::function<bool(const Bounds&)>& passes,
                                    const std::function<void(Vec2, Vec2)>& visit) const {
    const auto distanceTo = [&](const Rect& edges) { return passes(boxOfSides(edges)) ? 0 : unreachable; };
    index_->edges().searchNearest(distanceTo, 0.0, visit);
}

std::optional<SurfaceHit> AreaCollider::castRay(const Ray& ray, double limit) const {
    if (!isPrism()) return {};
    const double top = decimalSum(area_.offset, area_.prismHeight);
    std::optional<SurfaceHit> first;
    const auto offer = [&](Vec3 position, Vec3 normal, std::vector<Vec3> corners) {
        const double distance = glm::dot(position - ray.origin, ray.direction);
        if (distance < ray.start() || distance > limit) return;
        limit = distance;
        first = {object(), distance, position, glm::dot(normal, ray.direction) > 0 ? -normal : normal,
                 std::move(corners)};
    };
    forEachEdgeWhere(
        [&](const Bounds& box) { return ray.meets(box); },
        [&](Vec2 from, Vec2 to) {
            const std::array corners{area_.toWorld(from), area_.toWorld(to), fromPlane(Plane::XZ, to, top),
                                     fromPlane(Plane::XZ, from, top)};
            for (const Face& half :
                 {Face{{corners[0], corners[1], corners[2]}}, Face{{corners[0], corners[2], corners[3]}}}) {
                if (const auto t = half.crossing(ray.origin, ray.direction))
                    offer(ray.at(*t), half.normal(), {corners.begin(), corners.end()});
            }
        });
    for (const double height : {area_.offset, top}) {
        const std::optional<Vec3> point = ray.hit(Plane::XZ, height);
        if (!point || !covers(*point)) continue;
        const Vec2 flat = toPlane(Plane::XZ, *point);
        double nearest = unreachable;
        std::vector<Vec3> edge;
        const auto distanceTo = [&](const Rect& box) {
            return glm::distance(flat, glm::clamp(flat, box.min, box.max));
        };
        index_->edges().searchNearest(distanceTo, nearest, [&](Vec2 from, Vec2 to) {
            if (distanceToSegment(flat, from, to) >= nearest) return;
            nearest = distanceToSegment(flat, from, to);
            edge = {fromPlane(Plane::XZ, from, height), fromPlane(Plane::XZ, to, height)};
        });
        offer(*point, unitY, edge);
    }
    return first;
}

void AreaCollider::forEachTop(Vec3 point, const std::function<void(double, Vec3)>& visit) const {
    if (isPrism()) {
        if (covers(point)) visit(bounds().max.y, unitY);
        return;
    }
    // From the top down, the outline is crossed into the solid and out of it in turn.
    std::vector<std::pair<double, Vec3>> crossings;
    forEachEdgeWhere(
        [&](const Bounds& box) { return box.min.x <= point.x && point.x <= box.max.x; },
        [&](Vec2 from, Vec2 to) {
            if (from.x > to.x) std::swap(from, to);
            // An edge lacks its right end, except at the solid's own.
            if (point.x < from.x || from.x == to.x || (point.x >= to.x && to.x != bounds().max.x)) return;
            crossings.emplace_back(std::lerp(from.y, to.y, (point.x - from.x) / (to.x - from.x)),
                                   glm::normalize(Vec3(from.y - to.y, to.x - from.x, 0)));
        });
    std::ranges::sort(crossings, std::greater(), [](const auto& crossing) { return crossing.first; });
    for (std::size_t i = 0; i < crossings.size(); i += 2) visit(crossings[i].first, crossings[i].second);
}

void AreaCollider::forEachTopEdge(const ConvexRegion& region,
                                  const std::function<void(Vec3, Vec3)>& visit) const {
    forEachEdgeWhere([&](const Bounds& box) { return region.mayMeet(box); },
                     [&](Vec2 from, Vec2 to) {
                         if (!isPrism())
                             return visit({from, -2 * limits::coordinate}, {from, 2 * limits::coordinate});
                         visit(fromPlane(Plane::XZ, from, bounds().max.y),
                               fromPlane(Plane::XZ, to, bounds().max.y));
                     });
}

void AreaCollider::forEachFace(const Bounds& box, const std::function<void(const Face&)>& visit) const {
    if (!isPrism()) return;
    forEachEdgeWhere([&](const Bounds& side) { return side.overlaps(box); },
                     [&](Vec2 from, Vec2 to) {
                         const Vec3 rise = unitY * area_.prismHeight;
                         visit({{area_.toWorld(from), area_.toWorld(to), area_.toWorld(to) + rise}});
                         visit({{area_.toWorld(from), area_.toWorld(to) + rise, area_.toWorld(from) + rise}});
                     });
}

void AreaCollider::forEachCrossing(const Segment& segment, const std::function<void(double)>& visit) const {
    const double top = area_.offset + area_.prismHeight;
    const Vec2 origin = toPlane(area_.plane, segment.start);
    const Vec2 step = toPlane(area_.plane, segment.step);
    const auto entryIntoSides = [&](const Rect& edges) { return segment.entryInto(boxOfSides(edges)); };
    index_->edges().searchNearest(entryIntoSides, 1.0, [&](Vec2 from, Vec2 to) {
        const Vec2 edge = to - from;
        const double t = cross(edge, from - origin) / cross(edge, step);
        if (!(t >= 0 && t <= 1)) return;
        const Vec3 point = segment.at(t);
        const double along = glm::dot(toPlane(area_.plane, point) - from, edge) / glm::dot(edge, edge);
        const bool level =
            !isPrism() || (point.y >= area_.offset - contactTolerance && point.y <= top + contactTolerance);
        if (level && along >= -contactTolerance && along <= 1 + contactTolerance) visit(t);
    });
    if (!isPrism()) return;
    for (const double height : {area_.offset, top}) {
        const double t = (height - segment.start.y) / segment.step.y;
        if (t >= 0 && t <= 1 && covers(segment.at(t))) visit(t);
    }
}

bool AreaCollider::isOneWay() const {
    return area_.plane == Plane::XY && area_.solid && oneWayOf(*object()).value_or(false);
}

std::optional<Touch> AreaCollider::firstTouch(const BallSweep& ball, double until) const {
    std::optional<Touch> first = isPrism() ? firstTouchOnCaps(ball, until) : std::nullopt;
    if (first) until = first->time;
    const bool oneWay = isOneWay();
    const auto entryIntoSides = [&](const Rect& edges) { return ball.entryInto(boxOfSides(edges), until); };
    index_->edges().searchNearest(entryIntoSides, until, [&](Vec2 from, Vec2 to) {
        const double entry = entryIntoSides({glm::min(from, to), glm::max(from, to)});
        if (entry > until || from == to) return;
        const std::optional<Touch> touch = oneWay ? firstLanding(ball, from, to, until)
                                                  : ball.firstTouch(SolidSide(area_, from, to), entry, until);
        if (!touch) return;
        first = touch;
        until = touch->time;
    });
    return first;
}

std::optional<Touch> AreaCollider::firstTouchOnCaps(const BallSweep& ball, double until) const {
    std::optional<Touch> first;
    for (const double side : {1.0, -1.0}) {
        const HorizontalPlane cap{side > 0 ? bounds().max.y : area_.offset};
        // The flight meets the cap's plane at most twice: once on either side of its peak.
        const double peak = std::max(ball.from, ball.path.peakTime().value_or(0));
        for (const auto& [start, end] : {std::pair(ball.from, std::min(peak, until)), {peak, until}}) {
            // A ball that is beside the cap, and reaches through its plane, can meet only its edges.
            if (ball.radius > 0 && (ball.path.at(start).y - cap.height) * side <= 0) continue;
            const std::optional<Touch> touch = start < end ? ball.firstTouch(cap, start, end) : std::nullopt;
            const bool overlaps = cap.closestTo(ball.path.at(start)).distance < ball.radius - 2 * ball.skin;
            if (!touch || overlaps || !covers(touch->position) || (first && first->time <= touch->time))
                continue;
            first = touch;
        }
    }
    return first;
}

std::optional<Touch> AreaCollider::firstLanding(const BallSweep& ball, Vec2 from, Vec2 to,
                                                double until) const {
    const SolidSide side(area_, from, to);
    const Vec3 up = side.normal() * (side.normal().y < 0 ? -1.0 : 1.0);
    const Vec3 middle = area_.toWorld((from + to) / 2.0);
    if (up.y < 1e-3 || covers(middle + up * (1e-6 * glm::distance(from, to)))) return {};
    // It must first be wholly above the edge's line.
    double time = ball.from;
    const double below = ball.radius - glm::dot(ball.path.at(time) - middle, up);
    const bool standsOnIt = time == 0 && side.closestTo(ball.path.start).distance <= ball.radius + ball.skin;
    if (standsOnIt && below <= ball.skin && glm::dot(ball.path.velocity, up) < 0)
        return Touch{0, ball.path.start, up};
    if (below > ball.skin)
        time = ball.path.timeToSink(-up, below + 100 * BallSweep::precisionAt(middle), time);
    const std::optional<Touch> touch = ball.firstTouch(side, time, until);
    return touch && glm::dot(touch->normal, up) > 0 ? touch : std::nullopt;
}

std::optional<ClosestPoint> AreaCollider::closestTo(Vec3 a, Vec3 b, double limit,
                                                    const ConvexRegion& within) const {
    std::optional<ClosestPoint> closest;
    const auto offer = [&](const ClosestPoint& found) {
        if (found.distance < limit && within.contains(found.onSurface(a, b)))
            limit = closest.emplace(found).distance;
    };
    // A segment is closest to a cap at one of its own ends, or else at the cap's edge, which is a side's too.
    for (const double share : {0.0, 1.0}) {
        const Vec3 end = glm::mix(a, b, share);
        if (!isPrism() || !covers(end)) continue;
        for (const double height : {area_.offset, bounds().max.y}) {
            const ClosestPoint onCap = HorizontalPlane{height}.closestTo(end);
            offer({share, onCap.distance, onCap.normal});
        }
    }
    const auto distanceTo = [&](const Rect& edges) {
        return within.mayMeet(boxOfSides(edges)) ? leastDistance(a, b, boxOfSides(edges)) : unreachable;
    };
    index_->edges().searchNearest(distanceTo, limit, [&](Vec2 from, Vec2 to) {
        if (from != to && distanceTo({glm::min(from, to), glm::max(from, to)}) < limit)
            offer(SolidSide(area_, from, to).closestTo(a, b));
    });
    return closest;
}

double AreaCollider::depthOf(Vec3 point, bool ground) const {
    double depth = isPrism() ? bounds().max.y - point.y : unreachable;
    if (isPrism() && (!ground || area_.offset > 0)) depth = std::min(depth, point.y - area_.offset);
    if (depth <= 0 || locate(point) != Containment::Inside) return 0;
    return std::min(depth, index_->edges().distanceTo(toPlane(area_.plane, point)));
}

void AreaCollider::addSides(std::vector<SolidSide>& sides, std::vector<Bounds>& boxes) const {
    forEachEdge(*area_.rings, [&](Vec2 from, Vec2 to) {
        sides.emplace_back(area_, from, to);
        boxes.push_back(
            extruded(area_, {area_.toWorld(glm::min(from, to)), area_.toWorld(glm::max(from, to))}));
    });
}

}  // namespace ropewalk
