#pragma once

#include "evaluate/results.h"
#include "geometry/regions/fill.h"

namespace ropewalk {

/// A filled area in the world, facing +Y or +Z, or a closed prism. Its texture coordinates are metres,
/// upright in its flat view.
Mesh areaMesh(const Area& area, const Fill& fill);

}  // namespace ropewalk
