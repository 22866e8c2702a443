#pragma once

#include <vector>

#include "editor/document/document.h"
#include "editor/playback/playback.h"

namespace ropewalk {

/// Stores the pins, slack and nodes of every live rope, as one undo step.
void keepPoses(Document& document, Playback& playback, Evaluator& evaluator);
/// The ropes that playing has moved from where the scene has them, by more than a hundredth of a link.
std::vector<ObjectPtr> ropesWithUnkeptPose(const Scene& scene, const Playback& playback);
/// Turns the selected simulated ropes into polylines through their nodes.
void freezeRopes(Document& document, const Playback& playback);

}  // namespace ropewalk
