#include "base/text.h"
#include "editor/edits/edits.h"
#include "editor/tools/drawing_tool.h"
#include "scene/points/curves.h"
#include "shaping/shaping.h"

namespace ropewalk {
namespace {

/// Cuts what is drawn out of the selected polygon: a hole, or a notch where it reaches past the outline.
class HoleTool final : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    void press(const Pointer& pointer) override {
        if (!target()) throw Error("Select one unlocked polygon first, and then draw the hole into it.");
        DrawingTool::press(pointer);
    }

    std::string hint() const override {
        if (!target()) return "Select one polygon first, and then draw the hole into it";
        if (!points().empty()) return progressHint("vertex");
        return fmt::format("Click or drag to draw a hole into {}", oneLine(target()->name));
    }

private:
    ObjectPtr target() const {
        ObjectPtr object = workspace().selectedObject();
        return object && workspace().scene().isEditable(*object) && object->as<Polygon>() != nullptr
                   ? object
                   : nullptr;
    }

    std::optional<Placement> placementAt(const Pointer& pointer, std::optional<Vec3> anchor) const override {
        if (!target()) return {};
        const Polygon& polygon = *target()->as<Polygon>();
        return placeOnPlane(workspace(), pointer, {polygon.plane, polygon.offset, anchor});
    }

    Scene withRings(const Rings& rings) const {
        return withChanged<Polygon>(workspace().scene(), target()->id,
                                    [&](Polygon& polygon) { polygon.setRings(rings); });
    }

    /// It keeps the curves of both.
    Scene withOneMoreRing(const Drawn& drawn) const {
        return withChanged<Polygon>(workspace().scene(), target()->id, [&](Polygon& polygon) {
            if (polygon.box() != nullptr) polygon.setRings(*workspace().evaluate(target()).area()->rings);
            std::vector<RopePath> paths = pathsOf(polygon);
            paths.push_back(drawn.path);
            setPaths(polygon, paths);
        });
    }

    Scene sketch(const Drawn& drawn) const override {
        return target() ? withOneMoreRing(drawn) : workspace().scene();
    }

    void keep(const Drawn& drawn) override {
        const ObjectPtr object = target();
        if (!object) return;
        const Scene added = withOneMoreRing(drawn);
        const Rings plain =
            *EvaluatedScene{added, workspace().evaluator}[added.find(object->id)].area()->rings;
        const Rings cut =
            combined(Combination::Difference, {*workspace().evaluate(object).area()->rings, {plain.back()}});
        const double area = fillRings(cut).area;
        if (cut.empty())
            throw Error("Nothing was changed: that hole would leave nothing of {}.", inQuotes(object->name));
        if (area >= workspace().evaluate(object).fill().area * (1 - 1e-12))
            throw Error("Nothing was changed: that hole does not cut {}.", inQuotes(object->name));
        // Adding a ring keeps the other vertices, so it is preferred where it gives the same shape.
        const Fill filled = fillRings(plain);
        const bool same =
            filled.crossings.empty() && filled.touches.empty() && filled.area <= area * (1 + 1e-12);
        workspace().document.apply("Cut Hole", same ? added : withRings(cut), Selection::of(object->id));
    }

    bool changesSelected(Vec3 /*start*/) const override { return true; }
    std::size_t fewestPoints() const override { return 3; }
};

}  // namespace

std::unique_ptr<Tool> makeHoleTool(Workspace& workspace) {
    return std::make_unique<HoleTool>(workspace);
}

}  // namespace ropewalk
