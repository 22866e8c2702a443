#include "base/platform/platform.h"
#include "desktop/desktop.h"

namespace ropewalk {

/// This one font of the system has all three scripts.
std::vector<std::string> readFallbackFonts() {
    const Path font = "/System/Library/Fonts/Supplemental/Arial Unicode.ttf";
    if (pathKind(font) != PathKind::File) return {};
    return {readFile(font)};
}

}  // namespace ropewalk
