#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>
#include "editor/editor.h"
#include "render/renderer.h"
#include "ui/background_job.h"
#include "ui/file_dialog.h"
#include "ui/fonts.h"
#include "ui/form.h"
#include "ui/notices.h"
#include "ui/prompt.h"

namespace ropewalk {

enum class HelpPage { None, Keys, About };

/// The state that the panels and commands share.
struct Workbench {
    Editor editor;
    ViewOptions view;
    Fonts fonts;
    Notices notices;
    Form form{[this](std::string complaint) { notices.error(std::move(complaint)); }};
    FileDialog fileDialog;
    std::optional<Prompt> prompt;
    BackgroundJob job;
    HelpPage help = HelpPage::None;
    /// The object whose name the outliner is editing, or 0.
    ObjectId renaming = 0;
    /// What the last command did, for the status bar, and the scene that it did it to.
    std::string outcome;
    std::weak_ptr<const Scene> outcomeScene;
    bool quitting = false;
    std::vector<Action> pending;

    Document& document() { return editor.document(); }
    const Document& document() const { return editor.document(); }
    const Scene& scene() const { return editor.document().scene(); }
    const Selection& selection() const { return editor.document().selection(); }

    /// Whatever may throw, or replace the document, runs after the panels have been drawn.
    void later(Action action) { pending.push_back(std::move(action)); }

    bool dialogIsOpen() const {
        return prompt || fileDialog.isOpen() || job.running() || help != HelpPage::None;
    }
    void report(std::string text) {
        outcome = std::move(text);
        outcomeScene = document().snapshot();
    }
};

}  // namespace ropewalk
