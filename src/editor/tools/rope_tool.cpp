#include <span>

#include "base/text.h"
#include "editor/edits/edits.h"
#include "editor/edits/moving/stand_off.h"
#include "editor/tools/drawing_tool.h"

namespace ropewalk {
namespace {

/// Draws ropes, or with `arc` a two-click parabola. Starting on an end of the selected rope continues it.
class RopeTool final : public DrawingTool {
public:
    RopeTool(Workspace& workspace, bool arc) : DrawingTool(workspace), arc_(arc) {}

    std::string_view drawnType() const override { return "rope"; }

    std::string hint() const override {
        if (arc_)
            return points().empty() ? "Click where the arc starts" : "Click where it lands · Esc to cancel";
        if (!points().empty()) return progressHint("point");
        if (const ObjectPtr rope = cursor() ? continuedFrom(*cursor()) : nullptr)
            return "Click to continue " + oneLine(rope->name);
        return "Click to place the rope's first point, or drag to sketch it freehand · An end of the "
               "selected rope continues it";
    }

private:
    std::optional<Placement> placementAt(const Pointer& pointer, std::optional<Vec3> anchor) const override {
        Rope rope = arc_ ? workspace().lastArc : workspace().lastRope;
        rope.stroke.plane = plane();
        return placeInSpace(workspace(), pointer, {anchor, &rope});
    }

    std::optional<Vec3> cornerBetween(const Placement& from, const Placement& to) const override {
        const Rope& rope = workspace().lastRope;
        if (arc_) return {};
        return ropewalk::cornerBetween(workspace(), rope, from.position, *from.normal, to.position,
                                       *to.normal);
    }

    bool followsSurfaces() const override { return true; }

    ObjectPtr continuedFrom(Vec3 start) const {
        ObjectPtr object = workspace().selectedObject();
        const Rope* rope =
            object && workspace().scene().isEditable(*object) && !arc_ ? object->as<Rope>() : nullptr;
        const bool atEnd =
            rope != nullptr && !rope->path.closed &&
            (rope->path.points.back().position == start || rope->path.points.front().position == start);
        return atEnd ? object : nullptr;
    }

    Rope ropeOf(const Drawn& drawn) const {
        Rope rope = arc_ ? workspace().lastArc : workspace().lastRope;
        rope.path.points = controlPointsAt(drawn.points);
        rope.path.closed = drawn.looped;
        rope.stroke.plane = drawn.plane;
        return rope;
    }

    Scene sketch(const Drawn& drawn) const override {
        const ObjectPtr continued = continuedFrom(drawn.points[0]);
        if (!continued) return withAdded(workspace().document, ropeOf(drawn));
        return withChanged<Rope>(workspace().scene(), continued->id, [&](Rope& rope) {
            extendPath(rope.path, std::span(drawn.points).subspan(1),
                       rope.path.points.back().position != drawn.points[0]);
        });
    }

    void keep(const Drawn& drawn) override {
        if (const ObjectPtr continued = continuedFrom(drawn.points[0])) {
            workspace().document.apply("Continue " + oneLine(continued->name), sketch(drawn),
                                       Selection::of(continued->id));
        } else {
            addObject(workspace().document, ropeOf(drawn));
        }
    }

    bool changesSelected(Vec3 start) const override { return continuedFrom(start) != nullptr; }
    std::size_t fewestPoints() const override { return 2; }
    std::size_t mostPoints() const override { return arc_ ? 2 : DrawingTool::mostPoints(); }

    bool arc_;
};

}  // namespace

std::unique_ptr<Tool> makeRopeTool(Workspace& workspace) {
    return std::make_unique<RopeTool>(workspace, false);
}

std::unique_ptr<Tool> makeArcTool(Workspace& workspace) {
    return std::make_unique<RopeTool>(workspace, true);
}

}  // namespace ropewalk
