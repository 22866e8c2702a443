#pragma once

#include "evaluate/evaluator.h"
#include "scene/ties/tie_follower.h"

namespace ropewalk {

/// Lets a follower put knots on draped ropes. The evaluator must outlast it.
void followDrapedRopes(TieFollower& follower, Evaluator& evaluator);
/// Moves the points that are tied to draped ropes onto those, in a scene that has just been read.
void followDrapedTies(Scene& scene, Evaluator& evaluator);

}  // namespace ropewalk
