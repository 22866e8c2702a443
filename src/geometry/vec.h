#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace ropewalk {

/// In metres. Y is up and the axes are right-handed.
using Vec3 = glm::dvec3;
using Vec2 = glm::dvec2;

inline constexpr double pi = std::numbers::pi;
inline constexpr double degree = pi / 180;
inline constexpr Vec3 unitX{1, 0, 0};
inline constexpr Vec3 unitY{0, 1, 0};
inline constexpr Vec3 unitZ{0, 0, 1};

inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// The normalised vector, or `fallback` if it is too short.
inline Vec3 unitOr(Vec3 vector, Vec3 fallback) {
    const double length = glm::length(vector);
    return length > 1e-150 ? vector / length : fallback;
}

/// In radians, from 0 to π; accurate at both ends of that range.
inline double angleBetween(Vec3 a, Vec3 b) {
    return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

/// Turns `vector` counter-clockwise about the unit vector `axis`.
inline Vec3 rotated(Vec3 vector, Vec3 axis, double angle) {
    const Vec3 along = axis * glm::dot(axis, vector);
    return along + (vector - along) * std::cos(angle) + glm::cross(axis, vector) * std::sin(angle);
}

inline double largestCoordinate(Vec3 point) {
    return std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)});
}

/// How far along the segment from `a` to `b` its nearest point to `point` lies, from 0 to 1.
template <class Vec>
double nearestOnSegment(Vec point, Vec a, Vec b) {
    const double squared = glm::dot(b - a, b - a);
    return squared > 0 ? std::clamp(glm::dot(point - a, b - a) / squared, 0.0, 1.0) : 0.0;
}

template <class Vec>
double distanceToSegment(Vec point, Vec a, Vec b) {
    return glm::distance(point, a + (b - a) * nearestOnSegment(point, a, b));
}

/// The unit vector at this many degrees counter-clockwise from +x. Exact for quarter turns.
inline Vec2 headingAt(double degrees) {
    const Vec2 heading(std::cos(degrees * degree), std::sin(degrees * degree));
    return std::fmod(degrees, 90) == 0 ? glm::round(heading) + 0.0 : heading;
}

inline double lengthOf(std::span<const Vec3> points) {
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i) length += glm::distance(points[i - 1], points[i]);
    return length;
}

}  // namespace ropewalk
