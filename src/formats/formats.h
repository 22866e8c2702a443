#pragma once

#include <optional>
#include <span>
#include <string_view>
#include "formats/export_job.h"
#include "formats/import_job.h"

namespace ropewalk {

/// The options that a format heeds.
struct FormatOptions {
    bool flatView = false;
    /// A 3D view too, and a size.
    bool picture = false;
    bool axes = false;
    /// An import's unit is the pixel, and it has a default for how far an outline may stray.
    std::optional<double> pixelTolerance;
};

struct Format {
    /// In lower case, with the dot.
    std::string_view ending;
    std::string_view title;
    /// Either may be null.
    void (*write)(const ExportJob& job);
    void (*read)(ImportJob& job);
    FormatOptions options;
};

/// The table behind the dialogs and the command line.
std::span<const Format> formats();

/// The format that a file's ending names, in any letter case. Any other ending is an `Error`.
const Format& exporterFor(const Path& path);
const Format& importerFor(const Path& path);

/// `scenePath` is where the scene is saved, if it is.
Warnings exportScene(const Scene& scene, Derived& derived, const ExportSettings& settings,
                     const Path& scenePath = {}, const Progress& progress = {});

/// A scene of what the file holds. Finding nothing is an `Error`.
LoadedScene importFile(const ImportSettings& settings, const Progress& progress = {});

void exportBaked(const ExportJob& job);
void exportGeoJson(const ExportJob& job);
void exportGlb(const ExportJob& job);
void exportGltf(const ExportJob& job);
void exportGodot(const ExportJob& job);
void exportObj(const ExportJob& job);
void exportPng(const ExportJob& job);
void exportSvg(const ExportJob& job);
void exportTiled(const ExportJob& job);

void importCsv(ImportJob& job);
void importGeoJson(ImportJob& job);
void importPng(ImportJob& job);
void importSvg(ImportJob& job);

}  // namespace ropewalk
