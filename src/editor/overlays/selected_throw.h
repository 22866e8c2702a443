#pragma once

#include "editor/workspace.h"

namespace ropewalk {

/// The selected arc's first span, or the one after its selected point. Null unless a ball is thrown along it.
const Flight* selectedThrow(Workspace& workspace);

// These need that throw. They are kept in the workspace's `ThrowCache`, and are rougher during a drag.
const Trajectory& selectedWayToRest(Workspace& workspace);
const std::optional<Clearance>& selectedClearance(Workspace& workspace);
const Reach& selectedReach(Workspace& workspace);

}  // namespace ropewalk
