#pragma once

#include "ui/workbench.h"

namespace ropewalk {

void showKeysAndMouse(Workbench& bench);
void showAbout(Workbench& bench);

}  // namespace ropewalk
