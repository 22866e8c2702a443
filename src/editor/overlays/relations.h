#pragma once

#include <span>

#include "editor/workspace.h"
#include "view/overlay.h"

namespace ropewalk {

/// Adds the names of the objects in view, the direction of their ropes and one-way platforms, and arrows for
/// their links. With very many in view, only those that are selected or hovered get them.
void showNamesAndLinks(Workspace& workspace, std::span<const ObjectPtr> inView, ObjectId hovered,
                       Overlay& overlay);

/// An arrow that can be seen over any artwork.
void drawArrow(const Camera& camera, Vec3 from, Vec3 to, Color color, Overlay& overlay);

}  // namespace ropewalk
