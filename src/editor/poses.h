#pragma once

#include "editor/document.h"
#include "editor/playback.h"

namespace ropewalk {

/// Stores the pins, slack and nodes of every live rope, as one undo step.
void keepPoses(Document& document, Playback& playback, ShapeCache& shapes);
/// Turns the selected simulated ropes into polylines through their nodes.
void freezeRopes(Document& document, const Playback& playback);

}  // namespace ropewalk
