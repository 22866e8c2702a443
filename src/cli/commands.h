#pragma once

#include <optional>

#include "base/error.h"
#include "formats/exporters.h"

// The subcommands. Each throws an `Error` for bad input.
namespace ropewalk {

/// `points` is a CSV file, or "-" for standard input; without it the scene's probes are asked about.
void runContains(const Path& scenePath, const std::optional<Path>& points);
void runInfo(const Path& scenePath, bool json);
void runExport(const ExportRequest& request);

void printWarning(const std::string& warning);
void printWarnings(const Warnings& warnings);
/// Loads a scene and prints its warnings.
Scene openScene(const Path& path);

}  // namespace ropewalk
