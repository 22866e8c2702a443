#pragma once

#include <functional>
#include <string>

#include "base/progress.h"
#include "editor/editor.h"
#include "ui/dialogs/dialog.h"

// Long work on another thread, behind a dialog with its progress and a Cancel button.
namespace ropewalk {

/// Works on its own copies, and returns what the frame loop should then do.
using Job = std::function<Action(const Progress&)>;

/// A job that is soon done shows no dialog. While another dialog is showing, it waits for its turn.
void startJob(Shell& shell, const std::string& title, const Job& job);

/// Shows the dialog until the editor has applied the Shape operation that was confirmed.
void awaitShapePreview(Shell& shell, Editor& editor);

}  // namespace ropewalk
