#include "scene/scene_limits.h"

#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "base/limits.h"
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
    if (!isSimulated(object)) return 0;
    const RopePath& path = object.as<Rope>()->path;
    return path.spanCount() * path.linksPerSpan();
}

std::size_t mostTrianglesOf(const Object& object) {
    const Rope* rope = object.as<Rope>();
    if (rope == nullptr) return pointCount(object.shape) * (isPrism(object) ? 4 : 1);
    return estimateTriangles(rope->path, mostStations(rope->path), rope->stroke);
}

std::size_t trianglesOf(const Object& object) {
    const Rope* rope = object.as<Rope>();
    if (rope == nullptr) return mostTrianglesOf(object);
    return estimateTriangles(rope->path, countStations(rope->path, rope->stroke.width, limits::triangles / 2),
                             rope->stroke);
}

}  // namespace

const Object* LimitCounter::Total::follow(const ObjectList& next, std::size_t (*measure)(const Object&),
                                          std::size_t limit) {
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
    links_.follow(scene.objects, linksOf);
    if (links_.sum > limits::links)
        return fmt::format("simulated ropes have {}, more than the limit of {}; use fewer segments",
                           counted(links_.sum, "link"), counted(limits::links, "link"));
    points_.follow(scene.objects, pointsOf);
    if (points_.sum > limits::points) {
        return fmt::format("{} are more than the limit of {}", counted(points_.sum, "point"),
                           counted(limits::points, "point"));
    }

    // Most scenes fit even with every curve at its finest, and then no curve needs to be divided.
    mostTriangles_.follow(scene.objects, mostTrianglesOf);
    if (mostTriangles_.sum <= limits::triangles) {
        triangles_ = {};
        return {};
    }
    const Object* culprit = triangles_.follow(scene.objects, trianglesOf, limits::triangles);
    if (culprit == nullptr) return {};
    return fmt::format("with {} the scene passes the limit of {}; use fewer points, segments or sides",
                       inQuotes(culprit->name), counted(limits::triangles, "triangle"));
}

}  // namespace ropewalk
