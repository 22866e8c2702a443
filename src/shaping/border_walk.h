#pragma once

#include <optional>

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "geometry/plane.h"

namespace ropewalk {

/// Traces the borders of the filled cells of a grid, such as pixels or tiles. The rings have a vertex only at
/// each corner, a positive area around filled cells, and a negative one around holes.
///
/// `IndexOf` takes a cell, and returns a number below `cellCount` that is its own if it is filled.
template <class IndexOf>
class BorderWalk {
public:
    BorderWalk(std::size_t cellCount, IndexOf indexOf) : indexOf_(std::move(indexOf)), walked_(cellCount) {}

    /// Call it for each cell that may be filled. Throws `Error` past the limit on points.
    void visit(glm::ivec2 cell) {
        if (const std::optional<std::size_t> index = indexOf_(cell);
            index && !walked_[*index] && !indexOf_(cell - glm::ivec2(0, 1)))
            walkFrom(cell);
    }
    /// The rings since the last call.
    Rings take() { return std::exchange(rings_, {}); }

private:
    /// The walk keeps filled cells on its right, and separates cells that touch only at a corner.
    void walkFrom(glm::ivec2 start) {
        Ring& ring = rings_.emplace_back();
        glm::ivec2 cell = start;
        glm::ivec2 heading(1, 0);
        do {
            if (heading.x == 1) walked_[*indexOf_(cell)] = true;
            const glm::ivec2 left(heading.y, -heading.x);
            const bool ahead = indexOf_(cell + heading).has_value();
            const bool inward = ahead && indexOf_(cell + heading + left);
            if (!ahead || inward) ring.push_back(Vec2(cell) + Vec2(1 + heading + left) / 2.0);
            if (ahead) cell += inward ? heading + left : heading;
            if (!ahead || inward) heading = inward ? left : -left;
            if (points_ + ring.size() > limits::points)
                throw Error("the picture's outline has more than the limit of {}",
                            counted(limits::points, "point"));
        } while (cell != start || heading.x != 1);
        points_ += ring.size();
    }

    IndexOf indexOf_;
    /// Whether the walk has been along each cell's top edge.
    std::vector<bool> walked_;
    Rings rings_;
    std::size_t points_ = 0;
};

}  // namespace ropewalk
