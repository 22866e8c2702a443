#pragma once

#include <limits>

#include "geometry/plane.h"
#include "geometry/vec.h"

namespace ropewalk {

/// An axis-aligned bounding box. It starts empty.
template <class Vec>
struct Box {
    Vec min{std::numeric_limits<double>::infinity()};
    Vec max{-std::numeric_limits<double>::infinity()};

    bool empty() const { return min.x > max.x; }
    Vec centre() const { return empty() ? Vec(0) : (min + max) / 2.0; }
    Vec size() const { return empty() ? Vec(0) : max - min; }
    Box grown(double margin) const { return {min - margin, max + margin}; }

    void add(Vec point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void add(const Box& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    /// The faces count as inside.
    bool contains(Vec point) const { return overlaps({point, point}); }
    bool overlaps(const Box& other) const {
        const bool flat =
            other.max.x >= min.x && other.min.x <= max.x && other.max.y >= min.y && other.min.y <= max.y;
        if constexpr (Vec::length() == 3) return flat && other.max.z >= min.z && other.min.z <= max.z;
        return flat;
    }
};

using Bounds = Box<Vec3>;
using Rect = Box<Vec2>;

/// One of the eight corners, numbered 0 to 7.
inline Vec3 cornerOf(const Bounds& box, unsigned corner) {
    return {(corner & 1U) != 0 ? box.max.x : box.min.x, (corner & 2U) != 0 ? box.max.y : box.min.y,
            (corner & 4U) != 0 ? box.max.z : box.min.z};
}

/// Counter-clockwise.
inline Ring cornersOf(const Rect& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

inline Rect boundsOfPoints(const Rings& lists) {
    Rect box;
    for (const Ring& list : lists) {
        for (const Vec2 point : list) box.add(point);
    }
    return box;
}

/// The box extended endlessly along a plane's normal.
inline Bounds endlessAlong(Plane plane, const Bounds& box) {
    constexpr double far = 1e100;
    return {fromPlane(plane, toPlane(plane, box.min), -far), fromPlane(plane, toPlane(plane, box.max), far)};
}

}  // namespace ropewalk
