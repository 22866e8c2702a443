#include "editor/tools/drawing_tool.h"

namespace ropewalk {
namespace {

/// Draws ropes, or with `arc` a parabola from two clicks.
class RopeTool final : public DrawingTool {
public:
    RopeTool(Workspace& workspace, bool arc) : DrawingTool(workspace), arc_(arc) {}

    std::string hint() const override {
        if (arc_)
            return points().empty() ? "Click where the arc starts" : "Click where it lands · Esc to cancel";
        if (points().empty()) return "Click to place the rope's first point";
        if (closing()) return "Click to close the loop";
        if (points().size() < 2) return "Click to add a point · Backspace takes one back · Esc to cancel";
        return "Click to add a point · Enter or double-click to finish · Backspace takes one back · Esc to "
               "cancel";
    }

private:
    std::optional<Placement> place(const Pointer& pointer) const override {
        return placeInSpace(workspace(), pointer);
    }

    Shape build(const std::vector<Vec3>& controlPoints, bool looped) const override {
        Rope rope = arc_ ? workspace().lastArc : workspace().lastRope;
        rope.course.points = controlPoints;
        rope.course.closed = looped;
        rope.stroke.plane = plane();
        return rope;
    }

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
