#pragma once

#include <vector>

#include "ui/workbench.h"

namespace ropewalk {

// Work that takes other programs' files in, and gives them ours.

void chooseImport(Workbench& bench);
void choosePicture(Workbench& bench);
/// A scene opens, a picture is added to trace over, and anything else is imported.
void takeDropped(Workbench& bench, const std::vector<Path>& paths);

/// The scene remembers the file and the options that were chosen.
void chooseExport(Workbench& bench);
/// Without a remembered file, this asks for one.
void exportAgain(Workbench& bench);

}  // namespace ropewalk
