#pragma once

#include "editor/document/validator.h"
#include "editor/editor.h"
#include "ui/dialogs/dialog.h"

namespace ropewalk {

/// Lists the scene's problems in the current panel. Clicking one shows its position in the viewport.
void drawProblemList(Editor& editor, ActionQueue& actions, const Validator& validator);

}  // namespace ropewalk
