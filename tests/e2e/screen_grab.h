#pragma once

#include "assets/image.h"

namespace ropewalk {

/// The whole screen of an X display.
Image grabScreen(const std::string& display);

}  // namespace ropewalk
