#pragma once

#include "desktop/desktop.h"
#include "editor/document/document.h"
#include "ui/dialogs/dialog.h"
#include "ui/shell/notices.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/form.h"

namespace ropewalk {

/// What the last command did, for the status bar. It is shown until the scene changes.
class StatusMessage {
public:
    explicit StatusMessage(const Document& document) : document_(document) {}

    void show(std::string text, bool success = true) {
        text_ = std::move(text);
        success_ = success;
        scene_ = document_.snapshot();
    }

    bool isCurrent() const { return scene_.lock() == document_.snapshot(); }
    const std::string& text() const { return text_; }
    bool isSuccess() const { return success_; }

private:
    const Document& document_;
    std::string text_;
    bool success_ = true;
    std::weak_ptr<const Scene> scene_;
};

/// The ways in which panels and commands talk to the user.
struct UiServices {
    StatusMessage status;
    Preferences& preferences;
    ActionQueue actions;
    DialogQueue dialogs;
    Notices notices;
    Form form{[this](std::string complaint) { notices.error(std::move(complaint)); },
              preferences.foldedSections};
    /// Empty where we draw the file dialog ourselves.
    std::function<std::remove_pointer_t<SystemFileDialog>> systemFileDialog;
    /// Set for a new class, or with its key for a new property of one, until the inspector has offered to
    /// name it.
    std::optional<std::string> awaitsName;
    /// Runs once the window has been drawn again.
    Action afterNextFrame;
};

}  // namespace ropewalk
