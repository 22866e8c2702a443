#pragma once

#include "editor/document/autosave.h"
#include "scene/file/examples.h"
#include "ui/commands/export_flow.h"
#include "ui/shell/preferences.h"

namespace ropewalk {

/// Opens, saves and recovers the editor's document. Whatever would discard unsaved changes asks first.
class SceneFileActions {
public:
    SceneFileActions(Editor& editor, UiServices& services, Preferences& preferences, ExportFlow& exports,
                     const Path& recoveryFolder)
        : editor_(editor),
          services_(services),
          preferences_(preferences),
          exports_(exports),
          autosave_(recoveryFolder) {}

    void newScene();
    void chooseSceneToOpen();
    void openSceneFile(const Path& path);
    /// Opens an untitled copy.
    void openExample(const Example& example);
    /// Opens the scene that was named on the command line. A file that does not exist yet starts empty.
    void openAtStart(const Path& path);
    /// `then` runs only once the scene has been saved.
    void save(const Action& then = {});
    void saveAs(const Action& then = {});
    void quit();
    bool quitting() const { return quitting_; }

    /// Offers to recover what a crashed editor left in `folder`: its work on `scene` if any, or else the
    /// latest. Recovering replaces the document, so call this before anything can have been edited.
    void offerRecovery(const Path& folder, const Path& scene);
    /// Marks the scene as unsaved if its file is gone or replaced. Offers to reload it, once per change.
    void noticeChangeOnDisk();

    const std::vector<std::string>& recent() const { return preferences_.recent; }
    const MapBaselines& maps() const { return exports_.maps(); }
    Autosave& autosave() { return autosave_; }
    const Autosave& autosave() const { return autosave_; }

private:
    Document& document() { return editor_.document(); }
    void guardUnsaved(const Action& proceed);
    void show(Document opened, const Warnings& warnings = {},
              Evaluator evaluator = {{}, ModelCache::forWindow()});
    void load(const Path& path);
    void saveTo(const Path& path, const Action& then);

    Editor& editor_;
    UiServices& services_;
    Preferences& preferences_;
    ExportFlow& exports_;
    Autosave autosave_;
    /// The stamp of the last change on disk that the user was told of.
    std::string notifiedStamp_;
    bool quitting_ = false;
};

}  // namespace ropewalk
