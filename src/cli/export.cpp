

#include "cli/commands.h"
#include "cli/console.h"

namespace ropewalk {

void runExport(const Path& scenePath, const ExportSettings& settings, bool force) {
    const Scene scene = openScene(scenePath);
    Evaluator evaluator;
    Warnings warnings =
        exportScene(scene, evaluator, settings, scenePath, ProgressLine("Exporting").progress(), force);
    const FormatOptions& options = exporterFor(settings.target).options;
    for (const auto& [flag, unused] :
         {std::pair("--view", settings.view && !options.flatView),
          std::pair("--size", settings.size && !options.size),
          std::pair("--axes", settings.axes != Axes::Ropewalk && !options.axes),
          std::pair("--engine", settings.engine != Engine::Godot3 && !options.engine),
          std::pair("--artwork", settings.artwork && !options.engine),
          std::pair("--colliders", settings.colliders && !options.colliders),
          std::pair("--animate", settings.loopSeconds > 0 && !options.animation)}) {
        if (unused)
            warnings.push_back(fmt::format("{}: {} does not apply to this format", settings.target, flag));
    }
    if (settings.loopSeconds > 0 && options.animation &&
        !canAnimate(exporterFor(settings.target), settings.engine))
        warnings.push_back(settings.target + ": --animate needs --engine godot4");
    if (settings.artwork && options.engine && settings.engine != Engine::Godot4)
        warnings.push_back(settings.target + ": --artwork needs --engine godot4");
    printWarnings(warnings);
}

}  // namespace ropewalk
