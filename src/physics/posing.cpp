#include "physics/posing.h"

#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// A span's length is stored as slack, which has a limit. So points that have come together are stored a
/// little apart.
void keepEndsApart(Rope& rope, const RopePath& original) {
    RopePath& path = rope.path;
    for (std::size_t span = 0; span < path.spanCount(); ++span) {
        const double least = original.restLength(span) / (1 + slackRange.most);
        if (glm::distance(path.position(span), path.spanEnd(span)) >= least * (1 - 1e-9)) continue;
        const bool endMoves = !rope.isPinned(path.next(span));
        if (!endMoves && rope.isPinned(span)) continue;
        Vec3& moved = path.points[endMoves ? path.next(span) : span].position;
        moved = roundedTo((endMoves ? path.position(span) : path.spanEnd(span)) - unitY * (1.1 * least),
                          0.01 * least);
    }
}

}  // namespace

Rope posedAt(const Rope& original, std::span<const Vec3> nodes, double link) {
    Rope rope = original;
    RopePath& path = rope.path;
    const std::size_t links = original.path.linksPerSpan();
    const auto bounded = [](Vec3 position) {
        return glm::clamp(position, -limits::coordinate, limits::coordinate);
    };
    path.nodes.clear();
    for (const Vec3 position : nodes)
        path.nodes.push_back(bounded(roundedTo(position, std::max(link, 1e-9) * 1e-5)));
    for (std::size_t point = 0; point < path.points.size(); ++point) {
        const std::size_t node = point * links;
        Vec3& position = path.points[point].position;
        if (rope.isLoose(point) && !path.closed && point + 1 == path.points.size() &&
            !rope.isLoose(point - 1)) {
            // A free end's point only sets the last span's length, so it moves with the pin or knot before
            // it.
            position = bounded(decimalSum(
                position, decimalSum(path.position(point - 1), -original.path.position(point - 1))));
        } else if (nodes[node] != position) {
            position = path.nodes[node];
        } else {
            path.nodes[node] = position;
        }
    }
    keepEndsApart(rope, original.path);
    if (path.closed) path.nodes.back() = path.nodes.front();
    if (samePositions(path, original.path)) return rope;
    std::vector<double> slacks;
    for (std::size_t span = 0; span < path.spanCount(); ++span) {
        const double chord = std::max(1e-12, glm::distance(path.position(span), path.spanEnd(span)));
        slacks.push_back(slackRange.nearest(roundedTo(original.path.restLength(span) / chord - 1, 1e-8)));
    }
    setSlacks(path, slacks);
    return rope;
}

}  // namespace ropewalk
