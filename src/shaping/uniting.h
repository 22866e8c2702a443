#pragma once

#include <cstddef>
#include <functional>

#include "base/tasks/progress.h"
#include "geometry/plane.h"

namespace ropewalk {

/// The union of the rings by the non-zero rule. Throws `Error` past the limit on crossings.
Rings united(const Rings& rings, const Progress& progress);

/// The same for `count` pieces that overlap heavily, each given by `piece(index)`. They are merged in pairs
/// (a cascaded union), so edges that end up inside are dropped before they can cross many others. Pieces with
/// close indices should lie close together.
Rings unitedInPairs(std::size_t count, const std::function<Rings(std::size_t)>& piece,
                    const Progress& progress);

/// Drops what rounding leaves behind: vertices on the line between their neighbours, and spikes, cracks and
/// rings that are no wider than `tolerance`.
Rings withoutHairlines(Rings rings, double tolerance);

}  // namespace ropewalk
