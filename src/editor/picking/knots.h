#pragma once

#include "editor/picking/placement.h"

namespace ropewalk {

/// Places a point on the rope under the pointer, tied to it. It is `usual`, the placement without tying, if
/// there is no rope there or Ctrl or Shift is held. `owner` is the rope that the point is for, or null for a
/// new one.
std::optional<Placement> placeKnot(Workspace& workspace, const Pointer& pointer, const Object* owner,
                                   std::optional<Placement> usual);

/// The place on a rope that looks nearest to a pixel, if that is within `reach` pixels.
std::optional<Placement> knotNear(Workspace& workspace, const ObjectPtr& host, Vec2 pixel, double reach);

}  // namespace ropewalk
