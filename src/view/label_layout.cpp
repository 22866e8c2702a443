#include "view/label_layout.h"

#include <algorithm>
#include <utility>

namespace ropewalk {
namespace {

double leftOf(const Rect& box) {
    return box.min.x;
}

}  // namespace

LabelLayout::LabelLayout(const Rect& area, std::vector<Rect> obstacles)
    : area_(area), obstacles_(std::move(obstacles)) {
    std::ranges::sort(obstacles_, {}, leftOf);
    for (const Rect& obstacle : obstacles_) widestObstacle_ = std::max(widestObstacle_, obstacle.size().x);
}

bool LabelLayout::isFree(const Rect& box) const {
    const auto overlaps = [&](const Rect& other) { return other.overlaps(box); };
    const auto first = std::ranges::lower_bound(obstacles_, box.min.x - widestObstacle_, {}, leftOf);
    const auto last = std::ranges::upper_bound(obstacles_, box.max.x, {}, leftOf);
    return std::none_of(first, last, overlaps) && std::ranges::none_of(taken_, overlaps);
}

std::optional<Rect> LabelLayout::placeExactly(Vec2 point, Vec2 offset, Vec2 size) {
    const Vec2 wanted = point + offset - Vec2(size.x * (1 - glm::sign(offset.x)) / 2, size.y / 2);
    const Vec2 corner = glm::round(glm::max(area_.min, glm::min(wanted, area_.max - size)));
    const Rect box{corner, corner + size};
    return isFree(box) ? std::optional(taken_.emplace_back(box)) : std::nullopt;
}

std::optional<Rect> LabelLayout::place(Vec2 point, Vec2 offset, Vec2 size) {
    for (const double lines : {0.0, 1.0, -1.0, 2.0, -2.0}) {
        for (const double across : {offset.x, -offset.x}) {
            if (const auto box = placeExactly(point, {across, offset.y + lines * (size.y + 2)}, size))
                return box;
        }
    }
    return {};
}

}  // namespace ropewalk
