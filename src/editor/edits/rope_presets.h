#pragma once

#include <span>

#include "editor/workspace.h"

namespace ropewalk {

/// The settings that make a rope look like something.
struct RopePreset {
    const char* name;
    const char* help;
    /// Empty for the default.
    std::optional<Color> color;
    /// It has no points. A polyline here leaves the rope's own curve as it is.
    Rope style;
    /// For one that hangs: how high a rope that lies on the ground is raised, in metres.
    double height = 0;
    /// Whether characters walk on it, so that it is solid.
    bool walkable = false;
    /// Whether it stands on the ground, so that it is draped in a scene with a model.
    bool grounded = false;
};

std::span<const RopePreset> ropePresets();

/// The preset that a rope still looks like, though its sizes may have been changed. Null if there is none.
const RopePreset* presetOf(const Rope& rope, std::optional<Color> color);

/// If the rope lies wholly on the scene's ground, raises it to the preset's height. Returns whether it did.
bool raiseOffGround(Rope& rope, const RopePreset& preset, const Settings& settings);

/// Makes the rope solid and draped, if the preset asks for that.
void fitToLevel(Rope& rope, const RopePreset& preset, const Scene& scene);

/// Makes the selected ropes simulated, as one undo step. A scene without gusts gets some, across those ropes.
void makeSway(Document& document);

/// Applies it to the selected ropes, as one undo step. One that still has a default name is named after it.
/// Returns whether any was raised.
bool applyPreset(Workspace& workspace, const RopePreset& preset);

/// Makes it the style of the next rope that is drawn.
void drawWithPreset(Workspace& workspace, const RopePreset& preset);

}  // namespace ropewalk
