#pragma once

#include <functional>
#include <vector>

#include "base/progress.h"
#include "formats/exporting/export_log.h"
#include "formats/exporting/output_set.h"

namespace ropewalk {

/// A file that an export in the editor may replace only after a question.
struct ExportConflict {
    enum class Cause {
        Changed,     ///< since the editor wrote it
        OtherScene,  ///< is exported there
        Foreign,     ///< nothing shows that Ropewalk wrote it
    };

    Path file;
    Cause cause;
    /// For `OtherScene`.
    Path scene;
};

/// What the editor knows of the files that an export would replace.
struct ExportProvenance {
    const ExportLog& log;
    /// Where the scene is saved, if it is.
    Path scene;
    /// Whether the user has just agreed to replace the target, in the file dialog.
    bool targetApproved;
    /// Gives the scene as it was opened. A file that it or the saved scene exports to, byte for byte, is ours
    /// too: that recognises the exports of the command line, of an older release and of another machine.
    std::function<Scene()> original;
};

/// `output` is the flushed export with these settings.
std::vector<ExportConflict> conflictsOf(const OutputSet& output, const ExportSettings& settings,
                                        const ExportProvenance& known, const Progress& progress);

}  // namespace ropewalk
