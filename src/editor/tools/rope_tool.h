#pragma once

#include "editor/edits/edits.h"
#include "editor/edits/rope_presets.h"
#include "editor/tools/drawing_tool.h"

namespace ropewalk {

/// Draws ropes, or with `arc` a two-click parabola. Starting on an end of the selected rope continues it.
class RopeTool : public DrawingTool {
public:
    RopeTool(Workspace& workspace, bool arc) : DrawingTool(workspace), arc_(arc) {}

    std::string_view drawnType() const override { return "rope"; }
    std::string hint() const override;

protected:
    Scene sketch(const Drawn& drawn) const override;
    void keep(const Drawn& drawn) override;
    /// The selected rope if this is one of its ends, or null.
    ObjectPtr continuedFrom(Vec3 start) const;
    /// The settings of what it draws.
    virtual Rope style() const { return arc_ ? workspace().drawing.lastArc : workspace().drawing.lastRope; }

private:
    std::optional<Placement> placementAt(const Pointer& pointer, std::optional<Vec3> anchor) const override;
    std::optional<Vec3> cornerBetween(const Placement& from, const Placement& to) const override;
    bool followsSurfaces() const override { return true; }
    bool changesSelected(Vec3 start) const override { return continuedFrom(start) != nullptr; }
    std::size_t fewestPoints() const override { return 2; }
    std::size_t mostPoints() const override { return arc_ || hangsLamp() ? 2 : DrawingTool::mostPoints(); }
    /// Whether it draws a cord with something on its free end. That takes two clicks, and in 3D it is plumb.
    bool hangsLamp() const;

    Rope ropeOf(const Drawn& drawn) const;
    /// The one that the last rope looks like, or null.
    const RopePreset* preset() const {
        return arc_ ? nullptr : presetOf(workspace().drawing.lastRope, workspace().drawing.lastRopeColor);
    }
    NewLook look() const;

    bool arc_;
};

}  // namespace ropewalk
