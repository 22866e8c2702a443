#include <string>

#include <fmt/core.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "evaluate/survey.h"

namespace ropewalk {

bool runCheck(const Path& scenePath) {
    const Scene scene = openScene(scenePath);
    Evaluator evaluator;
    Survey survey(scene, evaluator);
    std::size_t failures = 0;
    std::size_t polygons = 0;
    std::size_t expectations = 0;
    for (const ObjectPtr& object : scene.objects) {
        const auto* probe = object->as<Probe>();
        if (probe == nullptr && object->as<Polygon>() == nullptr) continue;
        probe != nullptr ? expectations += probe->expect.inside.size() + probe->expect.outside.size()
                         : ++polygons;
        for (const Problem& problem : survey.problems(object)) {
            const std::string line =
                fmt::format("{}: {}: {}", scenePath.string(), inQuotes(object->name), problem.sentence);
            problem.serious ? writeOutput(line + '\n') : printWarning(line);
            failures += problem.serious ? 1 : 0;
        }
    }
    writeOutput(fmt::format("Checked {} and {}: {}.\n", counted(polygons, "outline"),
                            counted(expectations, "expectation"),
                            failures == 0 ? "all is well" : counted(failures, "failure")));
    return failures == 0;
}

}  // namespace ropewalk
