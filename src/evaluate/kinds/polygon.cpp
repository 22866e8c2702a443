
#include <fmt/format.h>

#include "base/text.h"
#include "evaluate/kinds/kind_evaluator.h"
#include "geometry/regions/convex_pieces.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

Area polygonArea(const EvaluatedObject& self) {
    const Polygon& polygon = *self.object->as<Polygon>();
    // An outline of straight edges is flat already, so the rings share its memory.
    return {polygon.box() != nullptr ? nullptr
                                     : std::shared_ptr<const Rings>(self.object, &polygon.outline.vertices),
            polygon.plane,
            polygon.offset,
            polygon.solid,
            polygon.isPrism() ? polygon.height : 0,
            polygon.height,
            polygon.isVolume() ? std::optional(decimalSum(polygon.offset, polygon.height)) : std::nullopt,
            polygon.rectangle,
            polygon.ellipse};
}

Rings flattenPolygon(const EvaluatedObject& self) {
    const Polygon& polygon = *self.object->as<Polygon>();
    return {polygon.ellipse ? flattenEllipse(*polygon.ellipse, polygon.tolerance)
                            : polygon.rectangle->corners()};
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
    // Every engine has a circle of its own.
    if (!self.area()->isCircle()) addSlivers(*self.area(), self.convexPieces(), problems);
}

}  // namespace

const KindEvaluator& evaluatorFor(const Polygon& /*polygon*/) {
    static constexpr KindEvaluator evaluator{.bounds = polygonBounds,
                                             .area = polygonArea,
                                             .flatten = flattenPolygon,
                                             .addProblems = addPolygonProblems};
    return evaluator;
}

}  // namespace ropewalk
