#include "editor/edits/edits.h"
#include "editor/tools/drawing_tool.h"

namespace ropewalk {
namespace {

class PolygonTool final : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    std::string_view drawnType() const override { return "polygon"; }

    std::string hint() const override {
        return points().empty() ? "Click to place the polygon's first vertex, or drag to sketch it freehand"
                                : progressHint("vertex");
    }

private:
    std::optional<Placement> placementAt(const Pointer& pointer, std::optional<Vec3> anchor) const override {
        if (!anchor) return placeOnFloor(workspace(), pointer);
        return placeOnPlane(workspace(), pointer, {plane(), offsetIn(plane(), *anchor), anchor});
    }

    Scene sketch(const Drawn& drawn) const override {
        return withAdded(workspace().document, drawn.polygon());
    }
    void keep(const Drawn& drawn) override { addObject(workspace().document, drawn.polygon()); }
    std::size_t fewestPoints() const override { return 3; }
};

}  // namespace

std::unique_ptr<Tool> makePolygonTool(Workspace& workspace) {
    return std::make_unique<PolygonTool>(workspace);
}

}  // namespace ropewalk
