#pragma once

#include <span>
#include <vector>

#include "editor/workspace.h"
#include "evaluate/flights.h"
#include "evaluate/probe_results.h"
#include "view/overlay.h"

// The labels and markers that the viewport shows whichever tool is in use.
namespace ropewalk {

/// Labels each probe with the polygons that contain it. With very many probes, only `inFocus` is labelled.
void labelProbes(const EvaluatedScene& scene, std::span<const ObjectPtr> objects, ProbeResults& probeResults,
                 ObjectId inFocus, Overlay& overlay);

/// Draws and labels the playing balls. Returns the polygons that contain one.
std::unordered_set<ObjectId> markBalls(const EvaluatedScene& scene, const std::vector<Playback::Ball>& balls,
                                       Overlay& overlay);

/// Shows the selection's points, a probe's ray, and a parabola's focus and directrix.
void annotateSelection(Workspace& workspace, Overlay& overlay);

/// Marks where ropes are too wide for their bends.
void markPinches(const EvaluatedObject& item, Overlay& overlay);

/// Rings the points of a rope that are tied to another, and labels its weights.
void markKnotsAndLoads(const Object& object, Overlay& overlay);

/// Outlines the convex pieces of the polygons in view, and counts them.
void showPieces(Workspace& workspace, Overlay& overlay);

/// Marks where an arc first meets a solid.
void markHits(const EvaluatedObject& arc, Overlay& overlay);

}  // namespace ropewalk
