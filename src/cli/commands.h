#pragma once

#include <optional>

#include "formats/formats.h"

// The subcommands. Each throws an `Error` for bad input.
namespace ropewalk {

/// `points` is a CSV file, or "-" for standard input. Without it, the scene's probes are tested.
void runContains(const Path& scenePath, const std::optional<Path>& points);
void runInfo(const Path& scenePath, bool json);
/// Whether every expectation holds, and every outline, link and property is sound.
bool runCheck(const Path& scenePath);
void runExport(const Path& scenePath, const ExportSettings& settings, bool force);
void runImport(const ImportSettings& settings, const Path& scenePath);
void runSimulate(const Path& scenePath, double seconds, const Path& output);

}  // namespace ropewalk
