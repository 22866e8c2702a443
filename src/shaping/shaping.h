#pragma once

#include <vector>

#include "base/tasks/progress.h"
#include "geometry/mesh.h"
#include "geometry/plane.h"

namespace ropewalk {

// Operations on areas. Each reads its rings by the even-odd rule, and may return no rings.

enum class Combination { Union, Difference, Intersection };

/// A difference subtracts all the others from the first.
Rings combined(Combination how, const std::vector<Rings>& areas, const Progress& progress = {});

/// For each of `parts`, whether it has a point in common with `area`.
std::vector<bool> intersectionsWith(const Rings& area, const std::vector<Rings>& parts,
                                    const Progress& progress = {});

/// Douglas-Peucker simplification to within `tolerance`. No ring vanishes or crosses another.
Rings simplified(const Rings& rings, double tolerance, const Progress& progress = {});

/// The same for an open line, which keeps its ends.
std::vector<Vec2> simplifiedLine(const std::vector<Vec2>& line, double tolerance);

/// The same for several lines, open or closed, none of which comes to cross another.
std::vector<std::vector<Vec2>> simplifiedLines(const std::vector<std::vector<Vec2>>& lines, double tolerance,
                                               const Progress& progress = {});

/// Starts a ring at a vertex that any simplification would keep.
void startAtExtreme(Ring& ring);

/// The parts of a line that are in an area.
std::vector<std::vector<Vec2>> lineWithin(const std::vector<Vec2>& line, const Rings& area);

/// A mesh's silhouette along a plane's normal. Throws `Error` past the limit on crossings.
Rings footprintOf(const Mesh& mesh, Plane plane, const Progress& progress = {});

}  // namespace ropewalk
