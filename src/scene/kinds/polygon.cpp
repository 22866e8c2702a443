#include "scene/kinds/polygon.h"

#include "scene/points.h"

namespace ropewalk {

std::optional<std::string> Polygon::validationError() const {
    const auto tooShort = [](const Ring& ring) { return ring.size() < 3; };
    if (outline.vertices.empty() || std::ranges::any_of(outline.vertices, tooShort))
        return "a ring needs three or more points";
    return {};
}

void Polygon::movePoints(const PointSet& chosen, const std::function<Vec3(Vec3)>& move) {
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
    auto ring = outline.vertices.begin();
    while (after >= ring->size()) after -= ring++->size();
    ring->insert(ring->begin() + static_cast<std::ptrdiff_t>(after + 1), toPlane(plane, position));
}

bool Polygon::erasePoints(const PointSet& chosen) {
    std::size_t first = 0;
    for (Ring& ring : outline.vertices) first = eraseChosen(ring, chosen, first);
    std::erase_if(outline.vertices, [](const Ring& ring) { return ring.size() < 3; });
    return !outline.vertices.empty();
}

}  // namespace ropewalk
