#pragma once

#include "ui/workbench.h"

namespace ropewalk {

void drawHelp(Workbench& bench);

}  // namespace ropewalk
