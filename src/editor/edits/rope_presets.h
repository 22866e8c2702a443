#pragma once

#include <span>

#include "editor/workspace.h"

namespace ropewalk {

/// The settings that make a rope look like something.
struct RopePreset {
    const char* name;
    const char* help;
    Color color;
    /// It has no points. A polyline here leaves the rope's own curve as it is.
    Rope style;
    /// For one that hangs: how high a rope that lies on the ground is raised, in metres.
    double height = 0;
};

std::span<const RopePreset> ropePresets();

/// Applies it to the selected ropes, as one undo step. They keep their points.
void applyPreset(Workspace& workspace, const RopePreset& preset);

}  // namespace ropewalk
