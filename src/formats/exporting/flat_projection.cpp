#include "formats/exporting/flat_projection.h"

#include <algorithm>
#include <functional>
#include <vector>

#include <fmt/core.h>

#include "geometry/rounding.h"
#include "scene/flat_view.h"

namespace ropewalk {

FlatProjection::FlatProjection(const ExportJob& job)
    : job_(job), plane_(mainPlane(job.objects)), scale_(job.scene.settings.pixelsPerMetre) {
    if (job.settings.view) plane_ = job.settings.view == View::Front ? Plane::XY : Plane::XZ;
}

Vec2 FlatProjection::pixel(Vec2 point) const {
    return tidied(flipForScreen(plane_, point) * scale_);
}

std::vector<Vec2> FlatProjection::pixels(const Ring& ring) const {
    std::vector<Vec2> points;
    points.reserve(ring.size());
    for (Vec2 point : ring) points.push_back(pixel(point));
    return points;
}

std::vector<Vec2> FlatProjection::pixels(const CentreLine& line) const {
    std::vector<Vec2> points;
    points.reserve(line.stations.size());
    for (const Station& station : line.stations) points.push_back(pixel(station.position));
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (line.closed && points.size() > 1 && points.back() == points.front()) points.pop_back();
    return points;
}

Rect FlatProjection::frame() const {
    Rect frame;
    for (const ObjectPtr& object : job_.objects) {
        if (object->as<Polygon>() != nullptr && object->as<Polygon>()->plane != plane_) continue;
        const Bounds box = job_.evaluator.shapes.bounds(object);
        frame.add(pixel(box.min));
        frame.add(pixel(box.max));
    }
    if (frame.empty()) frame.add(Vec2(0));
    constexpr double margin = 16;
    return {glm::floor(frame.min - margin), glm::ceil(frame.max + margin)};
}

void FlatProjection::forEachObject(const std::function<void(const ObjectPtr&)>& visit) const {
    const char* view = plane_ == Plane::XZ ? "top" : "front";
    job_.forEachObject([&](const ObjectPtr& object) {
        const auto* polygon = object->as<Polygon>();
        if (polygon != nullptr && polygon->plane != plane_) {
            job_.warn(*object, fmt::format("is edge-on in the {} view, and is left out", view));
        } else if (polygon != nullptr && job_.evaluator.fill(object).triangles.empty()) {
            job_.warn(*object, "has no area to fill, and is left out");
        } else if (object->as<Rope>() != nullptr &&
                   pixels(job_.evaluator.shapes.rope(object).line).size() < 2) {
            job_.warn(*object, fmt::format("is one point in the {} view, and is left out", view));
        } else {
            visit(object);
        }
    });
}

}  // namespace ropewalk
