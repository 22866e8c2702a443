#pragma once

#include "ui/shell/workbench.h"

namespace ropewalk {

void showKeysAndMouse(Workbench& bench);
void showAbout(Workbench& bench);

}  // namespace ropewalk
