#include "geometry/ray.h"

namespace ropewalk {

std::optional<Vec3> Ray::hit(Plane plane, double offset) const {
    const double slope = offsetIn(plane, direction);
    if (std::abs(slope) < 1e-3) return {};
    const double distance = (offset - offsetIn(plane, origin)) / slope;
    if (distance < 0 && !seesBehind) return {};
    return fromPlane(plane, toPlane(plane, at(distance)), offset);
}

std::optional<double> Ray::heightBeside(Vec3 foot) const {
    const Vec2 level = toPlane(Plane::XZ, direction);
    if (glm::length(level) < 1e-3) return {};
    return at(glm::dot(toPlane(Plane::XZ, foot - origin), level) / glm::dot(level, level)).y;
}

bool Ray::meets(const Bounds& box) const {
    const Bounds padded = box.grown(1e-6 * (1 + largestCoordinate(origin)));
    double enters = start();
    double leaves = std::numeric_limits<double>::infinity();
    for (int axis = 0; axis < 3; ++axis) {
        const auto [near, far] = std::minmax({(padded.min[axis] - origin[axis]) / direction[axis],
                                              (padded.max[axis] - origin[axis]) / direction[axis]});
        enters = std::max(enters, near);
        leaves = std::min(leaves, far);
    }
    return enters <= leaves;
}

}  // namespace ropewalk
