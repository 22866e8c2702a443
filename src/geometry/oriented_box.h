#pragma once

#include <cstddef>

#include <glm/mat2x2.hpp>

#include "geometry/bounds.h"

namespace ropewalk {

/// A rectangle in a plane that may be turned. It also describes the ellipse that touches its four sides.
struct OrientedBox {
    Vec2 centre{0};
    Vec2 size{1};
    /// Degrees from the plane's first axis towards its second.
    double angle = 0;

    /// Between the plane's coordinates and the box's own, which are from its centre and along its sides.
    Vec2 toLocal(Vec2 point) const;
    Vec2 fromLocal(Vec2 local) const;
    /// Counter-clockwise, from the one that is least in both of its own coordinates.
    Ring corners() const;
    /// The same shape with an angle from -45 to 45 degrees.
    OrientedBox leastTurned() const;
    bool operator==(const OrientedBox&) const = default;
};

/// Which way corner `index` of `corners` lies from the centre: -1 or 1 along each of the box's own axes.
inline Vec2 sideOfCorner(std::size_t index) {
    return {index == 1 || index == 2 ? 1 : -1, index >= 2 ? 1 : -1};
}

/// The box that is turned like `frame`, between two opposite corners in that one's own coordinates.
OrientedBox boxBetween(const OrientedBox& frame, Vec2 corner, Vec2 opposite);

/// Applies a linear map about the centre. Where the map would shear it, the result is the rectangle with the
/// same first side and area.
OrientedBox transformedRectangle(const OrientedBox& box, const glm::dmat2& linear);
/// The same for an ellipse, which any linear map leaves an ellipse.
OrientedBox transformedEllipse(const OrientedBox& box, const glm::dmat2& linear);

Rect ellipseBounds(const OrientedBox& box);
/// How many edges keep a flattened ellipse within `tolerance` of the curve: a multiple of 4, from 8 to
/// 65,536. A tolerance of 0 stands for 0.1% of the longer side.
std::size_t ellipseSegments(const OrientedBox& box, double tolerance);
/// Counter-clockwise. Its vertices are on the curve, and include the ends of both axes.
Ring flattenEllipse(const OrientedBox& box, double tolerance);

}  // namespace ropewalk
