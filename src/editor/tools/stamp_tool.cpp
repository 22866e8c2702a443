#include "editor/edits/copying.h"
#include "editor/edits/edits.h"

#include "editor/picking/placement.h"
#include "editor/tools/tool.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// Each click adds a copy of the selection, with its middle under the pointer. The copy is then the
/// selection.
class StampTool final : public Tool {
public:
    using Tool::Tool;

    void move(const Pointer& pointer) override {
        step_.reset();
        const Camera& camera = workspace().camera;
        Bounds box;
        for (const ObjectPtr& object : workspace().selectedObjects())
            box.add(workspace().evaluate(object).pointBounds());
        if (box.empty()) return;
        const Vec3 middle = box.centre();
        const Plane plane = camera.workPlane();
        const std::optional<Placement> floor =
            placeOnFloor(workspace(), {pointer.pixel, {.control = workspace().snapping.enabled}});
        if (!floor) return;
        // On a model it stands on the floor that is pointed at. Otherwise it keeps its height.
        const double rise = floor->normal ? floor->position.y - box.min.y : 0;
        Vec2 step = toPlane(plane, workspace().units().rounded(floor->position - middle,
                                                               camera.metresPerPixel(floor->position)));
        // Whole steps of the grid keep a copy on the grid if the original is.
        if (const double grid = workspace().snapStep();
            snaps(workspace(), pointer) && workspace().snapping.grid)
            step = tidied(glm::round(step / grid) * grid);
        if (pointer.modifiers.shift) step[std::abs(step.x) < std::abs(step.y) ? 0 : 1] = 0;
        step_ = fromPlane(plane, step, roundedTo(rise, 1e-9));
        position_ = decimalSum(middle, *step_);
    }

    void press(const Pointer& pointer) override {
        move(pointer);
        if (workspace().selection().empty()) throw Error("Select what to repeat first, and then stamp it.");
        // A double click, or one on the last copy, would hide one object under another.
        if (!step_ || *step_ == Vec3(0) || pointer.clicks > 1) return;
        Scene scene = workspace().scene();
        Selection added = appendCopies(scene, copies());
        workspace().document.apply("Stamp", std::move(scene), std::move(added));
        step_.reset();
    }

    void leave() override { step_.reset(); }
    bool busy() const override { return false; }
    void finish() override {}
    void cancel() override {}

    std::optional<Scene> preview() const override {
        if (!step_ || *step_ == Vec3(0)) return {};
        Scene scene = workspace().scene();
        for (const ObjectPtr& copy : copies()) {
            if (!isGroup(*copy)) scene.add(*copy);
        }
        return scene;
    }

    void decorate(Overlay& /*overlay*/) const override {}

    std::string hint() const override {
        if (workspace().selection().empty()) return "Select what to repeat first, and then stamp it";
        return fmt::format("Click to stamp a copy of {} · Shift keeps it in line · Esc to stop",
                           describeSelection(workspace().scene(), asWholeObjects(workspace().selection())));
    }

    std::optional<Vec3> cursor() const override { return step_ ? std::optional(position_) : std::nullopt; }
    PointerShape pointerShape() const override { return step_ ? PointerShape::Copy : PointerShape::Arrow; }

private:
    std::vector<ObjectPtr> copies() const {
        return shiftedCopies(workspace().scene(), workspace().selection(), *step_);
    }

    /// From the selection to the copy.
    std::optional<Vec3> step_;
    Vec3 position_{0};
};

}  // namespace

std::unique_ptr<Tool> makeStampTool(Workspace& workspace) {
    return std::make_unique<StampTool>(workspace);
}

}  // namespace ropewalk
