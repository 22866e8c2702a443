#pragma once

#include <string>
#include <vector>

#include "editor/workspace.h"
#include "geometry/overlay.h"
#include "scene/throws.h"
#include "scene/zones.h"

// What the viewport says about the scene, whichever tool is in use.
namespace ropewalk {

/// Gives each visible probe a label that says where it is.
void labelProbes(const Scene& scene, const Occupancy& occupancy, Overlay& overlay);

/// The polygon that a probe's answer is explained against: the smallest that holds it, or else the nearest.
ObjectPtr polygonToExplain(const Scene& scene, Vec3 probe, ShapeCache& shapes);

/// Draws the ray from a probe and numbers its crossings. Returns the verdict: "3 crossings: odd, inside".
std::string explainContainment(const Polygon& polygon, Vec3 probe, const Camera& camera, Overlay& overlay);

/// Shows the selection's points, a probe's ray, and a parabola's focus and directrix.
void annotateSelection(Workspace& workspace, Overlay& overlay);

/// Marks where ropes are too wide for their bends.
void markPinches(const Scene& scene, ShapeCache& shapes, Overlay& overlay);

/// Outlines the convex pieces of the polygons in view, and counts them.
void showPieces(Workspace& workspace, Overlay& overlay);

/// Marks where an arc first meets a solid.
void markStrikes(const Object& arc, const std::vector<Flight>& flights, Overlay& overlay);

}  // namespace ropewalk
