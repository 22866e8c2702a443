#pragma once

#include <vector>

#include "geometry/vec.h"

namespace ropewalk {

/// The ground, or the upright plane of a 2D game. Plane coordinates are (x, z) or (x, y).
enum class Plane { XZ, XY };

/// Only the editor has the side view, which looks along -X.
enum class View { Perspective, Top, Front, Side };

/// A closed outline in plane coordinates. Its first point is not repeated at the end.
using Ring = std::vector<Vec2>;
using Rings = std::vector<Ring>;

inline Vec3 normalOf(Plane plane) {
    return plane == Plane::XZ ? unitY : unitZ;
}

inline Vec2 toPlane(Plane plane, Vec3 point) {
    return {point.x, plane == Plane::XZ ? point.z : point.y};
}

/// `offset` is the coordinate along the plane's normal.
inline Vec3 fromPlane(Plane plane, Vec2 point, double offset) {
    return plane == Plane::XZ ? Vec3(point.x, offset, point.y) : Vec3(point.x, point.y, offset);
}

inline double offsetIn(Plane plane, Vec3 point) {
    return plane == Plane::XZ ? point.y : point.z;
}

/// Calls `visit(from, to)` for each edge, the closing ones too.
template <class Visit>
void forEachEdge(const Rings& rings, Visit&& visit) {
    for (const Ring& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) visit(ring[i], ring[i + 1 == ring.size() ? 0 : i + 1]);
    }
}

/// Removes each point that equals the one before it. If `closed`, the last may not equal the first either.
inline void dropRepeats(std::vector<Vec2>& points, bool closed) {
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (closed && points.size() > 1 && points.back() == points.front()) points.pop_back();
}

inline std::size_t vertexCount(const Rings& rings) {
    std::size_t count = 0;
    for (const Ring& ring : rings) count += ring.size();
    return count;
}

/// Positive for a ring that runs counter-clockwise, with y up.
inline double signedArea(const Ring& ring) {
    double twice = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    return twice / 2;
}

/// Converts plane coordinates to those of the Top or Front view, where y runs down, or back.
inline Vec2 flipForScreen(Plane plane, Vec2 point) {
    return {point.x, plane == Plane::XZ ? point.y : 0 - point.y};
}

}  // namespace ropewalk
