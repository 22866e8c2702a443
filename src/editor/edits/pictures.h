#pragma once

#include "editor/workspace.h"

namespace ropewalk {

/// Adds a picture, and selects it. A scene's first picture has its top left corner at the origin. An empty
/// scene becomes a 2D level: upright, seen from the front, in pixels, and with no ground.
void addPicture(Workspace& workspace, const Path& path);

}  // namespace ropewalk
