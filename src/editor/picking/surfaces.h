#pragma once

#include "editor/workspace.h"

// The faces of models, prisms and solid ropes, as the pointer meets them.

namespace ropewalk {

/// The visible face under a pixel. The objects in `except` are passed through.
std::optional<SurfaceHit> surfaceUnder(Workspace& workspace, Vec2 pixel, const Selection& except = {});
/// The face that a polygon drawn at this pixel lies on. The walls and roofs of a model that can be seen
/// through give way to a level floor behind them.
std::optional<SurfaceHit> floorUnder(Workspace& workspace, Vec2 pixel);
/// Whether an opaque model is between a point and the eye.
bool isBehindModel(Workspace& workspace, Vec3 point);
/// The point of the nearest surface straight under a point, or else of the plane y = 0.
Vec3 footOf(Workspace& workspace, Vec3 point);

/// A vertex or a point on an edge, with the face that it belongs to.
struct SurfaceFeature {
    SurfaceHit hit;
    bool vertex;
};

/// The visible vertex, or else edge, within `grabRadius` of a pixel, among those that snapping is set to
/// take. An edge across a flat face does not count.
std::optional<SurfaceFeature> featureNear(Workspace& workspace, Vec2 pixel, const Selection& except = {});

}  // namespace ropewalk
