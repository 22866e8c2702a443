#include "geometry/oriented_box.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "geometry/rounding.h"

namespace ropewalk {
namespace {

Vec2 turnedBy(Vec2 vector, double degrees) {
    const Vec2 heading = headingAt(degrees);
    return {vector.x * heading.x - vector.y * heading.y, vector.x * heading.y + vector.y * heading.x};
}

/// A box along a direction, without the digits that only rounding errors have added.
OrientedBox boxAlong(Vec2 centre, Vec2 direction, Vec2 size) {
    const double angle = roundedTo(std::atan2(direction.y, direction.x) / degree, 1e-9) + 0.0;
    return OrientedBox{centre, {roundedToDigits(size.x, 12), roundedToDigits(size.y, 12)}, angle}
        .leastTurned();
}

}  // namespace

Vec2 OrientedBox::toLocal(Vec2 point) const {
    return turnedBy(point - centre, -angle);
}

Vec2 OrientedBox::fromLocal(Vec2 local) const {
    const Vec2 offset = turnedBy(local, angle);
    return {decimalSum(centre.x, offset.x), decimalSum(centre.y, offset.y)};
}

Ring OrientedBox::corners() const {
    Ring ring;
    for (std::size_t i = 0; i < 4; ++i) ring.push_back(fromLocal(sideOfCorner(i) * size / 2.0));
    return ring;
}

OrientedBox OrientedBox::leastTurned() const {
    if (std::abs(angle) <= 45) return *this;
    const double quarters = std::round(angle / 90);
    const bool swapped = std::fmod(quarters, 2) != 0;
    return {centre, swapped ? Vec2(size.y, size.x) : size, decimalSum(angle, -90 * quarters) + 0.0};
}

OrientedBox boxBetween(const OrientedBox& frame, Vec2 corner, Vec2 opposite) {
    // The subtractions that led here leave errors in proportion to the distance from the origin.
    const double noise = 1e-13 * (glm::length(frame.centre) + glm::length(corner) + glm::length(opposite));
    const auto rounded = [&](Vec2 value) { return Vec2(roundedTo(Vec3(value, 0), noise)) + 0.0; };
    return {rounded(frame.fromLocal((corner + opposite) / 2.0)), rounded(glm::abs(corner - opposite)),
            frame.angle};
}

OrientedBox transformedRectangle(const OrientedBox& box, const glm::dmat2& linear) {
    const Vec2 first = linear * turnedBy({box.size.x, 0}, box.angle);
    const Vec2 second = linear * turnedBy({0, box.size.y}, box.angle);
    const double width = glm::length(first);
    return boxAlong(box.centre, first, {width, std::abs(cross(first, second)) / width});
}

OrientedBox transformedEllipse(const OrientedBox& box, const glm::dmat2& linear) {
    const Vec2 first = linear * turnedBy({box.size.x, 0}, box.angle);
    const Vec2 second = linear * turnedBy({0, box.size.y}, box.angle);
    const double shear = glm::dot(first, second);
    if (std::abs(shear) <= 1e-12 * glm::length(first) * glm::length(second))
        return transformedRectangle(box, linear);
    // The two are conjugate diameters. This parameter of the curve is the end of its longer axis.
    const double t = std::atan2(2 * shear, glm::dot(first, first) - glm::dot(second, second)) / 2;
    const Vec2 longer = first * std::cos(t) + second * std::sin(t);
    const double width = glm::length(longer);
    return boxAlong(box.centre, longer, {width, std::abs(cross(first, second)) / width});
}

Rect ellipseBounds(const OrientedBox& box) {
    const Vec2 first = turnedBy({box.size.x / 2, 0}, box.angle);
    const Vec2 second = turnedBy({0, box.size.y / 2}, box.angle);
    const Vec2 reach = box.size.x == box.size.y
                           ? box.size / 2.0
                           : Vec2(std::hypot(first.x, second.x), std::hypot(first.y, second.y));
    const OrientedBox level{box.centre};
    return {level.fromLocal(-reach), level.fromLocal(reach)};
}

std::size_t ellipseSegments(const OrientedBox& box, double tolerance) {
    // A chord across an angle t of a circle of radius r is r·(1 − cos(t/2)) from the arc.
    const double share = tolerance == 0 ? 0.002 : 2 * tolerance / std::max(box.size.x, box.size.y);
    const double halfAngle = std::acos(1 - std::clamp(share, 1e-12, 1.0));
    return 4 * static_cast<std::size_t>(std::clamp(std::ceil(pi / halfAngle / 4), 2.0, 16'384.0));
}

Ring flattenEllipse(const OrientedBox& box, double tolerance) {
    Ring ring(ellipseSegments(box, tolerance));
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const double degrees = 360.0 * static_cast<double>(i) / static_cast<double>(ring.size());
        ring[i] = box.fromLocal(headingAt(degrees) * box.size / 2.0);
    }
    return ring;
}

}  // namespace ropewalk
