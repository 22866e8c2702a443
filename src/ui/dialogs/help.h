#pragma once

#include "ui/commands/command_table.h"

namespace ropewalk {

void showKeysAndMouse(DialogQueue& dialogs, const CommandTable& commands);
void showAbout(DialogQueue& dialogs);

}  // namespace ropewalk
