#include "editor/tools/drawing_tool.h"

namespace ropewalk {
namespace {

class PolygonTool final : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    std::string hint() const override {
        if (points().empty()) return "Click to place the polygon's first vertex";
        if (closing()) return "Click to close the polygon";
        if (points().size() < 3) return "Click to add a vertex · Backspace takes one back · Esc to cancel";
        return "Click to add a vertex · Enter or double-click to finish · Backspace takes one back · Esc to "
               "cancel";
    }

private:
    std::optional<Placement> place(const Pointer& pointer) const override {
        return placeOnPlane(workspace(), pointer, plane(), 0);
    }

    Shape build(const std::vector<Vec3>& vertices, bool /*looped*/) const override {
        Ring ring;
        for (Vec3 vertex : vertices) ring.push_back(toPlane(plane(), vertex));
        return Polygon{{ring}, plane()};
    }

    std::size_t fewestPoints() const override { return 3; }
};

}  // namespace

std::unique_ptr<Tool> makePolygonTool(Workspace& workspace) {
    return std::make_unique<PolygonTool>(workspace);
}

}  // namespace ropewalk
