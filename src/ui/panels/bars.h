#pragma once

#include "editor/editor.h"
#include "ui/commands/command_table.h"
#include "ui/shell/ui_services.h"

namespace ropewalk {

// The strips around the viewport.

void drawToolStrip(const CommandTable& commands, const Rect& area);
void drawViewBar(const CommandTable& commands, Workspace& workspace, Form& form, const Rect& area);
void drawStatusBar(const Editor& editor, const UiServices& services, bool showsGrid, const Rect& area);

}  // namespace ropewalk
