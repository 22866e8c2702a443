#pragma once

#include "editor/document.h"
#include "geometry/camera.h"
#include "regions/derived.h"

namespace ropewalk {

/// A polygon with more vertices is filled and measured only when a drag of it ends.
inline constexpr std::size_t mostVerticesMeasuredLive = 1000;

/// What the tools work on.
struct Workspace {
    Workspace() { lastArc.course.curve = Curve::Parabola; }

    Document document;
    Camera camera;
    Derived derived;
    /// How far above the ground a click puts a rope's point or a probe, in metres.
    double placementHeight = 0;
    bool showPieces = false;
    /// The settings that the next rope, and the next arc, start with.
    Rope lastRope;
    Rope lastArc;

    const Scene& scene() const { return document.scene(); }
    const Selection& selection() const { return document.selection(); }
};

}  // namespace ropewalk
