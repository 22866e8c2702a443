#pragma once

#include <optional>
#include <span>
#include <string_view>
#include "formats/exporting/export_job.h"
#include "formats/import_job.h"

namespace ropewalk {

/// The options that a format heeds.
struct FormatOptions {
    bool flatView = false;
    /// A 3D view too, and a size.
    bool picture = false;
    bool axes = false;
    /// An export needs the pixels of the ropes' textures.
    bool textures = false;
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

/// Null if no format has exactly this ending.
const Format* formatWithEnding(std::string_view ending);
/// The format that a file's ending names, in any letter case. Any other ending is an `Error`.
const Format& exporterFor(const Path& path);
const Format& importerFor(const Path& path);

/// An export that is complete, but has not replaced any file yet.
struct PreparedExport {
    OutputSet output;
    Warnings warnings;
};

/// `scenePath` is where the scene is saved, if it is. Writing over that, or over one of the scene's images,
/// is an `Error`.
PreparedExport prepareExport(const Scene& scene, Evaluator& evaluator, const ExportSettings& settings,
                             const Path& scenePath = {}, const Progress& progress = {});

/// Prepares an export and commits it. Unless forced, replacing a file beside the target that Ropewalk did not
/// write is an `Error`.
Warnings exportScene(const Scene& scene, Evaluator& evaluator, const ExportSettings& settings,
                     const Path& scenePath = {}, const Progress& progress = {}, bool force = false);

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
