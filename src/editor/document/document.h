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
#include "editor/document/shared_classes.h"
#include "editor/edits/rope_edits.h"
#include "editor/edits/throw_edits.h"
#include "scene/checks/scene_limits.h"
#include "scene/ties/tie_follower.h"

namespace ropewalk {

/// A scene being edited, with its selection, its history and its file.
///
/// A gesture is one undo step: `update` any number of times, then `commit` or `cancel`.
class Document {
public:
    Document() : Document(Scene(), {}) {}
    /// `path` is empty for an untitled scene. `stamp` is the file's stamp, taken before it was read.
    Document(Scene scene, Path path, std::string stamp = {});

    /// Includes the open gesture's changes.
    const Scene& scene() const { return *now_.scene; }
    const ScenePtr& snapshot() const { return now_.scene; }
    const Selection& selection() const { return now_.selection; }
    /// A group is selected with its members. It becomes the current group, as does a selected object's.
    void select(Selection selection);

    /// The group that new objects go into, or 0. It is never a hidden or locked one.
    ObjectId currentGroup() const;
    void setCurrentGroup(ObjectId id) { currentGroup_ = id; }

    /// The class that new objects get. It is neither saved nor undone.
    struct CurrentClass {
        std::string name;
        /// The type of the last object that got it. Choosing a tool that draws another type drops the class.
        std::string_view drawnType;

    } currentClass;

    /// The throw figure that the user typed last. It is neither saved nor undone.
    std::optional<ArcAim> aim;
    /// The ropes with ties that were cut last, so that pasting them can tie them again.
    std::vector<ObjectPtr> cutWithTies;
    /// Every edit goes through it.
    TieFollower ties;

    /// Starts or continues a gesture. A rope whose points or slack change loses its pose, tied points follow
    /// their ropes, and an arc keeps a held aim. A scene that could not be saved and reopened is an `Error`,
    /// and changes nothing.
    void update(std::string label, Scene scene);
    /// A gesture that ends where it began leaves no step.
    void commit();
    void cancel();
    bool inGesture() const { return gesture_.has_value(); }
    /// Makes one complete undo step.
    void apply(std::string label, Scene scene, std::optional<Selection> selection = {});
    /// Export settings are saved with the scene, but undo and redo leave them alone.
    void rememberExport(ExportSettings settings);

    /// Empty when there is nothing to undo.
    std::string_view undoLabel() const { return done_.empty() ? std::string_view() : done_.back().label; }
    std::string_view redoLabel() const { return undone_.empty() ? std::string_view() : undone_.back().label; }
    void undo() { stepHistory(done_, undone_); }
    void redo() { stepHistory(undone_, done_); }
    /// Returns a function that builds the scene with every step undone. It is slow, and safe on any thread.
    std::function<Scene()> original() const;

    const Path& path() const { return path_; }
    /// The file's name, or "Untitled".
    std::string title() const { return path_.empty() ? "Untitled" : path_.filename(); }
    /// Whether it has changed since it was opened or saved.
    bool edited() const { return now_.revision != saved_ || exportRevision_ != savedExportRevision_; }
    /// Whether closing would lose work: it is edited, or `checkFile` found its file deleted or replaced.
    bool modified() const { return edited() || fileLost_; }
    void checkFile() { fileLost_ = !stamp_.empty() && stampOf(path_) != stamp_; }
    /// Marks a scene that is in no file, such as a recovered one, as unsaved.
    void markModified() { saved_.reset(); }
    const std::string& stamp() const { return stamp_; }
    /// Whether something else has written the file since it was opened or saved.
    bool changedOnDisk() const;
    /// Takes over what others have changed in the shared class file, and returns any warnings. That is no
    /// edit, and undo leaves it alone.
    Warnings reloadClasses();
    /// What the shared class file held when it was last read or written.
    ClassTable storedClasses() const { return sharedClasses_.stored(scene().settings.classes.file); }
    void noteClassFile(const ClassTable& stored) { sharedClasses_.noteStored(stored); }
    /// It also writes the classes that were edited to the shared class file.
    /// Saving under a new name clears the export's target, which stays the old file's. If it throws, the
    /// document keeps its old path and stays modified.
    Warnings save(const Path& path);

private:
    struct State {
        ScenePtr scene;
        Selection selection;
        /// Unique to each state of the scene.
        std::size_t revision = 0;
    };
    struct Gesture {
        std::string label;
        State before;
    };
    /// The state that undoing or redoing one change leads to.
    struct Step {
        std::string label;
        std::shared_ptr<const SceneDelta> scene;
        Selection selection;
        std::size_t revision;
        std::size_t exportRevision;
        /// How many changes of the shared class file it includes.
        std::size_t classChanges;
    };

    void requireSavable(const Scene& next);
    /// Goes back to the scene from before a gesture. The ids that the gesture used stay used.
    void restore(const ScenePtr& earlier);
    /// Pushes a state onto the undo or redo stack, as a delta against the present scene.
    void pushStep(std::deque<Step>& steps, std::string label, State state) const;
    void stepHistory(std::deque<Step>& from, std::deque<Step>& to);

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
    SharedClasses sharedClasses_;
    ObjectId currentGroup_ = 0;
    Path path_;
    std::string stamp_;
    bool fileLost_ = false;
};

}  // namespace ropewalk
