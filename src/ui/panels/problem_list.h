#pragma once

#include "editor/document/validator.h"
#include "editor/editor.h"
#include "ui/dialogs/dialog.h"

namespace ropewalk {

/// Every problem of the scene, in the panel that is open. A click goes to its place.
void drawProblemList(Editor& editor, ActionQueue& actions, const Validator& validator);

}  // namespace ropewalk
