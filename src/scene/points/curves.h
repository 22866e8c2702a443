#pragma once

#include <glm/mat3x3.hpp>

#include "scene/object.h"

namespace ropewalk {

// The Bézier handles of polygons and ropes alike. Points are numbered as in `points.h`, and an edge has the
// number of the point that it leaves. Handles are offsets in the world.

/// Whether it is a Bézier rope, or a polygon with any handle.
bool isCurved(const Shape& shape);
/// Whether it is a free outline, or a rope that does not get its shape from physics.
bool canCurve(const Shape& shape);

/// Whether it may have corners that can be rounded.
inline bool hasCorners(const Shape& shape) {
    return canCurve(shape) || (boxOf(shape) != nullptr && !isEllipse(shape));
}

/// The ends of the edges on either side of a point. Beyond an open rope's end there is none.
std::optional<std::size_t> nextPoint(const Shape& shape, std::size_t point);
std::optional<std::size_t> previousPoint(const Shape& shape, std::size_t point);

BezierHandles handlesAt(const Shape& shape, std::size_t point);
/// A polygon drops what is across its plane. Digits beyond a ten-millionth of a handle's length are dropped
/// too.
void setHandles(Shape& shape, std::size_t point, const BezierHandles& handles);
/// Turns or scales the handles of the chosen points, or of all if none is chosen.
void transformHandles(Shape& shape, const PointSet& chosen, const glm::dmat3& linear);

Cubic edgeAt(const Shape& shape, std::size_t edge);

/// A free outline's rings as closed Bézier paths.
std::vector<RopePath> pathsOf(const Polygon& polygon);
/// Makes it a free outline of these.
void setPaths(Polygon& polygon, const std::vector<RopePath>& paths);
/// The path without needless digits.
RopePath tidied(RopePath path);

/// How far a polygon's flattened curves may stray, in metres.
double toleranceOf(const Polygon& polygon);
/// The most edges that one curved edge of a polygon is flattened to.
inline constexpr int mostEdgesPerCurve = 16'384;

/// Calls `visit(edge, cubic)` for each edge of a free outline.
template <class Visit>
void forEachCubic(const Polygon& polygon, Visit&& visit) {
    std::size_t first = 0;
    for (const Ring& ring : polygon.outline.vertices) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const std::size_t next = (i + 1) % ring.size();
            visit(first + i, Cubic{polygon.toWorld(ring[i]),
                                   fromPlane(polygon.plane, polygon.outline.handlesAt(first + i).out, 0),
                                   fromPlane(polygon.plane, polygon.outline.handlesAt(first + next).in, 0),
                                   polygon.toWorld(ring[next])});
        }
        first += ring.size();
    }
}

/// The edge of a free outline that passes nearest to a point.
std::size_t nearestEdge(const Polygon& polygon, Vec3 point);

}  // namespace ropewalk
