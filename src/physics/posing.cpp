#include "physics/posing.h"

#include "geometry/rounding.h"

namespace ropewalk {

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
        if (rope.isLoose(point) && !path.closed && point + 1 == path.points.size()) {
            // A free end's point only sets the last span's length, so it moves with the point before it.
            position = bounded(decimalSum(
                position, decimalSum(path.position(point - 1), -original.path.position(point - 1))));
        } else if (nodes[node] != position) {
            position = path.nodes[node];
        } else {
            path.nodes[node] = position;
        }
    }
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
