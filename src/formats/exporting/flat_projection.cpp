#include "formats/exporting/flat_projection.h"

#include "formats/exporting/game_object.h"
#include "geometry/rounding.h"
#include "scene/flat_view.h"

namespace ropewalk {

FlatProjection::FlatProjection(const ExportJob& job)
    : job_(job),
      plane_(mainPlane(job.objects.empty() ? job.scene.scene.objects.all() : job.objects)),
      scale_(job.pixelsPerMetre()) {
    if (job.settings.view) plane_ = job.settings.view == View::Front ? Plane::XY : Plane::XZ;
}

Vec2 FlatProjection::pixel(Vec2 point) const {
    return tidied(flipForScreen(plane_, {decimalSum(point.x, -origin_.x), decimalSum(point.y, -origin_.y)}) *
                  scale_);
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

OrientedBox FlatProjection::pixels(const OrientedBox& box) const {
    return OrientedBox{pixel(box.centre), tidied(box.size * scale_),
                       plane_ == Plane::XZ ? box.angle : 0 - box.angle}
        .leastTurned();
}

Rect FlatProjection::frame() const {
    Rect frame;
    for (const ObjectPtr& object : job_.objects) {
        if (const std::optional<Area> area = job_.scene[object].area(); area && area->plane != plane_)
            continue;
        const Bounds box = job_.scene[object].bounds();
        if (box.empty()) continue;
        frame.add(pixel(box.min));
        frame.add(pixel(box.max));
    }
    if (frame.empty()) frame.add(Vec2(0));
    constexpr double margin = 16;
    return {glm::floor(frame.min - margin), glm::ceil(frame.max + margin)};
}

std::string FlatProjection::omissionOf(const EvaluatedObject& item, LineWidths widths) const {
    const char* view = plane_ == Plane::XZ ? "top" : "front";
    const std::optional<Area> area = item.area();
    if (area && area->plane != plane_) return fmt::format("is edge-on in the {} view", view);
    if (area && item.fill().triangles.empty()) return "has no area to fill";
    const SweptLine* sweep = item.sweep();
    if (sweep == nullptr) return {};
    if (pixels(sweep->line).size() < 2) return fmt::format("is one point in the {} view", view);
    const bool wallFromAbove = sweep->stroke.profile == Profile::Wall && isEdgeOn(sweep->stroke, plane_);
    return widths == LineWidths::Drawn && wallFromAbove && !isArch(item) ? "is edge-on in the top view" : "";
}

void FlatProjection::forEachObject(LineWidths widths,
                                   const std::function<void(const EvaluatedObject&)>& visit) const {
    job_.forEachObject([&](const EvaluatedObject& item) {
        const std::string omission = omissionOf(item, widths);
        if (omission.empty()) return visit(item);
        job_.warn(*item.object, omission + ", and is left out");
    });
}

}  // namespace ropewalk
