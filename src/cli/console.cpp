#include "cli/console.h"

#include "evaluate/draped_ties.h"
#include "scene/file/scene_file.h"

namespace ropewalk {

void printWarning(const std::string& warning) {
    writeError(fmt::format("warning: {}\n", warning));
}

void printWarnings(const Warnings& warnings) {
    for (const std::string& warning : warnings) printWarning(warning);
}

Scene openScene(const Path& path) {
    LoadedScene loaded = loadScene(path, ProgressLine("Opening").progress());
    printWarnings(loaded.warnings);
    Evaluator evaluator;
    followDrapedTies(loaded.scene, evaluator);
    return std::move(loaded.scene);
}

ProgressLine::~ProgressLine() {
    if (shown_)
        writeError(fmt::format("\r{:{}}\r", "", std::string_view(activity_).size() + std::size(": 100%")));
}

Progress ProgressLine::progress() {
    if (errorStream() != ErrorStream::Terminal) return {};
    return Progress([this](double share) {
        const auto now = std::chrono::steady_clock::now();
        if (now < next_) return;
        next_ = now + std::chrono::milliseconds(100);
        shown_ = true;
        writeError(fmt::format("\r{}: {:.0f}%", activity_, 100 * share));
    });
}

}  // namespace ropewalk
