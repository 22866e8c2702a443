#include "geometry/surfaces/tree_builder.h"

#include <bit>

namespace ropewalk {
namespace {

using Lanes = TriangleTree::Lanes;

/// A box with x, y and z in the first three lanes.
struct LaneBox {
    static constexpr float far = std::numeric_limits<float>::infinity();
    Lanes low{far, far, far, far};
    Lanes high{-far, -far, -far, -far};

    void add(Lanes otherLow, Lanes otherHigh) {
        low = low < otherLow ? low : otherLow;
        high = high > otherHigh ? high : otherHigh;
    }
    void add(const LaneBox& other) { add(other.low, other.high); }
    float halfArea() const {
        const Lanes size = high - low;
        return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
    }
};

class TreeBuilder {
public:
    TreeBuilder(const std::vector<glm::vec3>& positions, const std::vector<Triangle>& triangles, float margin,
                const Progress& progress)
        : margin_(margin), progress_(progress), items_(triangles.size()) {
        for (std::uint32_t index = 0; index < items_.size(); ++index) {
            LaneBox& item = items_[index];
            for (const VertexId corner : triangles[index]) {
                const Lanes point{positions[corner].x, positions[corner].y, positions[corner].z, 0};
                item.add(point, point);
            }
            item.low[3] = std::bit_cast<float>(index | indexTag);
        }
        nodes_.reserve(items_.size() / 6 + 1);
        addNode(groupOf(items_), 0);
    }

    std::uint32_t triangleAt(std::size_t slot) const {
        const float tagged = items_[slot].low[3];
        return std::bit_cast<std::uint32_t>(tagged) & ~indexTag;
    }
    std::vector<TriangleTree::Node> takeNodes() { return std::move(nodes_); }

private:
    static constexpr std::size_t mostInLeaf = 4;
    /// An item's spare lane holds its triangle's index. This bit makes it a normal float, which adds quickly.
    static constexpr std::uint32_t indexTag = 1U << 30U;
    /// Below this depth groups are halved, which bounds the depth for any input.
    static constexpr std::size_t deepestHeuristic = mostTreeDepth - 28;

    struct Group {
        std::span<LaneBox> items;
        LaneBox box;
        /// Around twice the items' centres.
        LaneBox centres;
    };

    static Group groupOf(std::span<LaneBox> items) {
        Group group{items};
        for (const LaneBox& item : items) {
            group.box.add(item);
            group.centres.add(item.low + item.high, item.low + item.high);
        }
        return group;
    }

    /// How many items go first when the group is cut at the cheapest of a few planes across the axis.
    static std::size_t partitionByArea(const Group& group, int axis) {
        constexpr int binCount = 12;
        const float start = group.centres.low[axis];
        const float scale = (binCount - 0.01F) / (group.centres.high[axis] - start);
        if (!std::isfinite(scale)) return 0;
        const auto binOf = [&](const LaneBox& item) {
            return static_cast<int>((item.low[axis] + item.high[axis] - start) * scale);
        };
        std::array<LaneBox, binCount> boxes;
        std::array<std::uint32_t, binCount> counts{};
        for (const LaneBox& item : group.items) {
            const int bin = binOf(item);
            boxes[bin].add(item);
            ++counts[bin];
        }
        std::array<float, binCount> costs{};
        LaneBox side;
        std::uint32_t count = 0;
        for (int bin = binCount - 1; bin > 0; --bin) {
            side.add(boxes[bin]);
            costs[bin] = side.halfArea() * static_cast<float>(count += counts[bin]);
        }
        side = {};
        count = 0;
        for (int bin = 1; bin < binCount; ++bin) {
            side.add(boxes[bin - 1]);
            costs[bin] += side.halfArea() * static_cast<float>(count += counts[bin - 1]);
        }
        const auto best = std::min_element(costs.begin() + 1, costs.end()) - costs.begin();
        return static_cast<std::size_t>(
            std::partition(group.items.begin(), group.items.end(),
                           [&](const LaneBox& item) { return binOf(item) < best; }) -
            group.items.begin());
    }

    static std::pair<Group, Group> split(const Group& group, std::size_t depth) {
        const Lanes spread = group.centres.high - group.centres.low;
        const int axis = spread[0] >= std::max(spread[1], spread[2]) ? 0 : spread[1] >= spread[2] ? 1 : 2;
        const bool small = group.items.size() <= 2 * mostInLeaf;
        std::size_t first = small || depth > deepestHeuristic ? 0 : partitionByArea(group, axis);
        if (first == 0 || first == group.items.size()) {
            first = group.items.size() / 2;
            std::ranges::nth_element(group.items, group.items.begin() + static_cast<std::ptrdiff_t>(first),
                                     {},
                                     [&](const LaneBox& item) { return item.low[axis] + item.high[axis]; });
        }
        return {groupOf(group.items.first(first)), groupOf(group.items.subspan(first))};
    }

    std::uint32_t addNode(const Group& whole, std::size_t depth) {
        const auto slotOf = [&](const Group& group) {
            return static_cast<std::uint32_t>(group.items.data() - items_.data());
        };
        if (whole.items.size() > 4096) progress_.reach(slotOf(whole), items_.size());
        std::array<Group, 4> groups{whole};
        for (std::size_t count = 1; count < 4; ++count) {
            Group& largest = *std::ranges::max_element(groups, {}, [](const Group& group) {
                return group.items.size() > mostInLeaf ? group.box.halfArea() : -1.0F;
            });
            if (largest.items.size() <= mostInLeaf) break;
            std::tie(largest, groups[count]) = split(largest, depth);
        }
        // In the order of their items, so that progress only rises.
        std::ranges::sort(groups, {}, [](const Group& group) { return group.items.data(); });
        const std::size_t index = nodes_.size();
        nodes_.emplace_back();
        for (std::size_t lane = 0; lane < 4; ++lane) {
            const Group& group = groups[lane];
            const auto size = static_cast<std::uint32_t>(group.items.size());
            if (size > 0) {
                const std::uint32_t child =
                    size <= mostInLeaf ? 8 * slotOf(group) + size : addNode(group, depth + 1);
                nodes_[index].children[lane] = child;
            }
            for (std::size_t axis = 0; axis < 3; ++axis) {
                nodes_[index].sides[axis][lane] = group.box.low[axis] - margin_;
                nodes_[index].sides[axis + 3][lane] = group.box.high[axis] + margin_;
            }
        }
        return static_cast<std::uint32_t>(8 * index);
    }

    float margin_;
    const Progress& progress_;
    std::vector<LaneBox> items_;
    std::vector<TriangleTree::Node> nodes_;
};

}  // namespace

std::vector<TriangleTree::Node> buildTreeNodes(const std::vector<glm::vec3>& positions,
                                               std::vector<Triangle>& triangles, float margin,
                                               const Progress& progress) {
    std::vector<TriangleTree::Node> nodes;
    {
        TreeBuilder builder(positions, triangles, margin, progress);
        std::vector<Triangle> sorted(triangles.size());
        for (std::size_t slot = 0; slot < sorted.size(); ++slot)
            sorted[slot] = triangles[builder.triangleAt(slot)];
        triangles = std::move(sorted);
        nodes = builder.takeNodes();
    }
    nodes.shrink_to_fit();
    return nodes;
}

}  // namespace ropewalk
