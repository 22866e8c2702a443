#pragma once

#include <cstdint>
#include <vector>

#include "geometry/box_tree.h"

namespace ropewalk {

/// Finds the rectangles that contain a point, with a uniform grid, or a tree in crowded cells. Immutable.
class BoxGrid {
public:
    BoxGrid() = default;
    explicit BoxGrid(std::vector<Rect> boxes);

    /// Calls `visit(index)` in no particular order.
    template <class Visit>
    void holding(Vec2 point, const Visit& visit) const {
        if (!bounds_.contains(point)) return;
        const glm::ivec2 cell = cellOf(point);
        const std::uint32_t* range = &starts_[static_cast<std::size_t>(cell.y) * cells_.x + cell.x];
        if (members_.empty() || range[1] - range[0] > mostInCell)
            return tree_.overlapping({point, point}, visit);
        for (std::uint32_t i = range[0]; i < range[1]; ++i) {
            if (boxes_[members_[i]].contains(point)) visit(members_[i]);
        }
    }

private:
    static constexpr std::uint32_t mostInCell = 24;

    glm::ivec2 cellOf(Vec2 point) const {
        return glm::min(glm::ivec2((point - bounds_.min) * cellsPerMetre_), cells_ - 1);
    }

    std::vector<Rect> boxes_;
    BoxTree<Vec2> tree_;
    Rect bounds_;
    glm::ivec2 cells_{1};
    Vec2 cellsPerMetre_{0};
    /// Each cell's offset into `members_`, which is empty if the boxes overlap too much.
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> members_;
};

}  // namespace ropewalk
