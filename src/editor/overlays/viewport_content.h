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
    /// Includes the shape being drawn.
    ScenePtr scene;
    /// The scene's visible objects that may be in view or cast a shadow into it, in scene order.
    std::vector<ObjectPtr> objects;
    /// The polygons among them that hold a probe.
    std::unordered_set<ObjectId> occupied;
    std::unordered_set<ObjectId> selected;
    ObjectId hovered = 0;
    Overlay overlay;
    /// For each arc that a solid blocks, its length up to the hit, in metres.
    std::unordered_map<ObjectId, double> dimmedFrom;
};

/// Finds what is in view, and adds the overlays common to all tools. It also updates `probeResults`.
ViewportContent viewportContent(ScenePtr scene, ObjectId hovered, Workspace& workspace,
                                ProbeResults& probeResults);

}  // namespace ropewalk
