#include "geometry/surfaces/face.h"

#include "geometry/segments.h"

namespace ropewalk {

bool Face::covers(Vec3 point) const {
    const Vec3 area = areaVector();
    const double least = -contactTolerance * glm::dot(area, area);
    for (std::size_t i = 0; i < 3; ++i) {
        if (glm::dot(glm::cross(corners[(i + 1) % 3] - corners[i], point - corners[i]), area) < least)
            return false;
    }
    return least < 0;
}

ClosestPoint Face::closestTo(Vec3 point) const {
    if (covers(point)) {
        const Vec3 front = normal();
        const double height = glm::dot(point - corners[0], front);
        return {0, std::abs(height), height < 0 ? -front : front};
    }
    Vec3 least = point - corners[0];
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 next = corners[(i + 1) % 3];
        const Vec3 offset = point - glm::mix(corners[i], next, nearestOnSegment(point, corners[i], next));
        if (glm::dot(offset, offset) < glm::dot(least, least)) least = offset;
    }
    return {0, glm::length(least), unitOr(least, unitY)};
}

ClosestPoint Face::closestOnEdge(std::size_t corner, Vec3 a, Vec3 b) const {
    const Vec3 from = corners[corner];
    const Vec3 to = corners[(corner + 1) % 3];
    const auto [share, onEdge] = closestShares(a, b, from, to);
    const Vec3 offset = glm::mix(a, b, share) - glm::mix(from, to, onEdge);
    return {share, glm::length(offset), unitOr(offset, unitY)};
}

ClosestPoint Face::closestTo(Vec3 a, Vec3 b) const {
    if (const std::optional<double> share = crossing(a, b - a); share && *share >= 0 && *share <= 1)
        return {*share, 0, normal()};
    ClosestPoint end = closestTo(b);
    end.share = 1;
    return std::ranges::min(
        {closestTo(a), end, closestOnEdge(0, a, b), closestOnEdge(1, a, b), closestOnEdge(2, a, b)}, {},
        &ClosestPoint::distance);
}

}  // namespace ropewalk
