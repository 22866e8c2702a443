#pragma once

#include "ui/commands/commands.h"

namespace ropewalk {

/// Returns the bar's height.
float drawMenuBar(Workbench& bench);

/// The commands of one menu, such as "View/Overlays", as items of the popup that is open.
void drawMenuItems(Workbench& bench, std::string_view menu);

/// The menu of a right click. Call it in every frame, with `open` in the one that asks for it.
void drawContextMenu(Workbench& bench, bool open);

/// An icon that runs a command, with its name and key as a tooltip.
void commandButton(Workbench& bench, const Command& command, float size = 26);

}  // namespace ropewalk
