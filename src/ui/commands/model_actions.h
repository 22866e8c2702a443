#pragma once

#include "base/tasks/background_task.h"
#include "editor/editor.h"
#include "ui/shell/ui_services.h"

namespace ropewalk {

/// Adds models to the scene, and keeps the editor's cache in step with the scene and with their files. All
/// reading is done behind a progress dialog.
class ModelActions {
public:
    ModelActions(Editor& editor, UiServices& services) : editor_(editor), services_(services) {}

    void chooseModel();
    void add(const std::vector<Path>& paths);
    /// Gives the selected models another file.
    void chooseReplacement();
    /// Reads all the scene's models again.
    void reload();
    /// Reads the models that the scene has gained, and those whose files have changed.
    void update();
    bool isWatching() const { return !models_.indices().empty(); }
    /// Starts a look at the files on another thread. Returns whether an earlier look has left `update` one to
    /// read.
    bool pollFiles();

private:
    ModelCache& cache() { return editor_.workspace().evaluator.models; }
    /// Calls `then` with the models in the cache, unless the user cancels. `outgoing` is about to be
    /// replaced, and does not count towards the limit.
    void read(const std::vector<std::string>& sources, const Action& then, const std::string& outgoing = "");
    void readForScene(const std::vector<std::string>& sources);
    void choose(const char* title, const char* verb, const std::function<void(const Path&)>& accept);

    Editor& editor_;
    UiServices& services_;
    FilteredIndices models_;
    /// Those that `update` has asked for. One that is still not in the cache afterwards was cancelled.
    std::set<std::string> requested_;
    std::optional<BackgroundTask<std::vector<std::string>>> watching_;
    /// The cache's revision when `watching_` began.
    std::size_t watchedRevision_ = 0;
    std::chrono::steady_clock::time_point watchedAt_;
    std::vector<std::string> outdated_;
};

}  // namespace ropewalk
