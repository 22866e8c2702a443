#pragma once

#include <string>

namespace ropewalk {

/// Polls an X display every millisecond, until one of its pixels is painted, or else black.
void waitForPixel(const std::string& display, int x, int y, bool painted);

}  // namespace ropewalk
