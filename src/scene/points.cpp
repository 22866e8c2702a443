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

Vec3 withinLimit(Vec3 point) {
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
    const double offset = offsetIn(polygon.plane, move(polygon.place(polygon.rings[0][0])));
    auto next = chosen.begin();
    std::size_t index = 0;
    for (Ring& ring : polygon.rings) {
        for (Vec2& point : ring) {
            const bool picked = next != chosen.end() && *next == index++;
            if (picked) ++next;
            if (picked || chosen.empty()) point = toPlane(polygon.plane, move(polygon.place(point)));
        }
    }
    if (chosen.empty()) polygon.offset = offset;
}

void insertIntoCourse(Course& course, std::size_t after, Vec3 position) {
    if (!course.widths.empty()) {
        const double share =
            nearestOnSegment(position, course.points[after], course.points[course.next(after)]);
        const double factor = std::lerp(course.widths[after], course.widths[course.next(after)], share);
        insertAfter(course.widths, after, std::round(factor * 1e4) / 1e4);
    }
    if (course.slack.size() > 1) insertAfter(course.slack, after, course.slack[after]);
    insertAfter(course.points, after, position);
}

bool eraseFromCourse(Course& course, const PointSet& chosen) {
    eraseChosen(course.points, chosen);
    eraseChosen(course.widths, chosen);
    if (course.points.size() < 2) return false;
    if (course.slack.size() > 1) {
        eraseChosen(course.slack, chosen);
        course.slack.resize(course.spanCount());
    }
    return true;
}

}  // namespace

std::size_t pointCount(const Shape& shape) {
    return std::visit(Overloaded{[](const Polygon& polygon) { return vertexCount(polygon.rings); },
                                 [](const Rope& rope) { return rope.course.points.size(); },
                                 [](const auto& /*single*/) { return std::size_t{1}; }},
                      shape);
}

Vec3 pointAt(const Shape& shape, std::size_t index) {
    return std::visit(Overloaded{[&](const Polygon& polygon) {
                                     const auto [ring, place] = locateInRings(polygon.rings, index);
                                     return polygon.place(polygon.rings[ring][place]);
                                 },
                                 [&](const Rope& rope) { return rope.course.points[index]; },
                                 [](const auto& single) { return single.position; }},
                      shape);
}

void movePoints(Shape& shape, const PointSet& chosen, const std::function<Vec3(Vec3)>& move) {
    const auto bounded = [&](Vec3 point) { return withinLimit(move(point)); };
    std::visit(Overloaded{[&](Polygon& polygon) { movePolygon(polygon, chosen, bounded); },
                          [&](Rope& rope) {
                              std::vector<Vec3>& points = rope.course.points;
                              rope.course.nodes.clear();
                              if (chosen.empty()) std::ranges::transform(points, points.begin(), bounded);
                              for (std::size_t index : chosen) points[index] = bounded(points[index]);
                          },
                          [&](auto& single) { single.position = bounded(single.position); }},
               shape);
}

void insertPoint(Shape& shape, std::size_t after, Vec3 position) {
    if (auto* polygon = std::get_if<Polygon>(&shape)) {
        const auto [ring, place] = locateInRings(polygon->rings, after);
        insertAfter(polygon->rings[ring], place, toPlane(polygon->plane, withinLimit(position)));
    } else if (auto* rope = std::get_if<Rope>(&shape)) {
        insertIntoCourse(rope->course, after, withinLimit(position));
    }
}

bool erasePoints(Shape& shape, const PointSet& chosen) {
    if (auto* rope = std::get_if<Rope>(&shape)) return eraseFromCourse(rope->course, chosen);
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

void extendCourse(Course& course, std::span<const Vec3> more, bool fromStart) {
    course.nodes.clear();
    const auto turnRound = [&] {
        std::ranges::reverse(course.points);
        std::ranges::reverse(course.widths);
        std::ranges::reverse(course.slack);
    };
    if (fromStart) turnRound();
    const bool closes = more.back() == course.points.front() && course.points.size() + more.size() > 3;
    course.points.insert(course.points.end(), more.begin(), more.end() - (closes ? 1 : 0));
    if (!course.widths.empty()) course.widths.resize(course.points.size(), course.widths.back());
    setClosed(course, false);
    if (fromStart) turnRound();
    setClosed(course, closes);
}

void setClosed(Course& course, bool closed) {
    course.closed = closed;
    if (course.slack.size() > 1) course.slack.resize(course.spanCount(), course.slack.back());
}

Bounds pointBounds(const Shape& shape) {
    Bounds box;
    forEachPoint(shape, [&](std::size_t /*index*/, Vec3 point) { box.add(point); });
    return box;
}

}  // namespace ropewalk
