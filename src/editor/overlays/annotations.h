#pragma once

#include <span>
#include <string>
#include <vector>

#include "editor/workspace.h"
#include "evaluate/flights.h"
#include "evaluate/probe_results.h"
#include "view/overlay.h"

// What the viewport says about the scene, whichever tool is in use.
namespace ropewalk {

/// Gives each probe a label that says where it is, or in a crowd only the one in focus.
void labelProbes(std::span<const ObjectPtr> objects, ProbeResults& probeResults, ShapeCache& shapes,
                 ObjectId inFocus, Overlay& overlay);

/// Shows the selection's points, a probe's ray, and a parabola's focus and directrix.
void annotateSelection(Workspace& workspace, Overlay& overlay);

/// Marks where ropes are too wide for their bends.
void markPinches(std::span<const ObjectPtr> objects, ShapeCache& shapes, Overlay& overlay);

/// Outlines the convex pieces of the polygons in view, and counts them.
void showPieces(Workspace& workspace, Overlay& overlay);

/// Marks where an arc first meets a solid.
void markHits(const Object& arc, const std::vector<Flight>& flights, Overlay& overlay);

}  // namespace ropewalk
