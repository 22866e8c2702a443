#include "scene/scene_limits.h"

#include <optional>
#include <string>

#include <fmt/core.h>

#include "base/limits.h"
#include "base/text.h"
#include "scene/points.h"

namespace ropewalk {
namespace {

std::size_t mostStations(const Course& course) {
    if (course.curve == Curve::Polyline || course.curve == Curve::Simulated || course.segments > 0)
        return countStations(course, 1, 0);
    return course.spanCount() * mostSegmentsPerSpan + 1;
}

/// The object at which the scene's triangles pass the limit, if they do.
template <class CountStations>
const Object* firstPastTriangleLimit(const Scene& scene, const CountStations& stationsOf) {
    std::size_t triangles = 0;
    for (const ObjectPtr& object : scene.objects) {
        const Rope* rope = object->as<Rope>();
        triangles += rope != nullptr ? estimateTriangles(rope->course, stationsOf(*rope), rope->stroke)
                                     : pointCount(object->shape) * (isPrism(*object) ? 4 : 1);
        if (triangles > limits::triangles) return object.get();
    }
    return nullptr;
}

}  // namespace

std::optional<std::string> excessOf(const Scene& scene) {
    if (scene.objects.size() > limits::objects)
        return fmt::format("{} are more than the limit of {}", counted(scene.objects.size(), "object"),
                           counted(limits::objects, "object"));
    std::size_t points = 0;
    std::size_t links = 0;
    for (const ObjectPtr& object : scene.objects) {
        points += pointCount(object->shape);
        if (isSimulated(*object))
            links += object->as<Rope>()->course.spanCount() * object->as<Rope>()->course.linksPerSpan();
    }
    if (links > limits::links)
        return fmt::format("simulated ropes have {}, more than the limit of {}; use fewer segments",
                           counted(links, "link"), counted(limits::links, "link"));
    if (points > limits::points) {
        return fmt::format("{} are more than the limit of {}", counted(points, "point"),
                           counted(limits::points, "point"));
    }

    // Most scenes fit even with every curve at its finest, and then no curve needs to be divided.
    if (firstPastTriangleLimit(scene, [](const Rope& rope) { return mostStations(rope.course); }) == nullptr)
        return {};
    const Object* culprit = firstPastTriangleLimit(scene, [](const Rope& rope) {
        return countStations(rope.course, rope.stroke.width, limits::triangles / 2);
    });
    if (culprit == nullptr) return {};
    return fmt::format("with {} the scene passes the limit of {}; use fewer points, segments or sides",
                       inQuotes(culprit->name), counted(limits::triangles, "triangle"));
}

}  // namespace ropewalk
