#include "scene/kinds/polygon.h"

#include <fmt/format.h>

#include <array>

#include "scene/points/points.h"

namespace ropewalk {

namespace {

OrientedBox withCornersMoved(const OrientedBox& box, const PointSet& chosen,
                             const std::function<Vec2(Vec2)>& move) {
    const Ring corners = box.corners();
    std::array ends{-box.size / 2.0, box.size / 2.0};
    for (const std::size_t corner : chosen) {
        const Vec2 moved = box.toLocal(move(corners[corner]));
        for (int axis = 0; axis < 2; ++axis) ends[sideOfCorner(corner)[axis] > 0 ? 1 : 0][axis] = moved[axis];
    }
    const OrientedBox resized = boxBetween(box, ends[0], ends[1]);
    return resized.size.x > 0 && resized.size.y > 0 ? resized : box;
}

}  // namespace

void Outline::setHandles(std::size_t vertex, const VertexHandles& changed) {
    handles[vertex] = changed;
    if (changed == VertexHandles()) handles.erase(vertex);
}

std::optional<std::string> Polygon::validationError() const {
    const int forms = (outline.vertices.empty() ? 0 : 1) + (rectangle ? 1 : 0) + (ellipse ? 1 : 0);
    if (forms == 0) return R"(the key "rings" is missing)";
    if (forms > 1) return "give only one of rings, rectangle and ellipse";
    for (const Vec2 corner : box() != nullptr ? box()->corners() : Ring()) {
        if (!coordinateRange.holds(corner.x) || !coordinateRange.holds(corner.y))
            return fmt::format("a corner is past the limit of ±{:g}", limits::coordinate);
    }
    const auto tooShort = [](const Ring& ring) { return ring.size() < 3; };
    if (std::ranges::any_of(outline.vertices, tooShort)) return "a ring needs three or more points";
    return {};
}

void Polygon::movePoints(const PointSet& chosen, const std::function<Vec3(Vec3)>& move) {
    if (const BoxShape* old = box()) {
        const Vec3 centre = move(toWorld(old->centre));
        const auto moveInPlane = [&](Vec2 point) { return toPlane(plane, move(toWorld(point))); };
        if (!chosen.empty()) return setBox(withCornersMoved(*old, chosen, moveInPlane));
        offset = offsetIn(plane, centre);
        return setBox({toPlane(plane, centre), old->size, old->angle});
    }
    const double movedOffset = offsetIn(plane, move(toWorld(outline.vertices[0][0])));
    auto next = chosen.begin();
    std::size_t index = 0;
    for (Ring& ring : outline.vertices) {
        for (Vec2& point : ring) {
            const bool picked = next != chosen.end() && *next == index++;
            if (picked) ++next;
            if (picked || chosen.empty()) point = toPlane(plane, move(toWorld(point)));
        }
    }
    if (chosen.empty()) offset = movedOffset;
}

void Polygon::insertPoint(std::size_t after, Vec3 position) {
    if (box() != nullptr) return;
    for (const auto& [vertex, handles] : std::exchange(outline.handles, {}))
        outline.handles[vertex > after ? vertex + 1 : vertex] = handles;
    auto ring = outline.vertices.begin();
    while (after >= ring->size()) after -= ring++->size();
    ring->insert(ring->begin() + static_cast<std::ptrdiff_t>(after + 1), toPlane(plane, position));
}

bool Polygon::erasePoints(const PointSet& chosen) {
    std::size_t first = 0;
    std::size_t kept = 0;
    Outline old;
    old.handles.swap(outline.handles);
    for (Ring& ring : outline.vertices) {
        const std::size_t end = eraseChosen(ring, chosen, first);
        for (std::size_t vertex = first; !old.handles.empty() && ring.size() >= 3 && vertex < end; ++vertex) {
            if (!chosen.contains(vertex)) outline.setHandles(kept++, old.handlesAt(vertex));
        }
        first = end;
    }
    std::erase_if(outline.vertices, [](const Ring& ring) { return ring.size() < 3; });
    return !outline.vertices.empty();
}

void Polygon::transformBox(const glm::dmat2& linear) {
    if (linear == glm::dmat2(1)) return;
    if (rectangle) setBox(transformedRectangle(*rectangle, linear));
    if (ellipse) setBox(transformedEllipse(*ellipse, linear));
}

void Polygon::setRings(Rings rings) {
    outline = std::move(rings);
    rectangle.reset();
    ellipse.reset();
    tolerance = 0;
}

}  // namespace ropewalk
