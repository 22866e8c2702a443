#include "evaluate/collision/mesh_collider.h"

namespace ropewalk {

std::optional<TriangleSoup::Crossing> MeshCollider::firstCrossing(Vec3 origin, Vec3 direction, double from,
                                                                  double limit) const {
    std::optional<TriangleSoup::Crossing> first;
    soup_.castRay(origin, direction, from, limit, [&first, &limit](const TriangleSoup::Crossing& crossing) {
        first = crossing;
        limit = crossing.t;
    });
    return first;
}

std::optional<SurfaceHit> MeshCollider::castRay(const Ray& ray, double limit) const {
    const auto first = firstCrossing(ray.origin, ray.direction, ray.start(), limit);
    if (!first) return {};
    const Vec3 normal = first->face.normal();
    return SurfaceHit{object(),
                      first->t,
                      ray.at(first->t),
                      glm::dot(normal, ray.direction) > 0 ? -normal : normal,
                      {first->face.corners.begin(), first->face.corners.end()}};
}

void MeshCollider::forEachCrossing(const Segment& segment, const std::function<void(double)>& visit) const {
    soup_.castRay(segment.start, segment.step, 0, 1,
                  [&](const TriangleSoup::Crossing& crossing) { visit(crossing.t); });
}

std::optional<Touch> MeshCollider::firstTouch(const BallSweep& ball, double until) const {
    std::optional<Touch> first;
    const auto entryInto = [&](const Bounds& box) { return ball.entryInto(box, until); };
    soup_.searchNearest(entryInto, until, [&](const Face& face) {
        if (const std::optional<Touch> touch = ball.firstTouch(face, entryInto(face.bounds()), until))
            until = first.emplace(*touch).time;
    });
    return first;
}

std::optional<ClosestPoint> MeshCollider::closestTo(Vec3 a, Vec3 b, double limit,
                                                    const ConvexRegion& within) const {
    std::optional<ClosestPoint> closest;
    const auto distanceTo = [&](const Bounds& box) {
        return within.mayMeet(box) ? leastDistance(a, b, box) : unreachable;
    };
    soup_.searchNearest(distanceTo, limit, [&](const Face& face) {
        // Most faces are ruled out by their plane or their box, which is far quicker than measuring.
        const Vec3 area = face.areaVector();
        const auto [lower, higher] =
            std::minmax({glm::dot(a - face.corners[0], area), glm::dot(b - face.corners[0], area)});
        if (std::max(lower, -higher) > limit * glm::length(area) || distanceTo(face.bounds()) >= limit)
            return;
        const ClosestPoint found = a == b ? face.closestTo(a) : face.closestTo(a, b);
        if (found.distance < limit && within.contains(found.onSurface(a, b)))
            limit = closest.emplace(found).distance;
    });
    return closest;
}

void MeshCollider::forEachTop(Vec3 point, const std::function<void(double, Vec3)>& visit) const {
    // From the top down.
    std::vector<std::pair<double, Vec3>> faces;
    soup_.castRay({point.x, 0, point.z}, -unitY, -unreachable, unreachable,
                  [&](const TriangleSoup::Crossing& crossing) {
                      const Vec3 normal = crossing.face.normal();
                      if (std::abs(normal.y) > 1e-4) faces.emplace_back(0 - crossing.t, normal);
                  });
    std::ranges::sort(faces, std::greater(),
                      [](const auto& face) { return std::pair(face.first, face.second.y); });
    // Nothing is laid on the inside of a block's bottom. But a face that is turned down may also be a floor
    // that is wound the wrong way, which has no walls around it.
    const auto isBottom = [&](double height, double top) {
        return top - height <= thickestWall || std::abs(top - point.y) <= std::abs(height - point.y) ||
               surroundingsOf({point.x, (top + height) / 2, point.z}).backs >= 3;
    };
    std::optional<double> lastTop;
    for (const auto& [height, normal] : faces) {
        if (normal.y > 0) lastTop = height;
        if (normal.y > 0 || !lastTop || !isBottom(height, *lastTop))
            visit(height, normal.y > 0 ? normal : -normal);
    }
}

/// Where two shells touch, as a roof does its house, a back and a front coincide. The ray goes on past those.
bool MeshCollider::meetsBack(Vec3 origin, Vec3 direction, double first) const {
    const double rounding = 4 * roundingAt(origin + direction * first);
    for (double t = first;;) {
        bool back = false;
        bool front = false;
        soup_.castRay(origin, direction, t - rounding, t + rounding,
                      [&](const TriangleSoup::Crossing& crossing) {
                          (glm::dot(crossing.face.areaVector(), direction) > 0 ? back : front) = true;
                      });
        if (back != front) return back;
        const auto next = firstCrossing(origin, direction, t + rounding, unreachable);
        if (!next || next->t <= t) return false;
        t = next->t;
    }
}

MeshCollider::Surroundings MeshCollider::surroundingsOf(Vec3 point) const {
    Surroundings found;
    for (const double degrees : {10, 100, 190, 280}) {
        const Vec3 direction = fromPlane(Plane::XZ, headingAt(degrees), 0);
        const auto wall = firstCrossing(point, direction, 0, unreachable);
        found.backs += wall && meetsBack(point, direction, wall->t) ? 1 : 0;
        found.furthest = std::max(found.furthest, wall ? wall->t : unreachable);
    }
    return found;
}

bool MeshCollider::encloses(Vec3 point) const {
    const auto roof = firstCrossing(point, unitY, 0, unreachable);
    return roof && roof->face.areaVector().y > 0 && surroundingsOf(point).backs == 4;
}

std::optional<Vec3> MeshCollider::exitFrom(Vec3 pin, Vec3 other) const {
    const Surroundings around = surroundingsOf(pin);
    // A post is too narrow to be a room, however it is wound.
    if (around.furthest > thickestWall && (around.backs < 4 || !firstCrossing(pin, unitY, 0, unreachable)))
        return {};
    std::vector<double> shares;
    soup_.castRay(pin, other - pin, 0, 0.5,
                  [&](const TriangleSoup::Crossing& crossing) { shares.push_back(crossing.t); });
    if (shares.empty()) return {};
    std::ranges::sort(shares);
    // One shell may lead into another.
    const auto exit = std::ranges::adjacent_find(shares, [&](double from, double to) {
        const bool apart = (to - from) * glm::distance(pin, other) > 4 * roundingAt(pin);
        return apart && depthOf(glm::mix(pin, other, (from + to) / 2), /*ground=*/false) == 0;
    });
    return glm::mix(pin, other, exit != shares.end() ? *exit : shares.back());
}

void MeshCollider::forEachTopEdge(const ConvexRegion& region,
                                  const std::function<void(Vec3, Vec3)>& visit) const {
    soup_.search(region, [&](const Face& face) {
        for (std::size_t i = 0; i < 3; ++i) visit(face.corners[i], face.corners[(i + 1) % 3]);
    });
}

double MeshCollider::depthOf(Vec3 point, bool /*ground*/) const {
    ClosestPoint nearest{0, thickestWall / 2};
    // Where shells overlap, the nearest face may be an inner one. The nearest that is turned away is tried
    // too.
    ClosestPoint nearestBack = nearest;
    forEachFace(Bounds{point, point}.grown(nearest.distance), [&](const Face& face) {
        const ClosestPoint own = face.closestTo(point);
        nearest = std::ranges::min(nearest, own, {}, &ClosestPoint::distance);
        if (own.distance < nearestBack.distance && glm::dot(face.areaVector(), own.normal) < 0)
            nearestBack = {0, own.distance, face.normal()};
    });
    if (nearestBack.distance == thickestWall / 2 || nearest.distance <= roundingAt(point)) return 0;
    const auto isWall = [&](const ClosestPoint& side) {
        const double reach = thickestWall - side.distance;
        return leavesShell(point, side.normal, reach) && leavesShell(point, -side.normal, reach);
    };
    return isWall(nearest) || isWall(nearestBack) ? nearest.distance : 0;
}

/// It counts the faces, since shells may overlap, as a bracket does its post.
bool MeshCollider::leavesShell(Vec3 point, Vec3 direction, double reach) const {
    // Where each face is crossed, with 1 for a way out and -1 for a way in.
    std::vector<std::pair<double, int>> crossings;
    const double rounding = roundingAt(point);
    soup_.castRay(point, direction, 0, reach + rounding, [&](const TriangleSoup::Crossing& crossing) {
        crossings.emplace_back(crossing.t, glm::dot(crossing.face.areaVector(), direction) > 0 ? 1 : -1);
    });
    std::ranges::sort(crossings);
    int shellsLeft = 0;
    for (auto first = crossings.begin(); first != crossings.end() && first->first <= reach;) {
        // A ray through an edge crosses both its faces, which count as one. A sheet with a face for each side
        // counts as none.
        const auto last = std::find_if(
            first, crossings.end(), [&](const auto& other) { return other.first > first->first + rounding; });
        const auto any = [&](int way) {
            return std::any_of(first, last, [&](const auto& other) { return other.second == way; });
        };
        shellsLeft += static_cast<int>(any(1)) - static_cast<int>(any(-1));
        if (shellsLeft > 0) return true;
        first = last;
    }
    return false;
}

}  // namespace ropewalk
