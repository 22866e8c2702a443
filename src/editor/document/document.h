#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/error.h"
#include "base/platform/platform.h"
#include "editor/document/scene_delta.h"
#include "editor/document/selection.h"
#include "editor/edits/rope_edits.h"
#include "scene/scene_limits.h"

namespace ropewalk {

/// A scene being edited, with its selection, its history and its file.
///
/// A gesture is one undo step: `update` any number of times, then `commit` or `cancel`.
class Document {
public:
    Document() : Document(Scene(), {}) {}
    /// `path` is empty for an untitled scene, and `stamp` is that of the file from before it was read.
    Document(Scene scene, Path path, std::string stamp = {});

    /// With the open gesture's changes.
    const Scene& scene() const { return *now_.scene; }
    const ScenePtr& snapshot() const { return now_.scene; }
    const Selection& selection() const { return now_.selection; }
    void select(Selection selection) { now_.selection = std::move(selection); }

    /// The one last typed. It is not saved, and is no part of the history.
    std::optional<ArcAim> aim;

    /// A rope whose points or slack change loses its pose, and an arc with a held aim gets the focal
    /// parameter for that. A scene that could not be opened again once saved is an `Error`, and changes
    /// nothing.
    void update(std::string label, Scene scene);
    /// A gesture that ends where it began leaves no step.
    void commit();
    void cancel();
    bool inGesture() const { return gesture_.has_value(); }
    /// A whole step at once.
    void apply(std::string label, Scene scene, std::optional<Selection> selection = {});
    /// The export's settings are saved with the scene, but are no part of its history: undo and redo keep
    /// them.
    void rememberExport(ExportSettings settings);

    /// Empty when there is nothing to undo.
    std::string_view undoLabel() const { return done_.empty() ? std::string_view() : done_.back().label; }
    std::string_view redoLabel() const { return undone_.empty() ? std::string_view() : undone_.back().label; }
    void undo() { travel(done_, undone_); }
    void redo() { travel(undone_, done_); }
    /// A function that gives the scene with every step undone. That can be slow, so any thread may call it.
    std::function<Scene()> original() const;

    const Path& path() const { return path_; }
    /// The file's name, or "Untitled".
    std::string title() const { return path_.empty() ? "Untitled" : path_.filename().string(); }
    /// Whether it has changed since it was opened or saved.
    bool edited() const { return now_.revision != saved_ || exportRevision_ != savedExportRevision_; }
    /// Whether closing it would lose something: it is edited, or at the last `checkFile` its file had been
    /// deleted or replaced.
    bool modified() const { return edited() || fileLost_; }
    void checkFile() { fileLost_ = !stamp_.empty() && stampOf(path_) != stamp_; }
    /// For work that is in no file, though no step led to it.
    void markModified() { saved_.reset(); }
    const std::string& stamp() const { return stamp_; }
    /// Whether something else has written the file since it was opened or saved.
    bool changedOnDisk() const;
    /// Saving under a new name clears the export's target, which stays the old file's. If it throws, the
    /// document keeps its old path and stays modified.
    Warnings save(const Path& path);

private:
    struct State {
        ScenePtr scene;
        Selection selection;
        /// Tells one state of the scene from all the others.
        std::size_t revision = 0;
    };
    struct Gesture {
        std::string label;
        State before;
    };
    /// The state on the other side of a named change.
    struct Step {
        std::string label;
        std::shared_ptr<const SceneDelta> scene;
        Selection selection;
        std::size_t revision;
        std::size_t exportRevision;
    };

    void requireSavable(const Scene& next);
    /// Goes back to the scene from before a gesture. The ids that the gesture used stay used.
    void restore(const ScenePtr& earlier);
    /// Keeps a state that is next to the present one.
    void keep(std::deque<Step>& steps, std::string label, State state) const;
    void travel(std::deque<Step>& from, std::deque<Step>& to);

    State now_;
    std::optional<Gesture> gesture_;
    std::deque<Step> done_;
    std::deque<Step> undone_;
    std::size_t lastRevision_ = 0;
    std::optional<std::size_t> saved_ = 0;
    /// Counts the changes of the export's settings.
    std::size_t exportRevision_ = 0;
    std::size_t savedExportRevision_ = 0;
    LimitCounter limits_;
    Path path_;
    std::string stamp_;
    bool fileLost_ = false;
};

}  // namespace ropewalk
