#include "formats/exporting/flat_projection.h"

#include "formats/exporting/game_object.h"
#include "geometry/rounding.h"
#include "scene/flat_view.h"

namespace ropewalk {

FlatProjection::FlatProjection(const ExportJob& job)
    : job_(job), plane_(mainPlane(job.objects)), scale_(job.pixelsPerMetre()) {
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
    dropRepeats(points, line.closed);
    return points;
}

Rect FlatProjection::frame() const {
    Rect frame;
    for (const ObjectPtr& object : job_.objects) {
        if (const std::optional<Area> area = job_.scene[object].area(); area && area->plane != plane_)
            continue;
        const Bounds box = job_.scene[object].bounds();
        frame.add(pixel(box.min));
        frame.add(pixel(box.max));
    }
    if (frame.empty()) frame.add(Vec2(0));
    constexpr double margin = 16;
    return {glm::floor(frame.min - margin), glm::ceil(frame.max + margin)};
}

void FlatProjection::forEachObject(const std::function<void(const EvaluatedObject&)>& visit) const {
    const char* view = plane_ == Plane::XZ ? "top" : "front";
    job_.forEachObject([&](const EvaluatedObject& item) {
        const std::optional<Area> area = item.area();
        if (area && area->plane != plane_) {
            job_.warn(*item.object, fmt::format("is edge-on in the {} view, and is left out", view));
        } else if (area && item.fill().triangles.empty()) {
            job_.warn(*item.object, "has no area to fill, and is left out");
        } else if (item.sweep() != nullptr && pixels(item.sweep()->line).size() < 2) {
            job_.warn(*item.object, fmt::format("is one point in the {} view, and is left out", view));
        } else {
            visit(item);
        }
    });
}

void FlatProjection::forEachObjectWithWidth(const std::function<void(const EvaluatedObject&)>& visit) const {
    forEachObject([&](const EvaluatedObject& item) {
        const SweptLine* sweep = item.sweep();
        if (sweep != nullptr && sweep->stroke.profile == Profile::Wall && isEdgeOn(sweep->stroke, plane_) &&
            !isThrow(item))
            return job_.warn(*item.object, "is edge-on in the top view, and is left out");
        visit(item);
    });
}

}  // namespace ropewalk
