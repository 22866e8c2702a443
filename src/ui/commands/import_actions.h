#pragma once

#include <vector>

#include "ui/shell/workbench.h"

// Work that takes other programs' files in.
namespace ropewalk {

void chooseImport(Workbench& bench);
void choosePicture(Workbench& bench);
/// A scene opens, a picture is added to trace over, and anything else is imported, once no dialog is showing.
void takeDropped(Workbench& bench, const std::vector<Path>& paths);

}  // namespace ropewalk
