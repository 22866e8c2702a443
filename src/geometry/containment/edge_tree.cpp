#include "geometry/containment/edge_tree.h"

#include "geometry/predicates.h"

namespace ropewalk {
namespace {

bool edgeTouches(Vec2 from, Vec2 to, const Rect& rect) {
    if (!rect.overlaps({glm::min(from, to), glm::max(from, to)})) return false;
    int sides = 0;
    for (Vec2 corner : {rect.min, rect.max, Vec2(rect.min.x, rect.max.y), Vec2(rect.max.x, rect.min.y)})
        sides += orientation(from, to, corner);
    return std::abs(sides) < 4;
}

}  // namespace

EdgeTree::EdgeTree(const Rings& rings) : rings_(rings) {
    std::vector<Rect> boxes;
    for (std::size_t index = 0; index < rings.size(); ++index) {
        const Ring& ring = rings[index];
        for (std::size_t first = 0; first < ring.size(); first += runLength) {
            const std::size_t end = std::min(first + runLength, ring.size());
            Rect box;
            for (std::size_t i = first; i < end; ++i) box.add(ring[i]);
            box.add(ring[end % ring.size()]);
            boxes.push_back(box);
            runs_.push_back({index, first});
        }
    }
    tree_ = BoxTree<Vec2>(boxes);
}

bool EdgeTree::touches(const Rect& rect) const {
    double limit = 0;
    searchNearest([&](const Rect& box) { return box.overlaps(rect) ? 0 : unreachable; }, limit,
                  [&](Vec2 from, Vec2 to) {
                      if (edgeTouches(from, to, rect)) limit = -1;
                  });
    return limit < 0;
}

double EdgeTree::distanceTo(Vec2 point) const {
    double nearest = unreachable;
    searchNearest(
        [point](const Rect& box) { return glm::distance(point, glm::clamp(point, box.min, box.max)); },
        nearest,
        [&](Vec2 from, Vec2 to) { nearest = std::min(nearest, distanceToSegment(point, from, to)); });
    return nearest;
}

bool EdgeTree::comesWithin(double margin, Vec2 a, Vec2 b) const {
    double limit = 0;
    searchNearest(
        [&](const Rect& box) { return edgeTouches(a, b, box.grown(margin)) ? 0 : unreachable; }, limit,
        [&](Vec2 from, Vec2 to) {
            const bool crossing = orientation(a, b, from) * orientation(a, b, to) < 0 &&
                                  orientation(from, to, a) * orientation(from, to, b) < 0;
            const double gap = std::min({distanceToSegment(a, from, to), distanceToSegment(b, from, to),
                                         distanceToSegment(from, a, b), distanceToSegment(to, a, b)});
            if (crossing || gap <= margin) limit = -1;
        });
    return limit < 0;
}

}  // namespace ropewalk
