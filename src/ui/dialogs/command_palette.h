#pragma once

#include "ui/commands/command_table.h"

namespace ropewalk {

/// Opens a box in which to find a command by typing, and run it.
void showCommandPalette(DialogQueue& dialogs, const CommandTable& commands);

}  // namespace ropewalk
