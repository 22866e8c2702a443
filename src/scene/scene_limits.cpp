#include "scene/scene_limits.h"

#include <fmt/format.h>

#include "base/text.h"
#include "scene/points.h"

namespace ropewalk {
namespace {

std::size_t mostStations(const RopePath& path) {
    if (path.curve == Curve::Polyline || path.curve == Curve::Simulated || path.segments > 0)
        return countStations(path, 1, 0);
    return path.spanCount() * mostSegmentsPerSpan + 1;
}

std::size_t pointsOf(const Object& object) {
    return pointCount(object.shape);
}

std::size_t linksOf(const Object& object) {
    const Rope* rope = ropeWithCurve(object, Curve::Simulated);
    return rope == nullptr ? 0 : rope->path.spanCount() * rope->path.linksPerSpan();
}

/// With `UpperBound`, every curve is taken at its finest, which is much quicker than dividing it.
template <bool UpperBound>
std::size_t trianglesOf(const Object& object) {
    return std::visit(
        Overloaded{[](const SinglePoint auto& /*kind*/) { return std::size_t{1}; },
                   [&](const Polygon& polygon) {
                       const std::size_t vertices = polygon.ellipse
                                                        ? ellipseSegments(*polygon.ellipse, polygon.tolerance)
                                                        : pointsOf(object);
                       return vertices * (polygon.isPrism() || polygon.isVolume() ? 4 : 1);
                   },
                   [](const Group& /*group*/) { return std::size_t{0}; },
                   [](const Rope& rope) {
                       const std::size_t stations =
                           UpperBound ? mostStations(rope.path)
                                      : countStations(rope.path, rope.stroke.width, limits::triangles / 2);
                       return estimateTriangles(rope.path, stations, rope.stroke);
                   }},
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
    if (links_.sum > limits::links)
        return fmt::format("simulated ropes have {}, more than the limit of {}; use fewer segments",
                           counted(links_.sum, "link"), counted(limits::links, "link"));
    points_.update(scene.objects, pointsOf);
    if (points_.sum > limits::points) {
        return fmt::format("{} are more than the limit of {}", counted(points_.sum, "point"),
                           counted(limits::points, "point"));
    }

    // Most scenes fit even with every curve at its finest, and then no curve needs to be divided.
    mostTriangles_.update(scene.objects, trianglesOf<true>);
    if (mostTriangles_.sum <= limits::triangles) {
        triangles_ = {};
        return {};
    }
    const Object* culprit = triangles_.update(scene.objects, trianglesOf<false>, limits::triangles);
    if (culprit == nullptr) return {};
    return fmt::format("with {} the scene passes the limit of {}; use fewer points, segments or sides",
                       inQuotes(culprit->name), counted(limits::triangles, "triangle"));
}

}  // namespace ropewalk
