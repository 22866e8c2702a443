#include "geometry/regions/vertical_pieces.h"

#include <map>
#include <set>

#include "geometry/predicates.h"

namespace ropewalk {
namespace {

/// An edge of the outline that is not vertical.
struct SlopingEdge {
    Vec2 left;
    Vec2 right;
    /// Whether the inside is above it.
    bool floor;

    Vec2 at(double x) const {
        return x == right.x ? right
                            : Vec2(x, left.y + (right.y - left.y) * ((x - left.x) / (right.x - left.x)));
    }
    /// 1 if the other edge is above this one, and -1 if it is below. The other may not start further left.
    int sideOf(const SlopingEdge& other) const {
        const int side = orientation(left, right, other.left);
        return side != 0 ? side : orientation(left, right, other.right);
    }
};

struct BottomToTop {
    bool operator()(const SlopingEdge* a, const SlopingEdge* b) const {
        return a->left.x <= b->left.x ? a->sideOf(*b) > 0 : b->sideOf(*a) < 0;
    }
};

/// A piece that reaches as far right as the sweep line. Its chains of corners run from left to right.
struct GrowingPiece {
    const SlopingEdge* floor;
    const SlopingEdge* ceiling;
    Ring lower;
    Ring upper;
};

/// A trapezoidal decomposition by a sweep along x. A trapezoid joins the piece on its left if they share
/// their whole side and stay convex.
class TrapezoidSweep {
public:
    explicit TrapezoidSweep(std::size_t mostVertices) : mostVertices_(mostVertices) {}

    /// Moves the sweep line to `x`, where these edges end and start.
    void advance(double x, std::span<const SlopingEdge* const> ending,
                 std::span<const SlopingEdge* const> starting) {
        std::vector<const SlopingEdge*> changed;
        for (const SlopingEdge* edge : ending) {
            close(edge, x);
            noteEdgeBelow(active_.erase(active_.find(edge)), changed);
        }
        for (const SlopingEdge* edge : starting) {
            noteEdgeBelow(active_.insert(edge).first, changed);
            changed.push_back(edge);
        }
        std::erase_if(changed, [x](const SlopingEdge* edge) { return !edge->floor || edge->right.x == x; });
        for (const SlopingEdge* floor : changed) close(floor, x);
        for (const SlopingEdge* floor : changed) {
            if (!open_.contains(floor)) open(floor, *std::next(active_.find(floor)), x);
        }
        for (const auto& [side, piece] : std::exchange(closed_, {})) finish(piece);
    }

    Rings takePieces() { return std::move(pieces_); }

private:
    using ActiveEdges = std::set<const SlopingEdge*, BottomToTop>;

    void noteEdgeBelow(ActiveEdges::iterator position, std::vector<const SlopingEdge*>& changed) const {
        if (position != active_.begin()) changed.push_back(*std::prev(position));
    }

    void close(const SlopingEdge* floor, double x) {
        auto entry = open_.extract(floor);
        if (entry.empty()) return;
        GrowingPiece& piece = entry.mapped();
        const Vec2 bottom = piece.lower.emplace_back(floor->at(x));
        const Vec2 top = piece.upper.emplace_back(piece.ceiling->at(x));
        if (bottom.y >= top.y) return finish(piece);
        closed_.emplace(std::pair(bottom.y, top.y), std::move(piece));
    }

    void open(const SlopingEdge* floor, const SlopingEdge* ceiling, double x) {
        GrowingPiece piece{floor, ceiling, {floor->at(x)}, {ceiling->at(x)}};
        const auto left = closed_.find({piece.lower[0].y, piece.upper[0].y});
        if (left != closed_.end() && canGrow(left->second, *floor, *ceiling)) {
            GrowingPiece& old = left->second;
            // An edge that carries on has no corner here.
            if (old.floor == floor) old.lower.pop_back();
            if (old.ceiling == ceiling) old.upper.pop_back();
            piece = {floor, ceiling, std::move(old.lower), std::move(old.upper)};
            closed_.erase(left);
        }
        open_.emplace(floor, std::move(piece));
    }

    bool canGrow(const GrowingPiece& piece, const SlopingEdge& floor, const SlopingEdge& ceiling) const {
        return piece.lower.size() + piece.upper.size() + 2 <= mostVertices_ &&
               orientation(piece.floor->left, piece.floor->right, floor.right) >= 0 &&
               orientation(piece.ceiling->left, piece.ceiling->right, ceiling.right) <= 0;
    }

    void finish(const GrowingPiece& piece) {
        Ring ring = piece.lower;
        ring.insert(ring.end(), piece.upper.rbegin(), piece.upper.rend());
        dropRepeats(ring, /*closed=*/true);
        if (signedArea(ring) > 0) pieces_.push_back(std::move(ring));
    }

    std::size_t mostVertices_;
    /// The edges that the sweep line crosses.
    ActiveEdges active_;
    /// By their floors.
    std::map<const SlopingEdge*, GrowingPiece> open_;
    /// The pieces that end on the sweep line, by the bottom and top of their right sides.
    std::multimap<std::pair<double, double>, GrowingPiece> closed_;
    Rings pieces_;
};

}  // namespace

Rings verticalPieces(const Fill& fill, std::size_t mostVertices) {
    std::vector<SlopingEdge> edges;
    fill.forEachBoundaryEdge([&](VertexId start, VertexId end) {
        const Vec2 from = fill.points[start];
        const Vec2 to = fill.points[end];
        if (from.x == to.x) return;
        edges.push_back(from.x < to.x ? SlopingEdge{from, to, true} : SlopingEdge{to, from, false});
    });
    struct Event {
        std::vector<const SlopingEdge*> ending;
        std::vector<const SlopingEdge*> starting;
    };
    std::map<double, Event> events;
    for (const SlopingEdge& edge : edges) {
        events[edge.left.x].starting.push_back(&edge);
        events[edge.right.x].ending.push_back(&edge);
    }
    TrapezoidSweep sweep(mostVertices);
    for (const auto& [x, event] : events) sweep.advance(x, event.ending, event.starting);
    return sweep.takePieces();
}

}  // namespace ropewalk
