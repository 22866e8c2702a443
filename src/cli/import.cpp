#include "cli/commands.h"
#include "cli/console.h"

namespace ropewalk {

void runImport(const ImportSettings& settings, const Path& scenePath) {
    if (sameFile(settings.source, scenePath))
        throw Error("{}: is the file to import; write the scene to another", scenePath.string());
    const LoadedScene imported = importFile(settings, ProgressLine("Importing").progress());
    printWarnings(imported.warnings);
    printWarnings(saveScene(imported.scene, scenePath));
}

}  // namespace ropewalk
