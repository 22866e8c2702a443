

#include "base/text.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "scene/checks/expectation_count.h"

namespace ropewalk {

bool runCheck(const Path& scenePath) {
    const Scene scene = openScene(scenePath);
    Evaluator evaluator;
    const EvaluatedScene evaluated{scene, evaluator};
    std::size_t failures = 0;
    std::size_t polygons = 0;
    std::size_t expectations = 0;
    for (const ObjectPtr& object : scene.objects) {
        const EvaluatedObject item = evaluated[object];
        expectations += expectationCount(*object);
        if (item.area()) ++polygons;
        for (const Problem& problem : item.checkedProblems()) {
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
