#pragma once

#include <functional>
#include <set>
#include <span>
#include <variant>

#include "base/overloaded.h"
#include "scene/object.h"

// A shape's vertices, control points or position, as one numbered list. A polygon's runs ring after ring.
namespace ropewalk {

using PointSet = std::set<std::size_t>;

std::size_t pointCount(const Shape& shape);
Vec3 pointAt(const Shape& shape, std::size_t index);

/// Calls `visit(index, position)` for each point.
template <class Visit>
void forEachPoint(const Shape& shape, Visit&& visit) {
    std::size_t index = 0;
    std::visit(Overloaded{[&](const Polygon& polygon) {
                              for (const Ring& ring : polygon.rings) {
                                  for (Vec2 point : ring) visit(index++, polygon.toWorld(point));
                              }
                          },
                          [&](const Rope& rope) {
                              for (Vec3 point : rope.path.points) visit(index++, point);
                          },
                          [&](const auto& single) { visit(index, single.position); }},
               shape);
}

/// Sends the chosen points, or all if none is chosen, through `move`, keeping them within the coordinate
/// limit. A polygon stays flat: it changes its offset only when it moves as a whole.
void movePoints(Shape& shape, const PointSet& chosen, const std::function<Vec3(Vec3)>& move);

/// Adds a point on the edge or span that leaves point `after`, so that its index is `after` + 1.
void insertPoint(Shape& shape, std::size_t after, Vec3 position);

/// Removes the points, and any ring left with fewer than three. False if no valid shape remains.
bool erasePoints(Shape& shape, const PointSet& chosen);

/// Adds points, in order, beyond the last point or the first. Reaching the other end closes the course.
void extendPath(RopePath& path, std::span<const Vec3> more, bool fromStart);
/// Opens or closes a course, keeping a slack for each span.
void setClosed(RopePath& path, bool closed);

/// The box around the points; a curve may reach beyond it.
Bounds pointBounds(const Shape& shape);

}  // namespace ropewalk
