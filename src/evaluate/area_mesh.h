#pragma once

#include "evaluate/results.h"
#include "geometry/regions/fill.h"

namespace ropewalk {

/// Meshes an area as a face towards +Y or +Z, or a closed prism. UVs are metres, upright in its flat view.
Mesh areaMesh(const Area& area, const Fill& fill);

}  // namespace ropewalk
