#pragma once

#include "editor/document/document.h"
#include "scene/points/curves.h"

namespace ropewalk {

// Changes to the Bézier handles of a shape that `canCurve`. A rope becomes a Bézier rope first.

enum class HandleSide { In, Out };

/// Makes a Bézier rope of a rope, in the same shape. A polygon needs nothing.
void makeBezier(Shape& shape);

/// Sets one handle. The other one of a smooth point turns with it, unless `alone`.
void setHandle(Shape& shape, std::size_t point, HandleSide side, Vec3 offset, bool alone);
/// Moves the place at `t` along an edge by `step`, and keeps smooth ends smooth.
void bendEdge(Shape& shape, std::size_t edge, double t, Vec3 step);
/// Gives the chosen points, or all if none is chosen, handles that follow their neighbours; or takes their
/// handles away.
void setSmooth(Shape& shape, const PointSet& chosen, bool smooth);

/// The same for the selection, as one undo step.
void setSelectionSmooth(Document& document, bool smooth);

/// Inserts a point on an edge, and selects it.
void insertPointAt(Document& document, ObjectId id, std::size_t edge, Vec3 position);

}  // namespace ropewalk
