#pragma once

#include "evaluate/evaluator.h"

// Planks that lie close together are a deck. Its collider is one slab from end to end, since a character
// would catch on each gap.
namespace ropewalk {

bool isDeck(const PropCopies& set);
/// The slab that stands in for such planks of this rope.
Mesh deckSlabOf(const EvaluatedObject& rope, const PropCopies& planks);

}  // namespace ropewalk
