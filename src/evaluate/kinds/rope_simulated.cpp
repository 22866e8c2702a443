#include "base/text.h"
#include "evaluate/collision/penetration.h"
#include "evaluate/kinds/kind_evaluator.h"
#include "scene/ties/tie_graph.h"

namespace ropewalk {
namespace {

/// A simulated rope is solved with its knots on fixed ropes held still, even if another simulated rope
/// carries those.
void addCarriedHosts(const EvaluatedObject& self, std::vector<Problem>& problems) {
    for (const ControlPoint& point : self.object->as<Rope>()->path.points) {
        const ObjectPtr host = point.tie ? self.scene.find(point.tie->to.id) : nullptr;
        if (!host || isSimulated(*host) || !hasTies(*host)) continue;
        const auto moves = [&](ObjectId id) { return isSimulated(*self.scene.find(id)); };
        if (std::ranges::any_of(withHosts(self.scene.scene, *host), moves))
            return problems.push_back(
                {fmt::format(
                     "It moves along with {0}, but does not feel that motion. Make {0} simulated too.",
                     inQuotes(host->name)),
                 point.position});
    }
}

}  // namespace

std::optional<Problem> ropePenetration(const EvaluatedObject& self) {
    const Rope& rope = *self.object->as<Rope>();
    self.scene.observe([](const EvaluatedScene& now) { return now.scene.settings.ground; });
    Bounds region;
    for (Vec3 node : startingNodes(rope.path)) region.add(node);
    const std::optional<Penetration> found = firstPenetration(rope, self.scene.collisionWorld(region));
    if (!found) return {};
    const bool posed = rope.path.isPosed();
    const bool pinnedBelow =
        !found->solid &&
        std::ranges::all_of(rope.path.points, [](const ControlPoint& pin) { return pin.position.y < 0; });
    const char* remedy = pinnedBelow ? "Raise it, or turn off the scene's Ground."
                         : posed
                             ? "Move any buried pin out, then use Settle and Keep Pose."
                             : "Use Play > Settle and then Keep Pose, or in a script \"ropewalk simulate\".";
    return Problem{
        fmt::format("{} through {} at {}. {}", posed ? "Its pose passes" : "The rope has no pose, and passes",
                    found->solid ? inQuotes(found->solid->name) : "the ground",
                    describePosition(found->position), remedy),
        found->position};
}

void addSimulationProblems(const EvaluatedObject& self, std::vector<Problem>& problems) {
    const Rope& rope = *self.object->as<Rope>();
    const RopePath& path = rope.path;
    const ObjectId id = self.object->id;
    if (path.isPosed() && stretchOf(path) > 0.01)
        problems.push_back(
            {fmt::format("Its pose is stretched by {:.1f}%{}. Give it more slack.", 100 * stretchOf(path),
                         hasTies(*self.object) ? ", to reach its knots" : ""),
             path.nodes[path.nodes.size() / 2]});
    // Without a pose, its penetration says so.
    if (path.isPosed() && rope.isPinnedUnderground() &&
        self.scene.observe([](const EvaluatedScene& now) { return now.scene.settings.ground; }))
        problems.push_back(
            {"The ground is in the way: its pins are under it. Raise it, or turn off the scene's Ground.",
             path.position(0)});
    if (self.scene.observe(
            [id](const EvaluatedScene& now) { return now.evaluator.networkFaults.falls(now.scene, id); }))
        problems.push_back({"Nothing holds it up: neither it nor any rope that is tied with it has a pin.",
                            path.position(0)});
    if (self.scene.observe(
            [id](const EvaluatedScene& now) { return now.evaluator.networkFaults.isCrowded(now.scene, id); }))
        problems.push_back(
            {"It has too few links for the knots on it, so they cannot keep their places. Give it more.",
             path.position(0)});
    addCarriedHosts(self, problems);
}

}  // namespace ropewalk
