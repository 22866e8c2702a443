#include "geometry/regions/parts.h"

#include "geometry/predicates.h"

namespace ropewalk {
namespace {

using Loop = std::vector<VertexId>;

class PartTracer {
public:
    explicit PartTracer(const Fill& fill)
        : fill_(fill),
          reached_(fill.triangles.size()),
          walked_(fill.twins.size()),
          onPath_(fill.points.size()) {}

    /// Flood-fills from a triangle and returns its part's boundary. Empty if already traced.
    std::vector<Loop> trace(std::uint32_t first) {
        std::vector<Loop> loops;
        std::vector<std::uint32_t> waiting{first};
        while (!waiting.empty()) {
            const std::uint32_t triangle = waiting.back();
            waiting.pop_back();
            if (reached_[triangle]) continue;
            reached_[triangle] = true;
            for (HalfEdge edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
                if (fill_.twins[edge] == noTwin)
                    walk(edge, loops);
                else
                    waiting.push_back(fill_.twins[edge] / 3);
            }
        }
        return loops;
    }

private:
    /// Follows the border, and cuts off a loop wherever it comes back to a vertex.
    void walk(HalfEdge edge, std::vector<Loop>& loops) {
        Loop path;
        const auto cutOff = [&](VertexId vertex) {
            Loop& loop =
                loops.emplace_back(std::find(path.rbegin(), path.rend(), vertex).base() - 1, path.end());
            path.resize(path.size() - loop.size());
            for (VertexId passed : loop) onPath_[passed] = false;
            std::ranges::rotate(loop, std::ranges::min_element(loop));
        };
        while (!walked_[edge]) {
            walked_[edge] = true;
            const VertexId vertex = fill_.start(edge);
            if (onPath_[vertex]) cutOff(vertex);
            onPath_[vertex] = true;
            path.push_back(vertex);
            edge = nextInTriangle(edge);
            while (fill_.twins[edge] != noTwin) edge = nextInTriangle(fill_.twins[edge]);
        }
        if (!path.empty()) cutOff(path[0]);
    }

    const Fill& fill_;
    std::vector<bool> reached_;
    std::vector<bool> walked_;
    std::vector<bool> onPath_;
};

/// Exact, since a simple ring is always convex at its leftmost vertex.
bool runsCounterClockwise(const Fill& fill, const Loop& loop) {
    const auto position = [&](VertexId vertex) {
        return std::pair(fill.points[vertex].x, fill.points[vertex].y);
    };
    const auto leftmost =
        static_cast<std::size_t>(std::ranges::min_element(loop, {}, position) - loop.begin());
    const auto at = [&](std::size_t step) { return fill.points[loop[(leftmost + step) % loop.size()]]; };
    return orientation(at(loop.size() - 1), at(0), at(1)) > 0;
}

}  // namespace

std::vector<Rings> partsOf(const Fill& fill) {
    PartTracer tracer(fill);
    std::vector<std::vector<Loop>> traced;
    for (std::uint32_t triangle = 0; triangle < fill.triangles.size(); ++triangle) {
        std::vector<Loop> loops = tracer.trace(triangle);
        if (loops.empty()) continue;
        std::ranges::sort(loops);
        std::ranges::stable_partition(loops,
                                      [&](const Loop& loop) { return runsCounterClockwise(fill, loop); });
        traced.push_back(std::move(loops));
    }
    std::ranges::sort(traced);
    std::vector<Rings> parts;
    for (const std::vector<Loop>& loops : traced) {
        Rings& part = parts.emplace_back();
        for (const Loop& loop : loops) {
            Ring& ring = part.emplace_back();
            for (VertexId vertex : loop) ring.push_back(fill.points[vertex]);
        }
    }
    return parts;
}

Rings outlineOf(const Fill& fill) {
    Rings rings;
    for (Rings& part : partsOf(fill)) std::ranges::move(part, std::back_inserter(rings));
    return rings;
}

}  // namespace ropewalk
