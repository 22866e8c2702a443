#include "geometry/containment/crossing_ray.h"

#include "geometry/containment/containment.h"
#include "geometry/predicates.h"

namespace ropewalk {
namespace {

Vec2 unitDirection(Vec2 vector) {
    const double length = std::hypot(vector.x, vector.y);
    return length > 0 ? vector / length : Vec2(1, 0);
}

/// The tolerance only makes the ray turn sooner; the count itself is exact.
bool grazesVertex(const Rings& rings, Vec2 point, Vec2 direction) {
    return std::ranges::any_of(rings, [&](const Ring& ring) {
        return std::ranges::any_of(ring, [&](Vec2 vertex) {
            const double ahead = glm::dot(direction, vertex - point);
            return ahead > 0 && std::abs(cross(direction, vertex - point)) <= 1e-9 * ahead;
        });
    });
}

std::vector<Vec2> crossingsOf(const Rings& rings, Vec2 point, Vec2 through) {
    std::vector<Vec2> crossings;
    const Vec2 direction = unitDirection(through - point);
    forEachEdge(rings, [&](Vec2 right, Vec2 left) {
        const bool startsLeft = orientation(point, through, right) > 0;
        if (startsLeft == (orientation(point, through, left) > 0)) return;
        if (startsLeft) std::swap(right, left);
        if (orientation(right, left, point) <= 0) return;
        const double before = std::abs(cross(direction, right - point));
        const double total = before + std::abs(cross(direction, left - point));
        crossings.push_back(glm::mix(right, left, total > 0 ? before / total : 0.5));
    });
    std::ranges::sort(crossings, {}, [&](Vec2 crossing) { return glm::dot(direction, crossing - point); });
    return crossings;
}

}  // namespace

std::optional<CrossingRay> castCrossingRay(const Rings& rings, Vec2 point) {
    if (locateByScan(rings, point) == Containment::Boundary) return {};
    Vec2 direction(1, 0);
    if (!rings.empty() && rings[0].size() > 1)
        direction = unitDirection((rings[0][0] + rings[0][1]) / 2.0 - point);

    // About 6°. It does not divide a full turn, so no direction repeats.
    const Vec2 step(std::cos(0.1), std::sin(0.1));
    for (int turns = 0; turns < 100 && grazesVertex(rings, point, direction); ++turns) {
        direction = {direction.x * step.x - direction.y * step.y,
                     direction.x * step.y + direction.y * step.x};
    }
    const double reach = 1 + std::abs(point.x) + std::abs(point.y);
    return CrossingRay{direction, crossingsOf(rings, point, point + direction * reach)};
}

}  // namespace ropewalk
