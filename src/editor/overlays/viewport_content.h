#pragma once

#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "editor/workspace.h"
#include "evaluate/probe_results.h"
#include "view/overlay.h"

namespace ropewalk {

/// What the viewport should show now.
struct ViewportContent {
    /// With the shape being drawn.
    ScenePtr scene;
    /// Those of its visible objects that may be in view, in order.
    std::vector<ObjectPtr> objects;
    /// The polygons among them that hold a probe.
    std::unordered_set<ObjectId> occupied;
    std::unordered_set<ObjectId> selected;
    ObjectId hovered = 0;
    Overlay overlay;
    /// For each arc that a solid blocks, the length before that.
    std::unordered_map<ObjectId, double> dimmedFrom;
};

/// Works out what is in view, and what the viewport says about it whichever tool is in use. `probeResults` is
/// brought up to date with the scene.
ViewportContent viewportContent(ScenePtr scene, ObjectId hovered, Workspace& workspace,
                                ProbeResults& probeResults);

}  // namespace ropewalk
