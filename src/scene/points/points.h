#pragma once

#include "base/generic/overloaded.h"
#include "geometry/bounds.h"
#include "scene/object.h"

namespace ropewalk {

// A shape's vertices, control points or position, as one numbered list.

std::size_t pointCount(const Shape& shape);
Vec3 pointAt(const Shape& shape, std::size_t index);

/// Calls `visit(index, position)` for each point.
template <class Visit>
void forEachPoint(const Shape& shape, Visit&& visit) {
    std::size_t index = 0;
    if (const BoxShape* box = boxOf(shape)) {
        for (const Vec2 corner : box->corners()) visit(index++, std::get<Polygon>(shape).toWorld(corner));
    }
    std::visit(Overloaded{[&](const SinglePoint auto& kind) { visit(index, kind.position); },
                          [&](const auto& kind) {
                              for (const auto& list : kind.pointLists()) {
                                  for (const auto& point : list) visit(index++, kind.positionOf(point));
                              }
                          }},
               shape);
}

/// Applies `move` to the chosen points, or all if none is chosen, and clamps them to the coordinate limit.
/// Handles go along unchanged.
void movePoints(Shape& shape, const PointSet& chosen, const std::function<Vec3(Vec3)>& move);
/// Adds a point on the edge or span that leaves point `after`, so that its index is `after` + 1. A Bézier
/// edge keeps its shape.
void insertPoint(Shape& shape, std::size_t after, Vec3 position);
/// Removes the points, and any ring left with fewer than three. False if no valid shape remains.
bool erasePoints(Shape& shape, const PointSet& chosen);
/// The box around the points, or around a curved polygon. A rope's curve may reach beyond it.
Bounds pointBounds(const Shape& shape);

/// Removes the items whose index, counting from `first`, is chosen. Returns the index that follows the list.
template <class Item>
std::size_t eraseChosen(std::vector<Item>& items, const PointSet& chosen, std::size_t first) {
    const Item* start = items.data();
    const std::size_t end = first + items.size();
    std::erase_if(items, [&](const Item& item) {
        return chosen.contains(first + static_cast<std::size_t>(&item - start));
    });
    return end;
}

}  // namespace ropewalk
