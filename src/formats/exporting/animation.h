#pragma once

#include <optional>

#include "base/error.h"
#include "physics/animation/line_motion.h"

namespace ropewalk {

/// Records the loop for an export of these objects, and warns of what will not move as expected. It is empty
/// if none of them moves.
std::optional<Animation> recordAnimation(const EvaluatedScene& evaluated, std::span<const ObjectPtr> objects,
                                         double seconds, Warnings& warnings, const Progress& progress);

}  // namespace ropewalk
