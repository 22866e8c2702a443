
#include "base/text.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "physics/simulation.h"

namespace ropewalk {

void runSimulate(const Path& scenePath, double seconds, const Path& output) {
    const Scene scene = openScene(scenePath);
    Evaluator evaluator;
    Simulation simulation;
    simulation.update({scene, evaluator});
    for (const std::string& source : modelsOf(scene.objects)) {
        if (const std::string& problem = evaluator.models.get(source).problem; !problem.empty())
            printWarning(problem);
    }
    if (simulation.ropeIds().empty())
        printWarning(scenePath.string() + R"(: has no rope with "curve": "simulated")");
    simulation.run(seconds, ProgressLine("Simulating").progress());
    for (const ObjectId id : simulation.ropeIds()) {
        const LiveRope rope = *simulation.rope(id);
        if (scene.settings.ground && scene.find(id)->as<Rope>()->isPinnedUnderground())
            printWarning(fmt::format(
                R"({} is pinned under the ground, which is in the way; raise it, or set "ground": false)",
                inQuotes(scene.find(id)->name)));
        if (evaluator.networkFaults.falls(scene, id))
            printWarning(inQuotes(scene.find(id)->name) +
                         " falls: neither it nor any rope that is tied with it has a pin");
        if (rope.stretch() <= 0.01 || rope.solver().isJammed()) continue;
        printWarning(fmt::format(
            "{} is too short to reach {}, and is stretched by {:.1f}%; give it more slack",
            inQuotes(scene.find(id)->name),
            rope.solver().ropes().size() > 1 ? "its knots or round the solids" : "round the solids",
            100 * rope.stretch()));
    }
    printWarnings(simulation.jamWarnings());
    printWarnings(saveScene(simulation.posed(), output));
}

}  // namespace ropewalk
