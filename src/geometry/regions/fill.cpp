#include "geometry/regions/fill.h"

#include <deque>
#include <numeric>

#include "geometry/predicates.h"
#include "geometry/regions/triangulation.h"

namespace ropewalk {
namespace {

/// Sorts the half-edges by their lower vertex, so that twins end up side by side.
void findTwins(Fill& fill) {
    const auto count = static_cast<HalfEdge>(3 * fill.triangles.size());
    const auto ends = [&](HalfEdge edge) -> std::pair<VertexId, VertexId> {
        return std::minmax(fill.start(edge), fill.start(nextInTriangle(edge)));
    };
    std::vector<std::uint32_t> starts(fill.points.size() + 1, 0);
    for (HalfEdge edge = 0; edge < count; ++edge) ++starts[ends(edge).first];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::pair<VertexId, HalfEdge>> sorted(count);
    for (HalfEdge edge = 0; edge < count; ++edge)
        sorted[--starts[ends(edge).first]] = {ends(edge).second, edge};
    fill.twins.assign(count, noTwin);
    for (std::size_t vertex = 0; vertex < fill.points.size(); ++vertex) {
        std::sort(sorted.begin() + starts[vertex], sorted.begin() + starts[vertex + 1]);
        for (std::size_t i = starts[vertex] + 1; i < starts[vertex + 1]; ++i) {
            if (sorted[i - 1].first != sorted[i].first) continue;
            fill.twins[sorted[i - 1].second] = sorted[i].second;
            fill.twins[sorted[i].second] = sorted[i - 1].second;
        }
    }
}

/// The in-circle test: whether `d` is inside the circle through the others, beyond rounding error.
bool wellInsideCircle(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    a -= d;
    b -= d;
    c -= d;
    const Vec3 terms(glm::dot(a, a) * cross(b, c), glm::dot(b, b) * cross(c, a),
                     glm::dot(c, c) * cross(a, b));
    return terms.x + terms.y + terms.z > 1e-9 * largestCoordinate(terms);
}

/// Makes Delaunay flips, up to a budget because some shapes need quadratically many.
void flipToDelaunay(Fill& fill) {
    const auto link = [&](HalfEdge edge, HalfEdge twin) {
        fill.twins[edge] = twin;
        if (twin != noTwin) fill.twins[twin] = edge;
    };
    std::deque<HalfEdge> pending;
    for (HalfEdge edge = 0; edge < fill.twins.size(); ++edge) {
        if (fill.twins[edge] < edge) pending.push_back(edge);
    }
    for (std::size_t flips = 100'000 + 12 * fill.triangles.size(); flips > 0 && !pending.empty();
         pending.pop_front()) {
        const HalfEdge edge = pending.front();
        const HalfEdge twin = fill.twins[edge];
        if (twin == noTwin) continue;
        const HalfEdge beforeEdge = previousInTriangle(edge);
        const HalfEdge beforeTwin = previousInTriangle(twin);
        const Vec2 a = fill.startPoint(edge);
        const Vec2 b = fill.startPoint(twin);
        const Vec2 left = fill.startPoint(beforeEdge);
        const Vec2 right = fill.startPoint(beforeTwin);
        if (!wellInsideCircle(a, b, left, right) || orientation(right, b, left) <= 0 ||
            orientation(left, a, right) <= 0)
            continue;
        --flips;
        fill.triangles[edge / 3][edge % 3] = fill.start(beforeTwin);
        fill.triangles[twin / 3][twin % 3] = fill.start(beforeEdge);
        link(edge, fill.twins[beforeTwin]);
        link(twin, fill.twins[beforeEdge]);
        link(beforeEdge, beforeTwin);
        pending.insert(pending.end(), {edge, twin, nextInTriangle(edge), nextInTriangle(twin)});
    }
}

}  // namespace

Fill fillRings(const Rings& rings, FillRule rule, const Progress& progress, std::size_t mostCrossings) {
    Fill fill;
    {
        Arrangement arrangement = arrange(rings, rule, progress.part(0, 0.6), mostCrossings);
        fill.triangles = triangulate(arrangement);
        std::vector<std::pair<std::uint32_t, VertexId>> order;
        order.reserve(arrangement.nodes.size());
        for (const Arrangement::Node& node : arrangement.nodes)
            order.emplace_back(node.rank, static_cast<VertexId>(order.size()));
        std::ranges::sort(order);
        std::vector<VertexId> renumbered(order.size());
        fill.points.reserve(order.size());
        for (const auto& [rank, node] : order) {
            renumbered[node] = static_cast<VertexId>(fill.points.size());
            fill.points.push_back(arrangement.nodes[node].point);
        }
        for (Triangle& triangle : fill.triangles) {
            for (VertexId& vertex : triangle) vertex = renumbered[vertex];
        }
        fill.crossings = std::move(arrangement.crossings);
        fill.touches = std::move(arrangement.touches);
        fill.tangled = arrangement.tangled;
        fill.cuts = arrangement.cuts;
    }
    progress.reach(0.6);
    findTwins(fill);
    progress.reach(0.7);
    flipToDelaunay(fill);
    progress.reach(1);
    for (const auto& [a, b, c] : fill.triangles) {
        fill.area += std::abs(cross(fill.points[b] - fill.points[a], fill.points[c] - fill.points[a])) / 2;
    }
    return fill;
}

double perimeterOf(const Rings& rings) {
    double perimeter = 0;
    forEachEdge(rings, [&](Vec2 from, Vec2 to) { perimeter += glm::distance(from, to); });
    return perimeter;
}

}  // namespace ropewalk
