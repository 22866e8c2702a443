#pragma once

#include <optional>
#include <span>
#include <string_view>
#include "formats/exporting/export_job.h"
#include "formats/import_job.h"

namespace ropewalk {

/// The options that a format supports.
struct FormatOptions {
    bool flatView = false;
    /// It also takes a 3D view.
    bool view3d = false;
    bool size = false;
    bool axes = false;
    bool engine = false;
    bool colliders = false;
    /// It can hold a loop of the ropes' sway. A Godot scene can only for Godot 4.
    bool animation = false;
    /// An export needs the pixels of the ropes' textures.
    bool textures = false;
    /// It nests objects in their groups, and is given them in the order of the tree.
    bool tree = false;
    /// An export goes into the file that is there, and keeps what is not the scene's.
    bool merges = false;
    /// Which options an import has.
    enum class Source { Table, Drawing, Picture, Geography, Map } source = Source::Table;
    /// Set if an import's outlines may stray: by default, by this many pixels.
    std::optional<double> pixelTolerance;

    bool importsPixels() const { return pixelTolerance || source == Source::Map; }
};

struct Format {
    /// In lower case, with the dot.
    std::string_view ending;
    std::string_view title;
    /// Either may be null.
    void (*write)(const ExportJob& job);
    void (*read)(ImportJob& job);
    FormatOptions options;
    /// What the export dialog says about using the file.
    std::string_view hint;
};

bool canAnimate(const Format& format, Engine engine);

/// The table behind the dialogs and the command line.
std::span<const Format> formats();

/// Null if no format has exactly this ending.
const Format* formatWithEnding(std::string_view ending);
/// The format that a file's ending names, in any letter case. Any other ending is an `Error`.
const Format& exporterFor(const Path& path);
const Format& importerFor(const Path& path);
/// Null if the ending names no format that can be exported.
const Format* findExporter(const Path& path);

/// An export that is complete, but has not replaced any file yet.
struct PreparedExport {
    OutputSet output;
    Warnings warnings;
};

/// `scenePath` is the scene's file, if any. Writing over it, or over one of its images, is an `Error`.
PreparedExport prepareExport(const Scene& scene, Evaluator& evaluator, const ExportSettings& settings,
                             const Path& scenePath = {}, const Progress& progress = {});

/// Prepares an export and commits it. Unless forced, replacing a file beside the target that Ropewalk did not
/// write is an `Error`.
Warnings exportScene(const Scene& scene, Evaluator& evaluator, const ExportSettings& settings,
                     const Path& scenePath = {}, const Progress& progress = {}, bool force = false);

/// Imports a file as a scene. A file with nothing to import is an `Error`.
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
void exportUnity(const ExportJob& job);

void importCsv(ImportJob& job);
void importGeoJson(ImportJob& job);
void importPicture(ImportJob& job);
void importSvg(ImportJob& job);
void importTiled(ImportJob& job);

}  // namespace ropewalk
