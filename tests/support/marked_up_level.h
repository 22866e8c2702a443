#pragma once

#include "scene/scene.h"

namespace ropewalk {

/// An upright level with nested groups, classes, links, and each true shape. At 100 pixels to a metre:
///
///     World (room)
///         Solids:  Floor, a rectangle; Ramp, one that is turned by 30°; Ledge, one-way and on its head
///         Coin, a circle; Puddle, an ellipse
///         Logic:   Lever, which links to the gate, itself, a group and nothing
///     Gate.1, a rectangle
Scene markedUpLevel();

}  // namespace ropewalk
