#pragma once

#include <memory>

#include "base/tasks/background_task.h"
#include "editor/document/validator.h"
#include "editor/editor.h"
#include "formats/tiled/map_baseline.h"
#include "ui/shell/ui_services.h"

namespace ropewalk {

/// Keeps the window in step with the pictures and maps that other programs save, and tells of the objects
/// that were edited in Tiled.
class ArtworkWatcher {
public:
    ArtworkWatcher(Editor& editor, UiServices& services, Validator& validator, const MapBaselines& baselines)
        : editor_(editor), services_(services), validator_(validator), baselines_(baselines) {}

    /// Lets go of the pictures and maps that have changed on disk, so that they are read again.
    void refresh();
    /// Does that if a map has changed, and shows what a finished comparison has found.
    void update();
    /// Whether a changed map's objects are being compared with the scene's record of them, on another thread.
    bool isComparing() const { return comparison_ != nullptr; }

private:
    void restartColliderPreview();

    Editor& editor_;
    UiServices& services_;
    Validator& validator_;
    const MapBaselines& baselines_;
    std::unique_ptr<BackgroundTask<Warnings>> comparison_;
    /// The maps, as they were in the scene when the comparison began.
    std::vector<ObjectPtr> compared_;
};

}  // namespace ropewalk
