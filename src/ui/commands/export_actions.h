#pragma once

#include "ui/shell/workbench.h"

// Exporting from the window. It asks before it loses anything, or writes something else than is on screen.
namespace ropewalk {

/// The scene remembers the file and the options that were chosen.
void chooseExport(Workbench& bench);
/// Without a remembered file, this asks for one.
void exportAgain(Workbench& bench);

}  // namespace ropewalk
