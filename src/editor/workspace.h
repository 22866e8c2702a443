#pragma once

#include <optional>

#include "editor/document/document.h"
#include "editor/edits/rope_edits.h"
#include "editor/overlays/probe_ray.h"
#include "editor/overlays/throw_cache.h"
#include "editor/playback/playback.h"
#include "editor/units.h"
#include "evaluate/evaluator.h"
#include "evaluate/throws/flights.h"
#include "view/camera.h"

namespace ropewalk {

/// A polygon with more vertices is filled and measured only when a drag of it ends.
inline constexpr std::size_t mostVerticesMeasuredLive = 1000;

inline constexpr double defaultLoopSeconds = 4;

struct Snapping {
    /// Holding Ctrl inverts this.
    bool enabled = false;
    bool grid = true;
    bool vertices = true;
    bool edges = true;
    /// The grid's spacing, in the units shown. Zero follows the zoom.
    double step = 0;
};

/// Which of the viewport's optional overlays are shown.
struct OverlayOptions {
    /// Names, the direction of ropes, and links.
    bool names = true;
    /// Convex pieces.
    bool pieces = false;
    bool tension = false;
    bool reach = false;
    /// The selected arc's focus and directrix: always, and for as long as Focal is in use.
    bool construction = false;
    bool focalInUse = false;
};

/// What the drawing tools give to the next object.
struct DrawingDefaults {
    /// How far above the ground a click puts a rope's point or a probe, in metres.
    double placementHeight = 0;
    Rope lastRope;
    Rope lastArc{.path = {.curve = Curve::Parabola}};
    /// That of the last rope, if it had one of its own.
    std::optional<Color> lastRopeColor;
    /// Whether a freehand stroke becomes a few smooth points, and not many corners.
    bool smoothsSketches = false;
    /// Whether closing a path with the pen makes a loop of rope, and not a polygon.
    bool penMakesLoops = false;
};

/// What the tools work on.
struct Workspace {
    Document document;
    Camera camera;
    Evaluator evaluator;
    Playback playback;
    ProbeRayCache probeRays;
    ThrowCache throws;
    /// The arcs whose ball bounces, and so may be in view when the arc is not.
    FilteredIndices bouncingArcs;
    OverlayOptions overlays;
    DrawingDefaults drawing;
    /// Whether a typed angle or speed moves an arc's end, and not its apex.
    bool aimsByLaunch = false;
    bool showPixels = false;
    /// Whether each selected object or group turns and scales about its own middle.
    bool pivotsEach = false;
    Snapping snapping;
    /// The length of the loop of sway that is previewed, and that the export dialog offers.
    double loopSeconds = defaultLoopSeconds;

    const Scene& scene() const { return document.scene(); }
    const Selection& selection() const { return document.selection(); }
    Units units() const { return showPixels ? Units{true, scene().settings.pixelsPerMetre} : Units(); }
    GridScale gridScale() const {
        const bool tiles = showPixels || snapping.step > 0;
        return {units().metres(snapping.step > 0 ? snapping.step : 1), tiles ? 4.0 : 10.0, tiles};
    }
    /// The spacing of the grid that points snap to.
    double snapStep() const { return snapping.step > 0 ? gridScale().unit : camera.gridStep(gridScale()); }
    EvaluatedScene evaluated() { return {scene(), evaluator}; }
    EvaluatedObject evaluate(ObjectPtr object) { return evaluated()[std::move(object)]; }
    /// The one selected object, or null.
    ObjectPtr selectedObject() const { return scene().find(selection().single()); }
    /// The one selected object, or the one group that holds all else that is selected, or 0.
    ObjectId selectedItem() const {
        const std::vector<ObjectPtr> topmost = topmostSelected(scene(), selection());
        return topmost.size() == 1 ? topmost[0]->id : 0;
    }
    std::vector<ObjectPtr> selectedObjects() const { return ropewalk::selectedObjects(scene(), selection()); }
    /// Whether the viewport shows the object's simulated pose instead of the document's.
    bool isLive(const Object& object) const { return playback.live() && isSimulated(object); }
    const std::optional<ProbeRay>& probeRayAt(Vec3 probe) { return probeRays.probeRayAt(probe, evaluated()); }
    Bounds editableBounds() { return ropewalk::editableBounds(evaluated(), selection()); }
};

}  // namespace ropewalk
