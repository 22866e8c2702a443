#pragma once

#include "ui/shell/workbench.h"

namespace ropewalk {

/// Every problem of the scene, in the panel that is open. A click goes to its place.
void drawProblemList(Workbench& bench);

}  // namespace ropewalk
