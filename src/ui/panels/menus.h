#pragma once

#include "ui/commands/command_table.h"

namespace ropewalk {

/// Returns the bar's height.
float drawMenuBar(const CommandTable& commands);

/// The commands of one menu, such as "View/Overlays", as items of the popup that is open.
void drawMenuItems(const CommandTable& commands, std::string_view menu);

/// The menu of a right click. Call it in every frame, with `open` in the one that asks for it.
void drawContextMenu(const CommandTable& commands, bool open);

/// An icon that runs a command, with its name and key as a tooltip.
void commandButton(const CommandTable& commands, std::string_view name, float size = 24);

}  // namespace ropewalk
