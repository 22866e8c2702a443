#pragma once

#include <cstdint>
#include <vector>

#include "base/limits.h"
#include "base/progress.h"
#include "geometry/plane.h"

namespace ropewalk {

enum class FillRule { EvenOdd, NonZero };

/// The border of what some rings fill, as edges that meet only at their ends. It is listed in the order of a
/// sweep from left to right, and upward among points with one x.
struct Arrangement {
    static constexpr std::uint32_t noEdge = UINT32_MAX;

    struct Node {
        Vec2 point;
        /// Orders the nodes as the rings give them, with the points where edges cross last.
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

    /// Where the rings pass through each other or themselves, and where they only meet.
    std::vector<Vec2> crossings;
    std::vector<Vec2> touches;
    /// Whether there are too many crossings to resolve, in which case there are no nodes.
    bool tangled = false;
    /// How many crossings were met on the way, which is what it has cost.
    std::size_t cuts = 0;
};

/// Takes time in proportion to (n + k)·log n, for n edges with k crossings. Only the crossings are rounded.
Arrangement arrange(const Rings& rings, FillRule rule, const Progress& progress = {},
                    std::size_t mostCrossings = limits::crossings);

}  // namespace ropewalk
