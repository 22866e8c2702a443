#pragma once

#include <functional>
#include <vector>

#include "base/tasks/progress.h"
#include "formats/exporting/files/export_log.h"
#include "formats/exporting/files/output_set.h"
#include "formats/tiled/map_baseline.h"

namespace ropewalk {

/// A file that the editor must ask about before an export replaces it.
struct ExportConflict {
    enum class Cause {
        Changed,        ///< it was edited since the editor wrote it
        OtherScene,     ///< another scene exports to it
        Foreign,        ///< nothing shows that Ropewalk wrote it
        EditedInTiled,  ///< it is a map, and the merge would undo edits of its objects
    };

    Path file;
    Cause cause;
    /// For `OtherScene`.
    Path scene;
    /// For `EditedInTiled`.
    std::string objects;
};

/// What the editor knows of the files that an export would replace.
struct ExportProvenance {
    const ExportLog& log;
    /// Where the scene is saved, if it is.
    Path scene;
    /// Whether the user has just agreed to replace the target, in the file dialog.
    bool targetApproved;
    /// Returns the scene as it was opened. A file identical to its export, or the saved scene's, counts as
    /// ours. That recognises exports from the command line, an older release or another machine.
    std::function<Scene()> original;
    const MapBaselines& maps;
    /// As it is exported.
    const Scene& exported;
};

/// `output` is the flushed export with these settings.
std::vector<ExportConflict> conflictsOf(const OutputSet& output, const ExportSettings& settings,
                                        const ExportProvenance& known, const Progress& progress);

}  // namespace ropewalk
