#pragma once

#include <cstdint>
#include <vector>

#include "base/limits.h"
#include "base/tasks/progress.h"
#include "geometry/plane.h"

namespace ropewalk {

enum class FillRule { EvenOdd, NonZero };

/// The boundary of the area that some rings fill, as edges that meet only at their ends. Everything is in
/// sweep line order: by x, then by y.
struct Arrangement {
    static constexpr std::uint32_t noEdge = UINT32_MAX;

    struct Node {
        Vec2 point;
        /// A sort key for the input's vertex order, with crossings last.
        std::uint32_t rank;
        /// The nearest edge that passes beneath it.
        std::uint32_t below;
        /// How many edges end and start here. Edges are numbered as they start, from the bottom up.
        std::uint32_t arriving;
        std::uint32_t leaving;
    };

    std::vector<Node> nodes;
    /// The edges that end at each node in turn, from the bottom up.
    std::vector<std::uint32_t> arrivals;
    /// For each edge, whether the inside lies above it.
    std::vector<bool> floors;

    /// Where the rings cross each other or themselves, and where they only touch.
    std::vector<Vec2> crossings;
    std::vector<Vec2> touches;
    /// Whether there are too many crossings to resolve, in which case there are no nodes.
    bool tangled = false;
    /// How many crossings were cut, as a measure of the work done.
    std::size_t cuts = 0;
};

/// Takes O((n + k) log n) for n edges with k crossings. Only the crossings are rounded.
Arrangement arrange(const Rings& rings, FillRule rule, const Progress& progress = {},
                    std::size_t mostCrossings = limits::crossings);

}  // namespace ropewalk
