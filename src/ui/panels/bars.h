#pragma once

#include "ui/shell/workbench.h"

// The strips around the viewport.
namespace ropewalk {

void drawToolStrip(Workbench& bench, const Rect& area);
void drawViewBar(Workbench& bench, const Rect& area);
void drawStatusBar(Workbench& bench, const Rect& area);

}  // namespace ropewalk
