#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace ropewalk {

/// Union-find over the numbers from 0 up to a count.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    /// The lowest number in the same set.
    std::size_t lowestWith(std::size_t item) {
        while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
        return item;
    }
    void join(std::size_t a, std::size_t b) {
        const auto [low, high] = std::minmax({lowestWith(a), lowestWith(b)});
        parents_[high] = low;
    }

private:
    std::vector<std::size_t> parents_;
};

}  // namespace ropewalk
