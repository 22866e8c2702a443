#pragma once

#include <span>

#include "formats/export_job.h"

namespace ropewalk {

struct Exporter {
    std::string_view ending;
    std::string_view title;
    void (*write)(const ExportJob& job);
};

/// The table behind the export dialog and the command line.
std::span<const Exporter> exporters();

/// The exporter that a file's ending names, in any letter case. Any other ending is an `Error`.
const Exporter& exporterFor(const Path& path);

struct ExportRequest {
    Path target;
    /// Where the scene is saved, if it is.
    Path scenePath;
    /// The names of the objects to write; empty for all.
    std::vector<std::string> only;
};

Warnings exportScene(const Scene& scene, Derived& derived, const ExportRequest& request);

void exportObj(const ExportJob& job);

}  // namespace ropewalk
