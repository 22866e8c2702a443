#include <utility>

#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/console.h"

namespace ropewalk {

void runExport(const Path& scenePath, const ExportSettings& settings, bool force) {
    const Scene scene = openScene(scenePath);
    Evaluator evaluator;
    Warnings warnings =
        exportScene(scene, evaluator, settings, scenePath, ProgressLine("Exporting").progress(), force);
    const FormatOptions& heeded = exporterFor(settings.target).options;
    for (const auto& [flag, idle] : {std::pair("--view", settings.view && !heeded.flatView),
                                     std::pair("--size", settings.size && !heeded.picture),
                                     std::pair("--axes", settings.axes != Axes::Ropewalk && !heeded.axes)}) {
        if (idle)
            warnings.push_back(fmt::format("{}: {} does not apply to this format", settings.target, flag));
    }
    printWarnings(warnings);
}

}  // namespace ropewalk
