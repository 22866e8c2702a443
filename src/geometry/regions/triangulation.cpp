#include "geometry/regions/triangulation.h"

#include <unordered_map>
#include "geometry/predicates.h"

namespace ropewalk {
namespace {

enum class Side { Floor, Ceiling };

/// The reflex chain of a monotone polygon: the swept vertices that still need triangles.
struct Chain {
    std::vector<VertexId> vertices;
    Side side = Side::Floor;
};

/// The interior above one floor edge. After a merge vertex it has two chains, until the next node.
struct Stretch {
    Chain lower;
    Chain upper;

    bool merged() const { return !upper.vertices.empty(); }
};

class MonotoneSweep {
public:
    explicit MonotoneSweep(const Arrangement& arrangement) : arrangement_(arrangement) {}

    std::vector<Triangle> run() {
        triangles_.reserve(arrangement_.nodes.size());
        std::span<const std::uint32_t> arrivals = arrangement_.arrivals;
        std::uint32_t firstLeaving = 0;
        for (const Arrangement::Node& node : arrangement_.nodes) {
            visit(node, arrivals.first(node.arriving), firstLeaving);
            arrivals = arrivals.subspan(node.arriving);
            firstLeaving += node.leaving;
            ++here_;
        }
        return std::move(triangles_);
    }

private:
    void visit(const Arrangement::Node& node, std::span<const std::uint32_t> arriving,
               std::uint32_t firstLeaving) {
        const bool insideBelow = node.below != Arrangement::noEdge && arrangement_.floors[node.below];
        Chain above;
        if (insideBelow && arriving.empty()) above = split(stretches_.at(node.below));
        if (insideBelow && !arriving.empty()) extend(stretches_.at(node.below), Side::Ceiling);
        for (std::uint32_t edge : arriving) {
            if (!arrangement_.floors[edge]) continue;
            Stretch stretch = std::move(stretches_.extract(edge).mapped());
            if (edge == arriving.back()) {
                extend(stretch, Side::Floor);
                above = std::move(stretch.lower);
            } else {
                close(stretch.lower);
                close(stretch.upper);
            }
        }
        const std::uint32_t end = firstLeaving + node.leaving;
        for (std::uint32_t edge = firstLeaving; edge + 1 < end; ++edge) {
            if (arrangement_.floors[edge]) stretches_[edge].lower.vertices = {here_};
        }
        if (above.vertices.empty()) return;
        (node.leaving == 0 ? stretches_.at(node.below).upper : stretches_[end - 1].lower) = std::move(above);
    }

    /// Handles a split vertex. The stretch keeps the part below it; the part above is returned.
    Chain split(Stretch& stretch) {
        Chain above = std::exchange(stretch.upper, {});
        if (above.vertices.empty()) {
            above.vertices = {stretch.lower.vertices.back()};
            if (stretch.lower.side == Side::Floor) std::swap(above, stretch.lower);
        }
        add(stretch.lower, Side::Ceiling);
        add(above, Side::Floor);
        return above;
    }

    void extend(Stretch& stretch, Side side) {
        if (stretch.merged() && side == Side::Floor) std::swap(stretch.lower, stretch.upper);
        close(std::exchange(stretch.upper, {}));
        add(stretch.lower, side);
    }

    void add(Chain& chain, Side side) {
        std::vector<VertexId>& stack = chain.vertices;
        if (std::exchange(chain.side, side) != side) {
            close(chain);
            stack.erase(stack.begin(), stack.end() - 1);
        }
        const int convex = side == Side::Floor ? 1 : -1;
        for (; stack.size() > 1 && turn(stack[stack.size() - 2], stack.back()) == convex; stack.pop_back()) {
            emit(stack[stack.size() - 2], stack.back(), convex);
        }
        stack.push_back(here_);
    }

    void close(const Chain& chain) {
        for (std::size_t i = 1; i < chain.vertices.size(); ++i) {
            emit(chain.vertices[i - 1], chain.vertices[i], turn(chain.vertices[i - 1], chain.vertices[i]));
        }
    }

    int turn(VertexId a, VertexId b) const {
        const auto& nodes = arrangement_.nodes;
        return orientation(nodes[a].point, nodes[b].point, nodes[here_].point);
    }

    void emit(VertexId a, VertexId b, int way) {
        if (way != 0) triangles_.push_back(way > 0 ? Triangle{a, b, here_} : Triangle{b, a, here_});
    }

    const Arrangement& arrangement_;
    std::unordered_map<std::uint32_t, Stretch> stretches_;
    std::vector<Triangle> triangles_;
    VertexId here_ = 0;
};

}  // namespace

std::vector<Triangle> triangulate(const Arrangement& arrangement) {
    return MonotoneSweep(arrangement).run();
}

}  // namespace ropewalk
