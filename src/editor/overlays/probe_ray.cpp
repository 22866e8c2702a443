#include "editor/overlays/probe_ray.h"

#include <tuple>

#include <fmt/format.h>

#include "base/limits.h"
#include "base/text.h"

namespace ropewalk {
namespace {

ObjectPtr polygonForRay(Vec3 probe, const EvaluatedScene& scene) {
    ObjectPtr best;
    std::tuple<bool, double, double> bestRank;
    for (double reach = 1e-3; !best && reach < 100 * limits::coordinate; reach *= 4) {
        for (const ObjectPtr& object : scene.areas().overlapping(Bounds{probe, probe}.grown(reach))) {
            const Bounds box = scene[object].bounds();
            const double distance = glm::length(
                toPlane(scene[object].area()->plane, probe - glm::clamp(probe, box.min, box.max)));
            if (!scene.scene.isVisible(*object) || distance > reach) continue;
            const double size = glm::length(box.size());
            const std::tuple rank(distance > 0 || scene[object].locate(probe) == Containment::Outside,
                                  distance, size);
            if (!best || rank < bestRank) std::tie(best, bestRank) = std::tie(object, rank);
        }
    }
    return best;
}

}  // namespace

const std::optional<ProbeRay>& ProbeRayCache::probeRayAt(Vec3 probe, const EvaluatedScene& scene) {
    const ObjectPtr object = polygonForRay(probe, scene);
    if (!object) {
        last_.reset();
    } else if (!last_ || !last_->polygon.is(object) || last_->probe != probe) {
        const Area area = *scene[object].area();
        last_ = {probe,       object,      object->name,
                 area.plane,  area.offset, castCrossingRay(*area.rings, toPlane(area.plane, probe)),
                 area.ceiling};
    }
    return last_;
}

std::string ProbeRay::verdict() const {
    if (ceiling && probe.y > *ceiling) return "above its ceiling, outside";
    if (ceiling && probe.y < offset) return "below its floor, outside";
    if (!ray) return "on the boundary, which needs no count";
    const std::size_t count = ray->crossings.size();
    return fmt::format("{}: {}", counted(count, "crossing"),
                       count % 2 == 1 ? "odd, inside" : "even, outside");
}

void ProbeRay::show(const Camera& camera, Overlay& overlay) const {
    const Area shape{nullptr, plane, offset};
    const Vec2 point = toPlane(shape.plane, probe);
    const Vec3 start = shape.toWorld(point);
    if (start != probe) overlay.lines.push_back({probe, start, palette::guide.faded(0.6), 1, true});
    if (!ray) return;
    const std::size_t count = ray->crossings.size();
    const Vec2 last = count == 0 ? point : ray->crossings.back();
    const Vec3 end =
        shape.toWorld(last + ray->direction * ((count == 0 ? 110 : 60) * camera.metresPerPixel(start)));
    overlay.lines.push_back({start, end, palette::selection, 1.5F, true});
    // The probe's label moves to the side away from the ray.
    const double side = glm::dot(end - start, camera.right()) > 0 ? 1 : -1;
    for (Overlay::Label& label : overlay.labels) {
        if (label.position == probe) label.offset.x = -side * std::abs(label.offset.x);
    }
    std::optional<Vec2> lastNumber;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3 position = shape.toWorld(ray->crossings[i]);
        const std::optional<Vec2> pixel = camera.project(position);
        overlay.markers.push_back({position, palette::selection, Overlay::Shape::Circle, 3.5F});
        // A crossing within 20 pixels of the last numbered one gets a dot but no number.
        if (!pixel || (lastNumber && glm::distance(*lastNumber, *pixel) < 20)) continue;
        lastNumber = pixel;
        overlay.labels.push_back({position, std::to_string(i + 1), palette::selection, {5, -13}});
    }
    overlay.labels.push_back({end, verdict(), palette::selection, {6 * side, 0}});
}

}  // namespace ropewalk
