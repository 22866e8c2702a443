#pragma once

#include <functional>
#include <string>

#include "base/tasks/progress.h"
#include "editor/editor.h"
#include "ui/dialogs/dialog.h"

// Long work on another thread, behind a dialog with its progress and a Cancel button.
namespace ropewalk {

/// Runs on another thread, so it must use only its own copies. The frame loop runs the action it returns.
using Job = std::function<Action(const Progress&)>;

/// A job that ends within 250 ms shows no dialog. While another dialog is showing, the job waits.
void startJob(UiServices& services, const std::string& title, const Job& job);

/// Shows the dialog until the editor has applied the Shape operation that was confirmed.
void awaitShapePreview(UiServices& services, Editor& editor);

}  // namespace ropewalk
