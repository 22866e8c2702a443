#pragma once

#include <cstdint>
#include <vector>

#include "geometry/bounds.h"
#include "geometry/plane.h"

namespace ropewalk {

/// Nested grids over an outline, so that counting a horizontal ray's crossings tests only a few edges.
///
/// A cell lists the edges that may touch it. Other edges pass wholly to its left or right, so along a chain
/// of them only the two end vertices affect the parity. For a point in the cell, the parity is exactly the
/// `odd` bit, plus the listed edges' crossings, plus one for each flagged vertex no higher than the point.
class EdgeGrid {
public:
    /// A cell is an index, shifted left by `cellBits`: of a grid, of its first entry, or 0 if it is empty.
    static constexpr std::uint32_t odd = 1;
    static constexpr std::uint32_t divided = 2;
    static constexpr unsigned cellBits = 2;
    /// An entry is the index of an edge's first vertex, shifted left by `entryBits`. A vertex is flagged if
    /// it is level with the cell and to its right.
    static constexpr std::uint32_t startFlagged = 1;
    static constexpr std::uint32_t endFlagged = 2;
    static constexpr std::uint32_t lastEntry = 4;
    static constexpr unsigned entryBits = 3;

    explicit EdgeGrid(const Rings& rings);

    const Rect& bounds() const { return bounds_; }
    /// The undivided cell of a point within the bounds.
    std::uint32_t cellAt(Vec2 point) const {
        const glm::ivec2 position((point - origin_) * cellsPerMetre_);
        std::uint32_t cell = words_[static_cast<std::uint32_t>(position.y * columns_ + position.x)];
        while ((cell & divided) != 0) cell = words_[grids_[cell >> cellBits].indexOf(tickOf(point))];
        return cell;
    }
    const std::uint32_t* entriesOf(std::uint32_t cell) const { return &words_[cell >> cellBits]; }
    const Vec2* endsOf(std::uint32_t entry) const { return &vertices_[entry >> entryBits]; }

private:
    class Builder;
    /// A fixed-point position within the bounds. Converting to it preserves order.
    using Tick = glm::vec<2, std::int64_t>;
    static constexpr int tickBits = 44;

    struct Grid {
        std::uint32_t firstCell = 0;
        /// The number of columns and of rows, each a power of two, less one.
        glm::uvec2 mask{0};
        /// A cell's sides are 2 to these powers, in ticks.
        glm::ivec2 shift{tickBits};

        std::size_t indexOf(Tick tick) const {
            const auto column = static_cast<std::size_t>(tick.x >> shift.x) & mask.x;
            const auto row = static_cast<std::size_t>(tick.y >> shift.y) & mask.y;
            return firstCell + row * (mask.x + 1) + column;
        }
    };

    Tick tickOf(Vec2 point) const { return {(point - origin_) * ticksPerMetre_}; }

    Rect bounds_;
    Vec2 origin_{0};
    Vec2 ticksPerMetre_{0};
    /// The scale of the root grid, whose cells come first: `ticksPerMetre_` over powers of two.
    Vec2 cellsPerMetre_{0};
    int columns_ = 1;
    /// Cells and entries.
    std::vector<std::uint32_t> words_;
    /// Each ring, with its first vertex again at its end.
    std::vector<Vec2> vertices_;
    std::vector<Grid> grids_;
};

}  // namespace ropewalk
