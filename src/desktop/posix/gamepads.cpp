#include "desktop/desktop.h"

namespace ropewalk {

void keepGamepadLibrariesLoaded() {}

}  // namespace ropewalk
