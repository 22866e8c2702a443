#include "cli/commands.h"
#include "cli/console.h"

namespace ropewalk {

void runImport(const ImportSettings& settings, const Path& scenePath) {
    if (sameFile(settings.source, scenePath))
        throw Error("{}: is the file to import; write the scene to another", scenePath.string());
    const LoadedScene imported = importFile(settings, ProgressLine("Importing").progress());
    printWarnings(imported.warnings);
    using Source = FormatOptions::Source;
    for (const auto& [flag, given, source] :
         {std::tuple("--curves", settings.curves, Source::Drawing),
          {"--strokes", settings.strokes, Source::Drawing},
          {"--degrees", settings.degrees, Source::Geography},
          {"--color", settings.trace.color.has_value(), Source::Picture},
          {"--frames", settings.trace.frameSize.has_value(), Source::Picture}}) {
        if (given && source != importerFor(settings.source).options.source)
            printWarnings(
                {fmt::format("{}: {} does not apply to this format", settings.source.string(), flag)});
    }
    printWarnings(saveScene(imported.scene, scenePath));
}

}  // namespace ropewalk
