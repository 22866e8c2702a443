

#include "base/text.h"
#include "cli/commands.h"
#include "cli/console.h"

namespace ropewalk {

bool runCheck(const Path& scenePath) {
    const Scene scene = openScene(scenePath);
    Evaluator evaluator;
    const EvaluatedScene evaluated{scene, evaluator};
    std::size_t failures = 0;
    std::size_t polygons = 0;
    std::size_t expectations = 0;
    for (const ObjectPtr& object : scene.objects) {
        if (const auto* probe = object->as<Probe>()) {
            expectations += probe->expect.inside.size() + probe->expect.outside.size();
        } else if (evaluated[object].area()) {
            ++polygons;
        } else if (!isModel(*object)) {
            continue;
        }
        for (const Problem& problem : evaluated[object].problems()) {
            const std::string line =
                fmt::format("{}: {}: {}", scenePath.string(), inQuotes(object->name), problem.sentence);
            if (problem.serious) {
                writeOutput(line + '\n');
                ++failures;
            } else {
                printWarning(line);
            }
        }
    }
    writeOutput(fmt::format("Checked {} and {}: {}.\n", counted(polygons, "outline"),
                            counted(expectations, "expectation"),
                            failures == 0 ? "all is well" : counted(failures, "failure")));
    return failures == 0;
}

}  // namespace ropewalk
