#include "scene/points.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "base/limits.h"

namespace ropewalk {
namespace {

/// The ring that holds a point, and the point's place in it.
std::pair<std::size_t, std::size_t> locateInRings(const Rings& rings, std::size_t index) {
    std::size_t ring = 0;
    while (index >= rings[ring].size()) index -= rings[ring++].size();
    return {ring, index};
}

Vec3 clampToLimit(Vec3 point) {
    return glm::clamp(point, -limits::coordinate, limits::coordinate);
}

template <class Item>
void insertAfter(std::vector<Item>& items, std::size_t index, Item item) {
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(index + 1), item);
}

/// Removes the items whose number, counting from `first`, is chosen.
template <class Item>
void eraseChosen(std::vector<Item>& items, const PointSet& chosen, std::size_t first = 0) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (!chosen.contains(first + i)) items[kept++] = items[i];
    }
    items.resize(kept);
}

void movePolygon(Polygon& polygon, const PointSet& chosen, const std::function<Vec3(Vec3)>& move) {
    const double offset = offsetIn(polygon.plane, move(polygon.toWorld(polygon.rings[0][0])));
    auto next = chosen.begin();
    std::size_t index = 0;
    for (Ring& ring : polygon.rings) {
        for (Vec2& point : ring) {
            const bool picked = next != chosen.end() && *next == index++;
            if (picked) ++next;
            if (picked || chosen.empty()) point = toPlane(polygon.plane, move(polygon.toWorld(point)));
        }
    }
    if (chosen.empty()) polygon.offset = offset;
}

void insertIntoPath(RopePath& path, std::size_t after, Vec3 position) {
    if (!path.widths.empty()) {
        const double share = nearestOnSegment(position, path.points[after], path.points[path.next(after)]);
        const double factor = std::lerp(path.widths[after], path.widths[path.next(after)], share);
        insertAfter(path.widths, after, std::round(factor * 1e4) / 1e4);
    }
    if (path.slack.size() > 1) insertAfter(path.slack, after, path.slack[after]);
    insertAfter(path.points, after, position);
}

bool eraseFromPath(RopePath& path, const PointSet& chosen) {
    eraseChosen(path.points, chosen);
    eraseChosen(path.widths, chosen);
    if (path.points.size() < 2) return false;
    if (path.slack.size() > 1) {
        eraseChosen(path.slack, chosen);
        path.slack.resize(path.spanCount());
    }
    return true;
}

}  // namespace

std::size_t pointCount(const Shape& shape) {
    return std::visit(Overloaded{[](const Polygon& polygon) { return vertexCount(polygon.rings); },
                                 [](const Rope& rope) { return rope.path.points.size(); },
                                 [](const auto& /*single*/) { return std::size_t{1}; }},
                      shape);
}

Vec3 pointAt(const Shape& shape, std::size_t index) {
    return std::visit(Overloaded{[&](const Polygon& polygon) {
                                     const auto [ring, vertex] = locateInRings(polygon.rings, index);
                                     return polygon.toWorld(polygon.rings[ring][vertex]);
                                 },
                                 [&](const Rope& rope) { return rope.path.points[index]; },
                                 [](const auto& single) { return single.position; }},
                      shape);
}

void movePoints(Shape& shape, const PointSet& chosen, const std::function<Vec3(Vec3)>& move) {
    const auto bounded = [&](Vec3 point) { return clampToLimit(move(point)); };
    std::visit(Overloaded{[&](Polygon& polygon) { movePolygon(polygon, chosen, bounded); },
                          [&](Rope& rope) {
                              std::vector<Vec3>& points = rope.path.points;
                              rope.path.nodes.clear();
                              if (chosen.empty()) std::ranges::transform(points, points.begin(), bounded);
                              for (std::size_t index : chosen) points[index] = bounded(points[index]);
                          },
                          [&](auto& single) { single.position = bounded(single.position); }},
               shape);
}

void insertPoint(Shape& shape, std::size_t after, Vec3 position) {
    if (auto* polygon = std::get_if<Polygon>(&shape)) {
        const auto [ring, vertex] = locateInRings(polygon->rings, after);
        insertAfter(polygon->rings[ring], vertex, toPlane(polygon->plane, clampToLimit(position)));
    } else if (auto* rope = std::get_if<Rope>(&shape)) {
        insertIntoPath(rope->path, after, clampToLimit(position));
    }
}

bool erasePoints(Shape& shape, const PointSet& chosen) {
    if (auto* rope = std::get_if<Rope>(&shape)) return eraseFromPath(rope->path, chosen);
    auto* polygon = std::get_if<Polygon>(&shape);
    if (polygon == nullptr) return false;
    std::size_t first = 0;
    for (Ring& ring : polygon->rings) {
        const std::size_t count = ring.size();
        eraseChosen(ring, chosen, first);
        first += count;
    }
    std::erase_if(polygon->rings, [](const Ring& ring) { return ring.size() < 3; });
    return !polygon->rings.empty();
}

void extendPath(RopePath& path, std::span<const Vec3> more, bool fromStart) {
    path.nodes.clear();
    const auto turnRound = [&] {
        std::ranges::reverse(path.points);
        std::ranges::reverse(path.widths);
        std::ranges::reverse(path.slack);
    };
    if (fromStart) turnRound();
    const bool closes = more.back() == path.points.front() && path.points.size() + more.size() > 3;
    path.points.insert(path.points.end(), more.begin(), more.end() - (closes ? 1 : 0));
    if (!path.widths.empty()) path.widths.resize(path.points.size(), path.widths.back());
    setClosed(path, false);
    if (fromStart) turnRound();
    setClosed(path, closes);
}

void setClosed(RopePath& path, bool closed) {
    path.closed = closed;
    if (path.slack.size() > 1) path.slack.resize(path.spanCount(), path.slack.back());
}

Bounds pointBounds(const Shape& shape) {
    Bounds box;
    forEachPoint(shape, [&](std::size_t /*index*/, Vec3 point) { box.add(point); });
    return box;
}

}  // namespace ropewalk
