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
std::string describePlaces(Vec3 first, std::size_t count) {
    return fmt::format("at {}{}", describePlace(first),
                       count > 1 ? ", and in " + counted(count - 1, "more place") : "");
}

void addOutlineProblems(const Polygon& polygon, const Fill& fill, std::vector<Problem>& problems) {
    const Vec3 start = polygon.place(polygon.rings[0][0]);
    if (fill.tangled) {
        problems.push_back({fmt::format("The outline cannot be filled: the scene's outlines cross themselves "
                                        "more than the limit of {}.",
                                        counted(limits::crossings, "time")),
                            start, true});
    } else if (fill.triangles.empty()) {
        problems.push_back({"The outline has no area.", start, true});
    }
    if (!fill.crossings.empty()) {
        const Vec3 place = polygon.place(fill.crossings[0]);
        problems.push_back(
            {fmt::format("The outline crosses itself {}.", describePlaces(place, fill.crossings.size())),
             place, true});
    }
    if (!fill.touches.empty() && !fill.triangles.empty()) {
        const Vec3 place = polygon.place(fill.touches[0]);
        problems.push_back(
            {fmt::format("The outline touches itself {}.", describePlaces(place, fill.touches.size())),
             place});
    }
}

void addSlivers(const Polygon& polygon, const Rings& pieces, std::vector<Problem>& problems) {
    const auto count = static_cast<std::size_t>(std::ranges::count_if(pieces, isSliver));
    if (count == 0) return;
    const Vec3 place = polygon.place(*weakestCorner(*std::ranges::find_if(pieces, isSliver)));
    problems.push_back(
        {fmt::format("A convex piece is a sliver {}. A physics engine may reject it; simplify the outline.",
                     describePlaces(place, count)),
         place});
}

void addPinches(const Rope& rope, const std::vector<Pinch>& pinches, std::vector<Problem>& problems) {
    const bool tube = rope.stroke.profile == Profile::Tube;
    for (std::size_t i = 0; i < std::min(pinches.size(), mostOfAKind); ++i) {
        const std::string place = describePlace(pinches[i].position);
        problems.push_back(
            {tube ? fmt::format("The tube is too wide for its elbow at {}, and cuts into itself.", place)
                  : fmt::format("The ribbon is too wide for its bend at {}, and overlaps itself.", place),
             pinches[i].position});
    }
    if (pinches.size() > mostOfAKind) {
        problems.push_back(
            {fmt::format("It is too wide in {}.", counted(pinches.size() - mostOfAKind, "more place")),
             pinches[mostOfAKind].position});
    }
}

void addUprightSpans(const Course& course, std::vector<Problem>& problems) {
    std::size_t found = 0;
    for (std::size_t span = 0; span < course.spanCount() && found < mostOfAKind; ++span) {
        const Vec3 start = course.points[span];
        const Vec3 end = course.points[course.next(span)];
        if (start == end || course.arcOf(span)) continue;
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
        problems.push_back({fmt::format("The rope has no mesh: {}.", cause), rope.course.points[0]});
    }
    addPinches(rope, geometry.pinches, problems);
    if (rope.course.isPosed() && stretchOf(rope.course) > 0.01) {
        problems.push_back({fmt::format("Its pose is stretched by {:.1f}%. Give it more slack.",
                                        100 * stretchOf(rope.course)),
                            rope.course.nodes[rope.course.nodes.size() / 2]});
    }
    if (rope.course.curve == Curve::Parabola) addUprightSpans(rope.course, problems);
}

}  // namespace

std::vector<Problem> problemsOf(const ObjectPtr& object, Derived& derived) {
    std::vector<Problem> problems;
    if (const auto* polygon = object->as<Polygon>()) {
        addOutlineProblems(*polygon, derived.fill(object), problems);
        addSlivers(*polygon, derived.pieces(object), problems);
    }
    if (const auto* rope = object->as<Rope>()) addRopeProblems(*rope, derived.shapes.rope(object), problems);
    const std::string image(imageOf(*object));
    if (const std::string cause = image.empty() ? "" : derived.images.problem(image); !cause.empty()) {
        const auto* picture = object->as<Picture>();
        problems.push_back({fmt::format("A checker stands in for the {}. {}.",
                                        picture != nullptr ? "picture" : "texture", cause),
                            picture != nullptr ? std::optional(picture->position) : std::nullopt});
    }
    return problems;
}

std::string describePlace(Vec3 place) {
    const Vec3 rounded = glm::round(place * 1000.0) / 1000.0 + 0.0;
    return fmt::format("({}, {}, {})", rounded.x, rounded.y, rounded.z);
}

}  // namespace ropewalk
