
#include <fmt/format.h>

#include "base/text.h"
#include "evaluate/kinds/kind_evaluator.h"
#include "evaluate/outdated_colliders.h"
#include "geometry/curves/subdivision.h"
#include "geometry/regions/convex_pieces.h"
#include "geometry/rounding.h"
#include "scene/points/curves.h"

namespace ropewalk {
namespace {

Area polygonArea(const EvaluatedObject& self) {
    const Polygon& polygon = *self.object->as<Polygon>();
    // An outline of straight edges is flat already, so the rings share its memory.
    const bool curved = isCurved(self.object->shape);
    return {polygon.box() != nullptr || curved
                ? nullptr
                : std::shared_ptr<const Rings>(self.object, &polygon.outline.vertices),
            polygon.plane,
            polygon.offset,
            polygon.solid,
            polygon.isPrism() ? polygon.height : 0,
            polygon.height,
            polygon.isVolume() ? std::optional(decimalSum(polygon.offset, polygon.height)) : std::nullopt,
            polygon.rectangle,
            polygon.ellipse,
            curved};
}

std::vector<std::vector<Cubic>> polygonCurves(const EvaluatedObject& self) {
    std::vector<std::vector<Cubic>> rings;
    if (!isCurved(self.object->shape)) return rings;
    for (const RopePath& path : pathsOf(*self.object->as<Polygon>())) {
        std::vector<Cubic>& ring = rings.emplace_back();
        for (std::size_t edge = 0; edge < path.spanCount(); ++edge) ring.push_back(path.cubicOf(edge));
    }
    return rings;
}

/// Drops the ends of edges that are too short for a convex piece, where the ring moves by at most
/// `tolerance`.
Ring withoutShortEdges(const Ring& ring, double tolerance) {
    const auto isSpare = [&](Vec2 before, Vec2 vertex, Vec2 after) {
        return std::min(glm::distance(before, vertex), glm::distance(vertex, after)) < leastPieceEdge &&
               distanceToSegment(vertex, before, after) <= tolerance;
    };
    Ring kept;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (kept.empty() || !isSpare(kept.back(), ring[i], ring[(i + 1) % ring.size()]))
            kept.push_back(ring[i]);
    }
    if (kept.size() > 3 && isSpare(kept.back(), kept[0], kept[1])) kept.erase(kept.begin());
    return kept.size() >= 3 ? kept : ring;
}

Rings flattenPolygon(const EvaluatedObject& self, double leastTolerance) {
    const Polygon& polygon = *self.object->as<Polygon>();
    if (polygon.rectangle) return {polygon.rectangle->corners()};
    if (polygon.ellipse)
        return {flattenEllipse(*polygon.ellipse, std::max(polygon.tolerance, leastTolerance))};
    const double tolerance = std::max(toleranceOf(polygon), leastTolerance);
    Rings rings;
    for (const std::vector<Cubic>& edges : polygonCurves(self)) {
        Ring& ring = rings.emplace_back();
        for (const Cubic& edge : edges) {
            ring.push_back(toPlane(polygon.plane, edge.start));
            if (edge.straight()) continue;
            // Rounding must not take a point out of the box that the indexes have for the shape.
            const Bounds box = edge.bounds();
            const SmoothCurve curve{[&](double t) { return edge.at(t); },
                                    [&](double t) { return edge.tangent(t); }};
            for (const Vec3 point : divideWithin(curve, tolerance, mostEdgesPerCurve, /*largestTurn=*/pi / 2))
                ring.push_back(toPlane(polygon.plane, glm::clamp(point, box.min, box.max)));
        }
        if (leastTolerance > 0) ring = withoutShortEdges(ring, leastTolerance / 2);
    }
    return rings;
}

Bounds polygonBounds(const EvaluatedObject& self) {
    Bounds box = self.pointBounds();
    if (const Polygon& polygon = *self.object->as<Polygon>(); polygon.isPrism() || polygon.isVolume())
        box.max.y += polygon.height;
    return box;
}

/// Puts "at (1, 0, 2), and in 3 more places" into the `{}` of a sentence.
Problem problemAt(fmt::format_string<std::string> sentence, Vec3 first, std::size_t count,
                  bool serious = false) {
    const std::string others = count > 1 ? ", and in " + counted(count - 1, "more place") : "";
    return {fmt::format(sentence, "at " + describePosition(first) + others), first, serious};
}

void addOutlineProblems(const Area& area, const Fill& fill, std::vector<Problem>& problems) {
    const Vec3 start = area.toWorld(area.rings->front()[0]);
    if (fill.tangled) {
        problems.push_back({fmt::format("The outline cannot be filled: the scene's outlines cross themselves "
                                        "more than the limit of {}.",
                                        counted(limits::crossings, "time")),
                            start, true});
    } else if (fill.triangles.empty()) {
        problems.push_back({"The outline has no area.", start, true});
    }
    if (!fill.crossings.empty())
        problems.push_back(problemAt("The outline crosses itself {}.", area.toWorld(fill.crossings[0]),
                                     fill.crossings.size(), /*serious=*/true));
    if (!fill.touches.empty() && !fill.triangles.empty())
        problems.push_back(
            problemAt("The outline touches itself {}.", area.toWorld(fill.touches[0]), fill.touches.size()));
}

void addSlivers(const Area& area, const Rings& pieces, std::vector<Problem>& problems) {
    const auto count = static_cast<std::size_t>(std::ranges::count_if(pieces, isSliver));
    if (count == 0) return;
    const Vec3 position = area.toWorld(*weakestCorner(*std::ranges::find_if(pieces, isSliver)));
    problems.push_back(
        problemAt("A convex piece is a sliver {}. A physics engine may reject it; simplify the outline.",
                  position, count));
}

void addPolygonProblems(const EvaluatedObject& self, std::vector<Problem>& problems) {
    addOutlineProblems(*self.area(), self.fill(), problems);
    if (std::optional<Problem> problem = outdatedColliderProblem(self))
        problems.push_back(std::move(*problem));
    // Every engine has a circle of its own.
    if (!self.area()->isCircle()) addSlivers(*self.area(), self.convexPieces(), problems);
}

}  // namespace

const KindEvaluator& evaluatorFor(const Polygon& /*polygon*/) {
    static constexpr KindEvaluator evaluator{.bounds = polygonBounds,
                                             .area = polygonArea,
                                             .flatten = flattenPolygon,
                                             .curves = polygonCurves,
                                             .addProblems = addPolygonProblems};
    return evaluator;
}

}  // namespace ropewalk
