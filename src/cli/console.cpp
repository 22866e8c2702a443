#include "cli/commands.h"
#include "scene/scene_file.h"

namespace ropewalk {

void printWarning(const std::string& warning) {
    std::fputs(fmt::format("warning: {}\n", warning).c_str(), stderr);
}

void printWarnings(const Warnings& warnings) {
    for (const std::string& warning : warnings) printWarning(warning);
}

Scene openScene(const Path& path) {
    LoadedScene loaded = loadScene(path);
    printWarnings(loaded.warnings);
    return std::move(loaded.scene);
}

}  // namespace ropewalk
