#include "evaluate/problems.h"

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "base/limits.h"
#include "base/text.h"
#include "geometry/curves/parabola.h"
#include "geometry/regions/convex_pieces.h"

namespace ropewalk {
namespace {

/// A long rope may repeat one fault thousands of times; the first few say enough.
constexpr std::size_t mostOfAKind = 8;

/// "at (1, 0, 2), and in 3 more places"
std::string describePositions(Vec3 first, std::size_t count) {
    return fmt::format("at {}{}", describePosition(first),
                       count > 1 ? ", and in " + counted(count - 1, "more place") : "");
}

void addOutlineProblems(const Polygon& polygon, const Fill& fill, std::vector<Problem>& problems) {
    const Vec3 start = polygon.toWorld(polygon.outline.vertices[0][0]);
    if (fill.tangled) {
        problems.push_back({fmt::format("The outline cannot be filled: the scene's outlines cross themselves "
                                        "more than the limit of {}.",
                                        counted(limits::crossings, "time")),
                            start, true});
    } else if (fill.triangles.empty()) {
        problems.push_back({"The outline has no area.", start, true});
    }
    if (!fill.crossings.empty()) {
        const Vec3 position = polygon.toWorld(fill.crossings[0]);
        problems.push_back({fmt::format("The outline crosses itself {}.",
                                        describePositions(position, fill.crossings.size())),
                            position, true});
    }
    if (!fill.touches.empty() && !fill.triangles.empty()) {
        const Vec3 position = polygon.toWorld(fill.touches[0]);
        problems.push_back(
            {fmt::format("The outline touches itself {}.", describePositions(position, fill.touches.size())),
             position});
    }
}

void addSlivers(const Polygon& polygon, const Rings& pieces, std::vector<Problem>& problems) {
    const auto count = static_cast<std::size_t>(std::ranges::count_if(pieces, isSliver));
    if (count == 0) return;
    const Vec3 position = polygon.toWorld(*weakestCorner(*std::ranges::find_if(pieces, isSliver)));
    problems.push_back(
        {fmt::format("A convex piece is a sliver {}. A physics engine may reject it; simplify the outline.",
                     describePositions(position, count)),
         position});
}

void addPinches(const Rope& rope, const std::vector<Pinch>& pinches, std::vector<Problem>& problems) {
    const bool tube = rope.stroke.profile == Profile::Tube;
    for (std::size_t i = 0; i < std::min(pinches.size(), mostOfAKind); ++i) {
        const std::string position = describePosition(pinches[i].position);
        problems.push_back(
            {tube ? fmt::format("The tube is too wide for its elbow at {}, and cuts into itself.", position)
                  : fmt::format("The ribbon is too wide for its bend at {}, and overlaps itself.", position),
             pinches[i].position});
    }
    if (pinches.size() > mostOfAKind) {
        problems.push_back(
            {fmt::format("It is too wide in {}.", counted(pinches.size() - mostOfAKind, "more place")),
             pinches[mostOfAKind].position});
    }
}

void addUprightSpans(const RopePath& path, std::vector<Problem>& problems) {
    std::size_t found = 0;
    for (std::size_t span = 0; span < path.spanCount() && found < mostOfAKind; ++span) {
        const Vec3 start = path.position(span);
        const Vec3 end = path.spanEnd(span);
        if (start == end || path.arcOf(span)) continue;
        ++found;
        problems.push_back(
            {fmt::format("Span {} is a straight line: no parabola joins two points that are one above "
                         "the other.",
                         span + 1),
             (start + end) / 2.0});
    }
}

void addRopeProblems(const Rope& rope, const RopeGeometry& geometry, std::vector<Problem>& problems) {
    if (geometry.mesh.triangles.empty()) {
        const char* cause = geometry.line.segmentCount() == 0 ? "its points all coincide"
                            : rope.stroke.profile == Profile::Wall
                                ? "a wall needs some height and some level length"
                                : "it has no width";
        problems.push_back({fmt::format("The rope has no mesh: {}.", cause), rope.path.position(0)});
    }
    addPinches(rope, geometry.pinches, problems);
    if (rope.path.isPosed() && stretchOf(rope.path) > 0.01) {
        problems.push_back(
            {fmt::format("Its pose is stretched by {:.1f}%. Give it more slack.", 100 * stretchOf(rope.path)),
             rope.path.nodes[rope.path.nodes.size() / 2]});
    }
    if (rope.path.curve == Curve::Parabola) addUprightSpans(rope.path, problems);
}

}  // namespace

std::vector<Problem> problemsOf(const ObjectPtr& object, Evaluator& evaluator) {
    std::vector<Problem> problems;
    if (const auto* polygon = object->as<Polygon>()) {
        addOutlineProblems(*polygon, evaluator.fill(object), problems);
        addSlivers(*polygon, evaluator.pieces(object), problems);
    }
    if (const auto* rope = object->as<Rope>())
        addRopeProblems(*rope, evaluator.shapes.rope(object), problems);
    const std::string image(traitsOf(object->shape).image);
    if (const std::string cause = image.empty() ? "" : evaluator.images.problem(image); !cause.empty()) {
        const auto* picture = object->as<Picture>();
        problems.push_back({fmt::format("A checker stands in for the {}. {}.",
                                        picture != nullptr ? "picture" : "texture", cause),
                            picture != nullptr ? std::optional(picture->position) : std::nullopt});
    }
    return problems;
}

std::string describePosition(Vec3 position) {
    const Vec3 rounded = glm::round(position * 1000.0) / 1000.0 + 0.0;
    return fmt::format("({}, {}, {})", rounded.x, rounded.y, rounded.z);
}

}  // namespace ropewalk
