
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
    if (simulation.ropes().empty())
        printWarning(scenePath.string() + R"(: has no rope with "curve": "simulated")");
    simulation.run(seconds, ProgressLine("Simulating").progress());
    for (const auto& [id, rope] : simulation.ropes()) {
        if (rope.stretch() <= 0.01) continue;
        printWarning(fmt::format(
            "{} is too short to reach round the solids, and is stretched by {:.1f}%; give it more slack",
            inQuotes(scene.find(id)->name), 100 * rope.stretch()));
    }
    printWarnings(saveScene(simulation.posed(), output));
}

}  // namespace ropewalk
