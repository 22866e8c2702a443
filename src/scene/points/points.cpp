#include "scene/points/points.h"

#include "geometry/rounding.h"
#include "scene/points/curves.h"

namespace ropewalk {
namespace {

Vec3 clampToLimit(Vec3 point) {
    return glm::clamp(point, -limits::coordinate, limits::coordinate);
}

}  // namespace

std::size_t pointCount(const Shape& shape) {
    std::size_t count = boxOf(shape) != nullptr ? 4 : 0;
    std::visit(Overloaded{[&](const SinglePoint auto& /*kind*/) { count = 1; },
                          [&](const auto& kind) {
                              for (const auto& list : kind.pointLists()) count += list.size();
                          }},
               shape);
    return count;
}

Vec3 pointAt(const Shape& shape, std::size_t index) {
    if (const BoxShape* box = boxOf(shape)) return std::get<Polygon>(shape).toWorld(box->corners()[index]);
    return std::visit(Overloaded{[](const SinglePoint auto& kind) { return kind.position; },
                                 [&](const auto& kind) {
                                     auto list = kind.pointLists().begin();
                                     while (index >= list->size()) index -= list++->size();
                                     return kind.positionOf((*list)[index]);
                                 }},
                      shape);
}

void movePoints(Shape& shape, const PointSet& chosen, const std::function<Vec3(Vec3)>& move) {
    const auto bounded = [&](Vec3 point) { return clampToLimit(move(point)); };
    std::visit(Overloaded{[&](SinglePoint auto& kind) { kind.position = bounded(kind.position); },
                          [&](auto& kind) { kind.movePoints(chosen, bounded); }},
               shape);
}

void insertPoint(Shape& shape, std::size_t after, Vec3 position) {
    const Cubic edge = isCurved(shape) ? edgeAt(shape, after) : Cubic();
    const auto [first, second] = edge.split(edge.straight() ? 0.5 : edge.nearestTo(position));
    if (!edge.straight()) position = roundedTo(first.end, 1e-7 * edge.hullLength());
    std::visit(Overloaded{[](SinglePoint auto& /*kind*/) {},
                          [&](auto& kind) { kind.insertPoint(after, clampToLimit(position)); }},
               shape);
    if (edge.straight()) return;
    const std::size_t end = nextPoint(shape, after + 1).value_or(after + 1);
    setHandles(shape, after, {handlesAt(shape, after).in, first.out});
    setHandles(shape, after + 1, {first.in, second.out});
    setHandles(shape, end, {second.in, handlesAt(shape, end).out});
}

bool erasePoints(Shape& shape, const PointSet& chosen) {
    return std::visit(Overloaded{[](SinglePoint auto& /*kind*/) { return false; },
                                 [&](auto& kind) { return kind.erasePoints(chosen); }},
                      shape);
}

Bounds pointBounds(const Shape& shape) {
    if (isEllipse(shape)) {
        const auto& polygon = std::get<Polygon>(shape);
        const Rect flat = ellipseBounds(*polygon.ellipse);
        return {polygon.toWorld(flat.min), polygon.toWorld(flat.max)};
    }
    Bounds box;
    forEachPoint(shape, [&](std::size_t /*index*/, Vec3 point) { box.add(point); });
    if (const auto* polygon = std::get_if<Polygon>(&shape); polygon != nullptr && isCurved(shape))
        forEachCubic(*polygon, [&](std::size_t /*edge*/, const Cubic& cubic) { box.add(cubic.bounds()); });
    return box;
}

}  // namespace ropewalk
