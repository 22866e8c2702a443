#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "editor/document/autosave.h"
#include "editor/document/validator.h"
#include "editor/editor.h"
#include "render/renderer.h"
#include "ui/dialogs/dialog.h"
#include "ui/shell/notices.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/fonts.h"
#include "ui/widgets/form.h"

namespace ropewalk {

struct Clipboard {
    std::function<std::string()> read;
    std::function<void(const std::string&)> write;
};

/// The state that the panels and commands share.
struct Workbench {
    Editor editor;
    ViewOptions view;
    Fonts fonts;
    Notices notices;
    Form form{[this](std::string complaint) { notices.error(std::move(complaint)); }};
    DialogQueue dialogs;
    Validator validator;
    std::optional<Autosave> autosave;
    Preferences preferences;
    Clipboard clipboard;
    /// Where the `ExportLog` is kept.
    Path exportLog;
    /// Gives the folder and the format to offer a scene that has no export target of its own.
    Path recentExport;
    /// The object whose name the outliner is editing, or 0.
    ObjectId renaming = 0;
    /// Whether the outliner gives way to the list of problems.
    bool showProblems = false;
    bool showStatistics = false;
    /// Asks the outliner to put the cursor into its filter.
    bool filterAsked = false;
    /// The version of the scene's file that the user has already been told of.
    std::string notifiedStamp;
    /// What the last command did, for the status bar, and the scene that it did it to.
    std::string outcome;
    bool outcomeIsSuccess = true;
    std::weak_ptr<const Scene> outcomeScene;
    bool quitting = false;
    std::vector<Action> pending;

    Document& document() { return editor.document(); }
    const Document& document() const { return editor.document(); }
    const Scene& scene() const { return editor.document().scene(); }
    const Selection& selection() const { return editor.document().selection(); }

    /// Whatever may throw, or replace the document, runs after the panels have been drawn.
    void later(Action action) { pending.push_back(std::move(action)); }

    bool dialogIsOpen() const { return dialogs.current() != nullptr; }
    void report(std::string text, bool success = true) {
        outcome = std::move(text);
        outcomeIsSuccess = success;
        outcomeScene = document().snapshot();
    }
};

}  // namespace ropewalk
