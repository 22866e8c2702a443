#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "geometry/bounds.h"

namespace ropewalk {

/// The distance that keeps a box out of `BoxTree::searchNearest`, whatever the limit.
inline constexpr double unreachable = std::numeric_limits<double>::infinity();

/// A bounding volume hierarchy over boxes, which are identified by index.
template <class Vec>
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(std::span<const Box<Vec>> boxes) : items_(boxes.size()), slots_(boxes.size()) {
        leaves_ = std::bit_ceil(std::max<std::size_t>(boxes.size(), 1));
        nodes_.resize(2 * leaves_);
        std::iota(items_.begin(), items_.end(), 0);
        std::vector<Vec> centres;
        centres.reserve(boxes.size());
        for (const Box<Vec>& box : boxes) centres.push_back(box.centre());
        order(items_, leaves_, centres);
        for (std::uint32_t slot = 0; slot < items_.size(); ++slot) {
            slots_[items_[slot]] = slot;
            nodes_[leaves_ + slot] = boxes[items_[slot]];
        }
        for (std::size_t node = leaves_; --node > 0;) fit(node);
    }

    std::size_t size() const { return items_.size(); }

    /// Refits without rebalancing, so searches slow down as boxes move far.
    void move(std::size_t item, const Box<Vec>& box) {
        std::size_t node = leaves_ + slots_[item];
        nodes_[node] = box;
        while ((node /= 2) > 0) fit(node);
    }

    /// Calls `visit(index)` for each box that passes. If a box passes, so must any box around it.
    template <class Test, class Visit>
    void search(const Test& passes, const Visit& visit) const {
        for (std::size_t node = items_.empty() ? 0 : 1; node != 0;) {
            const bool passed = !nodes_[node].empty() && passes(nodes_[node]);
            if (passed && node < leaves_) {
                node *= 2;
                continue;
            }
            if (passed) visit(items_[node - leaves_]);
            // On to the next sibling, of this node or of the nearest ancestor that has one.
            node >>= static_cast<unsigned>(std::countr_one(node));
            if (node != 0) ++node;
        }
    }

    template <class Visit>
    void overlapping(const Box<Vec>& area, const Visit& visit) const {
        search([&](const Box<Vec>& box) { return box.overlaps(area); }, visit);
    }

    /// Branch and bound: calls `visit(index)` for the boxes whose `distanceTo` is at most `limit`, roughly
    /// nearest first. No box may be nearer than a box around it. `visit` may lower `limit` to prune the
    /// search; a negative one ends it.
    template <class Distance, class Visit>
    void searchNearest(const Distance& distanceTo, const double& limit, const Visit& visit) const {
        const auto candidate = [&](std::size_t node) {
            return std::pair(nodes_[node].empty() ? unreachable : distanceTo(nodes_[node]), node);
        };
        std::array<std::pair<double, std::size_t>, 64> stack;
        std::size_t depth = 0;
        if (!items_.empty()) stack[depth++] = candidate(1);
        while (depth > 0) {
            const auto [distance, node] = stack[--depth];
            if (distance > limit || distance == unreachable) continue;
            if (node >= leaves_) {
                visit(items_[node - leaves_]);
                continue;
            }
            const auto [nearer, further] = std::minmax({candidate(2 * node), candidate(2 * node + 1)});
            stack[depth++] = further;
            stack[depth++] = nearer;
        }
    }

private:
    /// Sorts the items into `room` leaves, splitting each range across its longest side.
    static void order(std::span<std::uint32_t> items, std::size_t room, const std::vector<Vec>& centres) {
        if (items.size() < 2) return;
        while (room / 2 >= items.size()) room /= 2;
        Box<Vec> spread;
        for (std::uint32_t item : items) spread.add(centres[item]);
        int axis = 0;
        for (int other = 1; other < Vec::length(); ++other)
            axis = spread.size()[other] > spread.size()[axis] ? other : axis;
        std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(room / 2), {},
                                 [&](std::uint32_t item) { return centres[item][axis]; });
        order(items.first(room / 2), room / 2, centres);
        order(items.subspan(room / 2), room / 2, centres);
    }

    void fit(std::size_t node) {
        nodes_[node] = nodes_[2 * node];
        nodes_[node].add(nodes_[2 * node + 1]);
    }

    /// Node 1 is the root, and node n has the children 2n and 2n + 1.
    std::vector<Box<Vec>> nodes_;
    std::size_t leaves_ = 1;
    std::vector<std::uint32_t> items_;
    std::vector<std::uint32_t> slots_;
};

}  // namespace ropewalk
