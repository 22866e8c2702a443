#pragma once

#include "editor/editor.h"
#include "formats/tiled/map_baseline.h"
#include "ui/shell/ui_services.h"

namespace ropewalk {

struct ExportConflict;

/// Exports from the window. It asks before replacing a foreign file, or exporting a pose that is not shown.
class ExportFlow {
public:
    /// The `ExportLog` and the `MapBaselines` are kept in `stateFolder`.
    ExportFlow(Editor& editor, UiServices& services, const Path& stateFolder)
        : editor_(editor),
          services_(services),
          logFile_(stateFolder / "exports.json"),
          maps_(stateFolder / "maps") {}

    const MapBaselines& maps() const { return maps_; }

    /// The scene remembers the file and the options that were chosen.
    void chooseExport();
    /// Without a remembered file, this asks for one.
    void exportAgain();
    /// Exports into the selected map, or else the scene's first. The remembered file stays what it is.
    void exportToMap();
    /// Call it after a scene with this last export has been saved.
    void noteSaved(const ExportSettings& exported, const Path& scene, bool wasUntitled);

private:
    struct ExportRequest {
        ExportSettings settings;
        /// Whether the user has just chosen the target, and so has agreed to replace it.
        bool targetApproved;
        bool remembered = true;
    };
    struct FinishedExport;

    Document& document() { return editor_.document(); }
    Path suggestedTarget();
    void showExportDialog(const ExportSettings& settings, const Path& target);
    void runExport(const ExportRequest& request);
    void writeExport(const ScenePtr& scene, const ExportRequest& request);
    void askToReplace(const std::vector<ExportConflict>& conflicts, const ExportRequest& request,
                      const std::shared_ptr<FinishedExport>& finished);
    void commitExport(const ExportRequest& request, FinishedExport& finished,
                      const std::vector<Path>& kept = {});

    Editor& editor_;
    UiServices& services_;
    Path logFile_;
    MapBaselines maps_;
    /// The last export of any scene. It suggests a folder, a format and an engine for a scene that has none
    /// of its own.
    ExportSettings recent_;
    bool recentWasFlat_ = false;
};

}  // namespace ropewalk
