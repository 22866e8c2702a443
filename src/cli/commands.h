#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "base/error.h"
#include "formats/formats.h"

// The subcommands. Each throws an `Error` for bad input.
namespace ropewalk {

/// `points` is a CSV file, or "-" for standard input; without it the scene's probes are asked about.
void runContains(const Path& scenePath, const std::optional<Path>& points);
void runInfo(const Path& scenePath, bool json);
/// Whether every expectation holds and every outline is sound.
bool runCheck(const Path& scenePath);
void runExport(const Path& scenePath, const ExportSettings& settings);
void runImport(const ImportSettings& settings, const Path& scenePath);
void runSimulate(const Path& scenePath, double seconds, const Path& output);

void printWarning(const std::string& warning);
void printWarnings(const Warnings& warnings);
/// Loads a scene and prints its warnings.
Scene openScene(const Path& path);

/// Shows how far a job is on a terminal, once it has taken half a second, and clears the line when it goes.
class ProgressLine {
public:
    explicit ProgressLine(std::string activity) : activity_(std::move(activity)) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    Progress progress();

private:
    std::string activity_;
    std::chrono::steady_clock::time_point next_ =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
    bool shown_ = false;
};

}  // namespace ropewalk
