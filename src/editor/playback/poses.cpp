#include "editor/playback/poses.h"

#include "base/limits.h"
#include "editor/edits/edits.h"
#include "geometry/rounding.h"
#include "scene/ties/tie_graph.h"

namespace ropewalk {

void keepPoses(Document& document, Playback& playback, Evaluator& evaluator) {
    Scene posed = playback.simulation({document.scene(), evaluator}).posed();
    for (std::size_t index : posed.objects.differences(document.scene().objects)) {
        if (posed.isLocked(*posed.objects[index])) posed.objects.set(index, document.scene().objects[index]);
    }
    document.apply("Keep Pose", std::move(posed));
    playback.reset();
}

std::vector<ObjectPtr> ropesWithUnkeptPose(const Scene& scene, const Playback& playback) {
    std::vector<ObjectPtr> moved;
    for (const ObjectPtr& object : scene.objects) {
        const std::optional<LiveRope> live = isSimulated(*object) ? playback.rope(object->id) : std::nullopt;
        if (!live) continue;
        const std::vector<Vec3> stored = startingNodes(object->as<Rope>()->path);
        const double tolerance = 0.01 * lengthOf(stored) / static_cast<double>(stored.size() - 1);
        const auto close = [&](Vec3 a, Vec3 b) { return glm::distance(a, b) <= tolerance; };
        if (!std::ranges::equal(stored, live->nodes(), close)) moved.push_back(object);
    }
    return moved;
}

void freezeRopes(Document& document, const Playback& playback) {
    Selection whole;
    const auto freeze = [&](Object& object, const PointSet& /*points*/) {
        whole.objects[object.id];
        if (!isSimulated(object) || document.scene().isLocked(object)) return;
        Rope& rope = std::get<Rope>(object.shape);
        const std::optional<LiveRope> live = playback.rope(object.id);
        const CentreLine line = traceCentreLine(live ? live->posed().path : rope.path, rope.stroke.width);
        if (line.stations.size() < 2) return;
        const bool tapered = rope.path.isTapered();
        RopePath frozen{.closed = line.closed, .tolerance = line.tolerance};
        for (const Station& station : line.stations) {
            frozen.points.push_back({glm::clamp(station.position, -limits::coordinate, limits::coordinate)});
            frozen.points.back().bank = roundedTo(station.bank / degree, 0.01);
            if (tapered) frozen.points.back().widthFactor = roundedTo(station.widthFactor, 1e-4);
        }
        if (!frozen.closed) {
            frozen.points.front().tie = rope.path.points.front().tie;
            frozen.points.back().tie = rope.path.points.back().tie;
        }
        // Only simulated ropes can be tied in a loop.
        for (ControlPoint* end : {&frozen.points.front(), &frozen.points.back()}) {
            if (end->tie &&
                withHosts(document.scene(), *document.scene().find(end->tie->to)).contains(object.id))
                end->tie = {};
        }
        rope = {.path = frozen,
                .stroke = rope.stroke,
                .texture = rope.texture,
                .solid = rope.solid,
                .props = rope.props};
    };
    Scene scene = withEachSelected(document.scene(), document.selection(), freeze);
    document.apply("Freeze", std::move(scene), whole);
}

}  // namespace ropewalk
