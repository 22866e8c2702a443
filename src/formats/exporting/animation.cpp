#include "formats/exporting/animation.h"

#include "base/text.h"
#include "scene/ties/tie_graph.h"

namespace ropewalk {

std::optional<Animation> recordAnimation(const EvaluatedScene& evaluated, std::span<const ObjectPtr> objects,
                                         double seconds, Warnings& warnings, const Progress& progress) {
    const Scene& scene = evaluated.scene;
    const std::vector<ObjectPtr> ropes = simulatedRopesMoving(scene, objects);
    if (ropes.empty()) {
        warnings.emplace_back("Nothing is animated: no rope's curve is simulated.");
        return {};
    }
    if (!Wind(scene.settings).isGusty())
        warnings.emplace_back(
            scene.settings.wind == Vec3(0)
                ? "The ropes will hardly sway: give the scene a wind, and a gust above 0."
                : "The ropes will hardly sway: the wind is steady, so give the scene a gust above 0.");
    for (const ObjectPtr& rope : ropes) {
        if (evaluated.evaluator.networkFaults.falls(scene, rope->id))
            warnings.push_back(inQuotes(rope->name) +
                               " falls: neither it nor any rope that is tied with it has a pin.");
    }
    const SwayLoop loop(evaluated, ropes, seconds, progress);
    std::ranges::copy(loop.warnings(), std::back_inserter(warnings));
    Animation animation(loop);
    const auto isOnMoving = [&](const ControlPoint& point) {
        if (!point.tie || animation.motionOf(point.tie->to.id) == nullptr) return false;
        // A road that starts at a bridge's pinned end misses nothing.
        const Rope& host = *scene.find(point.tie->to.id)->as<Rope>();
        const std::size_t end = point.tie->along == 0 ? 0 : host.path.points.size() - 1;
        return (point.tie->along != 0 && point.tie->along != 1) || host.path.closed || !host.isPinned(end);
    };
    for (const ObjectPtr& object : objects) {
        if (isDraped(*object) && std::ranges::any_of(object->as<Rope>()->path.points, isOnMoving))
            warnings.push_back(inQuotes(object->name) +
                               " is draped, so it stays still while the rope that it is tied to sways.");
    }
    return animation;
}

}  // namespace ropewalk
