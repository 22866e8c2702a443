#include "cli/commands.h"

namespace ropewalk {

void runExport(const ExportRequest& request) {
    Derived derived;
    printWarnings(exportScene(openScene(request.scenePath), derived, request));
}

}  // namespace ropewalk
