#include "editor/tools/rope_tool.h"

#include "base/text.h"
#include "editor/edits/edits.h"
#include "editor/edits/moving/stand_off.h"
#include "editor/edits/rope_edits.h"
#include "editor/picking/knots.h"
#include "geometry/rounding.h"

namespace ropewalk {

namespace {

/// A click that merely passes over another rope does not tie there, except in a simulated rope, as for a net.
void keepTiesAtEnds(RopePath& path, Curve curve) {
    for (std::size_t i = 0; i < path.points.size() && curve != Curve::Simulated; ++i) {
        if (path.closed || (i > 0 && i + 1 < path.points.size())) path.points[i].tie = {};
    }
}

}  // namespace

std::string RopeTool::hint() const {
    if (arc_) return points().empty() ? "Click where the arc starts" : "Click where it lands · Esc to cancel";
    if (hangsLamp())
        return points().empty() ? "Click where the lamp hangs from, such as another rope"
                                : "Click where the lamp is · Esc to cancel";
    if (!points().empty()) return progressHint("point");
    if (const ObjectPtr rope = cursor() ? continuedFrom(*cursor()) : nullptr)
        return "Click to continue " + oneLine(rope->name);
    return "Click to place the first point, or drag to sketch · A point on another rope is tied there · An "
           "end of the selected rope continues it";
}

std::optional<Placement> RopeTool::placementAt(const Pointer& pointer, std::optional<Vec3> anchor) const {
    Rope rope = style();
    rope.stroke.plane = ropePlane(plane());
    std::optional<Placement> usual = placeInSpace(workspace(), pointer, {anchor, &rope});
    if (arc_ && usual) usual->position = restedOnSolid(workspace(), pointer, rope, usual->position);
    if (arc_) return usual;
    if (anchor && hangsLamp() && workspace().camera.view() == View::Perspective) {
        const std::optional<double> height = workspace().camera.ray(pointer.pixel).heightBeside(*anchor);
        if (!height) return {};
        return Placement{
            {anchor->x, roundedTo(*height, workspace().camera.metresPerPixel(*anchor)), anchor->z}};
    }
    const View view = workspace().camera.view();
    const bool inTheAir = usual && !usual->normal &&
                          (usual->snap == Placement::Snap::None || usual->snap == Placement::Snap::Grid);
    // A rope that starts at a knot goes on at that depth, and not on the view's own plane.
    if (anchor && inTheAir && points()[0].tie && (view == View::Front || view == View::Side)) {
        const int depth = view == View::Front ? 2 : 0;
        usual->position[depth] = (*anchor)[depth];
    }
    if (anchor ? hangsLamp() : usual && continuedFrom(usual->position)) return usual;
    return placeKnot(workspace(), pointer, anchor ? continuedFrom(points()[0].position).get() : nullptr,
                     std::move(usual));
}

bool RopeTool::hangsLamp() const {
    return !arc_ && !pullsHandles() && isLamp(workspace().drawing.lastRope);
}

std::optional<Vec3> RopeTool::cornerBetween(const Placement& from, const Placement& to) const {
    if (arc_ || pullsHandles()) return {};
    return ropewalk::cornerBetween(workspace(), style(), from.position, *from.normal, to.position,
                                   *to.normal);
}

ObjectPtr RopeTool::continuedFrom(Vec3 start) const {
    ObjectPtr object = workspace().selectedObject();
    const Rope* rope =
        object && workspace().scene().isEditable(*object) && !arc_ ? object->as<Rope>() : nullptr;
    const bool atEnd =
        rope != nullptr && !rope->path.closed &&
        (rope->path.points.back().position == start || rope->path.points.front().position == start);
    return atEnd ? object : nullptr;
}

Rope RopeTool::ropeOf(const Drawn& drawn) const {
    Rope rope = style();
    rope.path.points = drawn.path.points;
    rope.path.closed = drawn.path.closed;
    if (drawn.curved() && rope.path.curve == Curve::Simulated) rope.path.segments = 0;
    if (drawn.curved()) rope.path.curve = Curve::Bezier;
    rope.stroke.plane = ropePlane(drawn.plane);
    const auto isOnSimulated = [&](const ControlPoint& point) {
        return point.tie && isSimulated(*workspace().scene().find(point.tie->to));
    };
    // What is strung from a moving rope should move too.
    if (rope.path.curve == Curve::Catenary && std::ranges::any_of(rope.path.points, isOnSimulated))
        rope.path.curve = Curve::Simulated;
    keepTiesAtEnds(rope.path, rope.path.curve);
    applyDefaultDetail(rope);
    if (preset() != nullptr) fitToLevel(rope, *preset(), workspace().scene());
    if (preset() != nullptr && !rope.path.isDrawnByHand())
        raiseOffGround(rope, *preset(), workspace().scene().settings);
    return rope;
}

NewLook RopeTool::look() const {
    if (arc_) return {};
    return {workspace().drawing.lastRopeColor,
            preset() != nullptr && preset()->color ? preset()->name : nullptr};
}

Scene RopeTool::sketch(const Drawn& drawn) const {
    const ObjectPtr continued = continuedFrom(drawn.start());
    if (!continued) return withAdded(workspace().document, ropeOf(drawn), look());
    return withChanged<Rope>(workspace().scene(), continued->id, [&](Rope& rope) {
        RopePath more = drawn.path;
        keepTiesAtEnds(more, rope.path.curve);
        extendPath(rope.path, std::move(more));
    });
}

void RopeTool::keep(const Drawn& drawn) {
    if (const ObjectPtr continued = continuedFrom(drawn.start())) {
        workspace().document.apply("Continue " + oneLine(continued->name), sketch(drawn),
                                   Selection::of(continued->id));
    } else {
        addObject(workspace().document, ropeOf(drawn), look());
    }
}

std::unique_ptr<Tool> makeRopeTool(Workspace& workspace) {
    return std::make_unique<RopeTool>(workspace, false);
}

std::unique_ptr<Tool> makeArcTool(Workspace& workspace) {
    return std::make_unique<RopeTool>(workspace, true);
}

}  // namespace ropewalk
