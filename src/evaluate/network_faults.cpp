#include "evaluate/network_faults.h"

#include <map>

#include "scene/ties/tie_graph.h"

namespace ropewalk {
namespace {

/// `knots` are shares of the rope's length. One at a control point needs no node of its own.
bool hasTooFewLinks(const RopePath& path, const std::set<double>& knots) {
    double length = 0;
    for (std::size_t span = 0; span < path.spanCount(); ++span) length += path.restLength(span);
    constexpr double margin = 1e-3;
    double start = 0;
    for (std::size_t span = 0; span < path.spanCount() && length > 0; ++span) {
        const double from = (start + margin) / length;
        start += path.restLength(span);
        std::size_t count = 0;
        for (auto knot = knots.upper_bound(from); knot != knots.end() && *knot < (start - margin) / length;
             ++knot)
            ++count;
        if (count >= path.linksPerSpan()) return true;
    }
    return false;
}

}  // namespace

bool NetworkFaults::falls(const Scene& scene, ObjectId rope) {
    return updated(scene).unpinned_.contains(rope) &&
           !(scene.settings.ground && scene.find(rope)->as<Rope>()->path.isPosed());
}

const NetworkFaults& NetworkFaults::updated(const Scene& scene) {
    simulated_.update(scene.objects, isSimulated);
    const auto ropeAt = [&](std::size_t index) -> const ObjectPtr& { return scene.objects[index]; };
    if (std::ranges::equal(simulated_.indices(), ropes_, {}, ropeAt)) return *this;
    ropes_.clear();
    std::ranges::transform(simulated_.indices(), std::back_inserter(ropes_), ropeAt);
    unpinned_.clear();
    crowded_.clear();
    std::map<ObjectId, std::set<double>> knots;
    for (const std::vector<ObjectPtr>& network : networksOf(ropes_, /*colliding=*/false)) {
        bool held = false;
        for (const ObjectPtr& object : network) {
            const Rope& rope = *object->as<Rope>();
            for (std::size_t point = 0; point < rope.path.points.size(); ++point) {
                const Boxed<Tie>& tie = rope.path.points[point].tie;
                const ObjectPtr host = tie ? scene.find(tie->to) : nullptr;
                const bool knotted = host && isSimulated(*host);
                if (knotted) knots[host->id].insert(tie->along);
                held = held || (!knotted && !rope.isLoose(point));
            }
        }
        if (!held) unpinned_.insert(network[0]->id);
    }
    for (const auto& [id, shares] : knots) {
        if (hasTooFewLinks(scene.find(id)->as<Rope>()->path, shares)) crowded_.insert(id);
    }
    return *this;
}

}  // namespace ropewalk
