#include "geometry/box_grid.h"

namespace ropewalk {

BoxGrid::BoxGrid(std::vector<Rect> boxes) : boxes_(std::move(boxes)), tree_(boxes_) {
    for (const Rect& box : boxes_) bounds_.add(box);
    const auto count = static_cast<double>(boxes_.size());
    if (const Vec2 size = bounds_.size(); std::min(size.x, size.y) > 1e-100) {
        cells_ = glm::clamp(size / std::sqrt(size.x * size.y / (4 * count)), 1.0, 4 * count);
        cellsPerMetre_ = Vec2(cells_) / size;
    }
    starts_.resize(static_cast<std::size_t>(cells_.x) * cells_.y + 1);
    double memberships = 0;
    for (const Rect& box : boxes_) {
        const Vec2 spread(cellOf(box.max) - cellOf(box.min) + 1);
        memberships += spread.x * spread.y;
    }
    if (memberships > 64 * count) return;
    const auto forEachMembership = [&](const auto& visit) {
        for (std::uint32_t number = 0; number < boxes_.size(); ++number) {
            const glm::ivec2 first = cellOf(boxes_[number].min);
            const glm::ivec2 last = cellOf(boxes_[number].max);
            for (int y = first.y; y <= last.y; ++y) {
                for (int x = first.x; x <= last.x; ++x)
                    visit(starts_[static_cast<std::size_t>(y) * cells_.x + x], number);
            }
        }
    };
    forEachMembership([](std::uint32_t& start, std::uint32_t /*number*/) { ++start; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    members_.resize(starts_.back());
    forEachMembership([&](std::uint32_t& start, std::uint32_t number) { members_[--start] = number; });
}

}  // namespace ropewalk
