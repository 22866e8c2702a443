#include "evaluate/throws/zones.h"
#include <map>

namespace ropewalk {
namespace {

/// When the ball's centre is first in a zone, or `unreachable`.
double entryInto(const EvaluatedObject& zone, const Trajectory& trajectory) {
    Area area = *zone.area();
    area.prismHeight = area.rise();
    const AreaCollider border(zone.object, area, zone.bounds(), zone.index());
    for (const Trajectory::Leg& leg : trajectory.legs) {
        if (zone.locate(leg.path.start) != Containment::Outside) return leg.startTime;
        if (const std::optional<Touch> touch = border.firstTouch({leg.path}, leg.duration))
            return leg.startTime + touch->time;
    }
    if (endsIn(trajectory, zone)) return trajectory.duration();
    return unreachable;
}

}  // namespace

std::vector<ObjectPtr> zonesAlong(const EvaluatedScene& scene, const Trajectory& trajectory) {
    const auto mayEnter = [&](const Bounds& box) {
        return std::ranges::any_of(trajectory.legs, [&](const Trajectory::Leg& leg) {
            return BallSweep{leg.path, 2 * MeshCollider::roundingAt(leg.path.start)}.entryInto(
                       box, leg.duration) < unreachable;
        });
    };
    std::multimap<double, ObjectPtr> entered;
    for (const ObjectPtr& object : scene.areas().find(mayEnter)) {
        if (scene[object].area()->solid) continue;
        if (const double time = entryInto(scene[object], trajectory); time < unreachable)
            entered.emplace(time, object);
    }
    std::vector<ObjectPtr> zones;
    zones.reserve(entered.size());
    for (const auto& [time, object] : entered) zones.push_back(object);
    return zones;
}

std::vector<ObjectPtr> zonesAtEnd(const EvaluatedScene& scene, const Trajectory& trajectory) {
    const Vec3 end = trajectory.endPosition();
    std::vector<ObjectPtr> zones =
        scene.areas().overlapping(Bounds{end, end}.grown(2 * MeshCollider::roundingAt(end)));
    std::erase_if(zones, [&](const ObjectPtr& zone) {
        return scene[zone].area()->solid || !endsIn(trajectory, scene[zone]);
    });
    return zones;
}

bool endsIn(const Trajectory& trajectory, const EvaluatedObject& polygon) {
    const Vec3 end = trajectory.endPosition();
    // A zone that stands on a surface holds what lands there, whichever way that was rounded.
    const Vec3 lifted =
        end + (trajectory.stop ? trajectory.stop->normal : unitY) * MeshCollider::roundingAt(end);
    return polygon.locate(end) != Containment::Outside || polygon.locate(lifted) != Containment::Outside;
}

}  // namespace ropewalk
