#pragma once

#include "ui/shell/workbench.h"

namespace ropewalk {

/// The selection's settings and measurements, or the scene's when nothing is selected.
void drawInspector(Workbench& bench, const Rect& area);

}  // namespace ropewalk
