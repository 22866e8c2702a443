#pragma once

#include "editor/workspace.h"

// Each is one undo step, and moves a selected group as one. Too few objects are an `Error`.
namespace ropewalk {

/// A line across each object's box, as the plane's flat view shows it.
enum class Alignment { Left, Centre, Right, Top, Middle, Bottom };

/// Lines the selection up on that line of its own box.
void alignSelection(Workspace& workspace, Alignment alignment);
/// Makes the gaps between the boxes equal, across (axis 0) or down (1). The outermost stay where they are.
void distributeSelection(Workspace& workspace, int axis);

}  // namespace ropewalk
