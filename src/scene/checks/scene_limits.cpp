#include "scene/checks/scene_limits.h"

#include <fmt/format.h>

#include "base/text.h"
#include "geometry/props/builtin_props.h"
#include "geometry/sweep/frames.h"
#include "geometry/sweep/profiles.h"
#include "scene/points/curves.h"
#include "scene/points/points.h"

namespace ropewalk {
namespace {

std::size_t mostStations(const RopePath& path) {
    if (path.curve == Curve::Polyline || path.curve == Curve::Simulated || path.segments > 0)
        return countStations(path, 1, 0);
    return path.spanCount() * mostSegmentsPerSpan + 1;
}

/// What takes several lists in the file counts as several points, so that a file within the limit can be
/// read.
std::size_t pointsOf(const Object& object) {
    std::size_t count = pointCount(object.shape);
    if (const Polygon* polygon = object.as<Polygon>()) {
        count += 3 * polygon->outline.handles.size();
        if (polygon->fromTiles) count += vertexCount(polygon->fromTiles->asMade);
    }
    if (const Rope* rope = object.as<Rope>()) {
        count += rope->stroke.section.size() + 4 * rope->props.size();
        for (const ControlPoint& point : rope->path.points) count += point.isPlain() ? 0 : point.tie ? 5 : 3;
    }
    return count;
}

std::size_t flattenedVertices(const Polygon& polygon) {
    if (polygon.ellipse) return ellipseSegments(*polygon.ellipse, polygon.tolerance);
    if (polygon.outline.handles.empty()) return polygon.rectangle ? 4 : vertexCount(polygon.outline.vertices);
    const double tolerance = toleranceOf(polygon);
    std::size_t count = 0;
    forEachCubic(polygon, [&](std::size_t /*edge*/, const Cubic& cubic) {
        count += cubic.stepsWithin(tolerance, mostEdgesPerCurve);
    });
    return count;
}

/// The copies of a rope's props, or with `Triangles` theirs. A model file counts as one triangle until it is
/// read.
template <bool Triangles>
std::size_t propsOf(const Object& object) {
    const Rope* rope = object.as<Rope>();
    if (rope == nullptr || rope->props.empty()) return 0;
    const double length = roughLength(rope->path);
    std::size_t count = 0;
    for (const Prop& prop : rope->props) {
        const BuiltinProp* builtin = findBuiltinProp(prop.model);
        count +=
            prop.layout.countAlong(length) * (Triangles && builtin != nullptr ? builtin->triangleCount() : 1);
    }
    return count;
}

std::size_t linksOf(const Object& object) {
    const Rope* rope = ropeWithCurve(object, Curve::Simulated);
    return rope == nullptr ? 0 : rope->path.spanCount() * rope->path.linksPerSpan();
}

template <bool UpperBound>
std::size_t sweptTriangles(const Rope& rope) {
    const RopePath& path = rope.path;
    std::size_t rows =
        UpperBound ? mostStations(path) : countStations(path, rope.stroke.width, limits::triangles / 2);
    double banking = 0;
    for (std::size_t span = 0; span < path.spanCount(); ++span)
        banking += std::abs(path.points[path.next(span)].bank - path.points[span].bank);
    const bool twists =
        rope.stroke.profile == Profile::Section || rope.stroke.plane == RopePlane::Free ||
        std::ranges::any_of(path.points, [](const ControlPoint& point) { return point.bank != 0; });
    if (twists && UpperBound) {
        // Besides its bank, a segment twists by half a turn at most.
        rows += static_cast<std::size_t>((static_cast<double>(rows) * pi + banking * degree) / finestTwist);
    } else if (twists && estimateTriangles(path, rows, rope.stroke) <= limits::triangles) {
        rows += countTwistRows(traceCentreLine(path, rope.stroke.width), rope.stroke);
    }
    return estimateTriangles(path, rows, rope.stroke);
}

/// With `UpperBound`, every curve is taken at its finest, which is much quicker than dividing it.
template <bool UpperBound>
std::size_t trianglesOf(const Object& object) {
    return std::visit(
        Overloaded{
            [](const SinglePoint auto& /*kind*/) { return std::size_t{1}; },
            [&](const Polygon& polygon) {
                return flattenedVertices(polygon) * (polygon.isPrism() || polygon.isVolume() ? 4 : 1);
            },
            [](const Group& /*group*/) { return std::size_t{0}; },
            [&](const Rope& rope) { return sweptTriangles<UpperBound>(rope) + propsOf<true>(object); }},
        object.shape);
}

}  // namespace

const Object* LimitCounter::RunningTotal::update(const ObjectList& next,
                                                 std::size_t (*measure)(const Object&), std::size_t limit) {
    const std::vector<std::size_t> changed = next.differences(objects);
    std::size_t nextSum = sum;
    for (std::size_t index : changed) {
        if (index < objects.size()) nextSum -= measure(*objects[index]);
    }
    for (std::size_t index : changed) {
        if (index >= next.size()) break;
        nextSum += measure(*next[index]);
        if (nextSum > limit) return next[index].get();
    }
    *this = {next, nextSum};
    return nullptr;
}

std::optional<std::string> LimitCounter::limitError(const Scene& scene) {
    if (scene.objects.size() > limits::objects)
        return fmt::format("{} are more than the limit of {}", counted(scene.objects.size(), "object"),
                           counted(limits::objects, "object"));
    links_.update(scene.objects, linksOf);
    if (links_.sum > limits::ropeLinks)
        return fmt::format("simulated ropes have {}, more than the limit of {}; use fewer segments",
                           counted(links_.sum, "link"), counted(limits::ropeLinks, "link"));
    points_.update(scene.objects, pointsOf);
    if (points_.sum > limits::points) {
        return fmt::format("{} are more than the limit of {}", counted(points_.sum, "point"),
                           counted(limits::points, "point"));
    }

    if (const Object* culprit = props_.update(scene.objects, propsOf<false>, limits::props))
        return fmt::format("with {} the scene passes the limit of {}; give its props a larger spacing",
                           inQuotes(culprit->name), counted(limits::props, "prop"));
    // Most scenes fit even with every curve at its finest, and then no curve needs to be divided.
    mostTriangles_.update(scene.objects, trianglesOf<true>);
    if (mostTriangles_.sum <= limits::triangles) {
        triangles_ = {};
        return {};
    }
    const Object* culprit = triangles_.update(scene.objects, trianglesOf<false>, limits::triangles);
    if (culprit == nullptr) return {};
    const bool props = propsOf<true>(*culprit) > 0;
    const bool fine = (culprit->as<Rope>() != nullptr && culprit->as<Rope>()->path.tolerance > 0) ||
                      isCurved(culprit->shape);
    return fmt::format("with {} the scene passes the limit of {}; {}", inQuotes(culprit->name),
                       counted(limits::triangles, "triangle"),
                       props  ? "give its props a larger spacing"
                       : fine ? "use a larger tolerance, or fewer points"
                              : "use fewer points, segments or sides");
}

}  // namespace ropewalk
