#include "editor/edits/edits.h"
#include "editor/picking/placement.h"
#include "editor/tools/handles/drag.h"
#include "editor/tools/tool.h"

namespace ropewalk {
namespace {

/// Places a probe where the button comes up. A press on an existing probe drags that one instead.
class ProbeTool final : public Tool {
public:
    using Tool::Tool;

    void move(const Pointer& pointer) override {
        if (drag_) return drag_->move(pointer);
        const auto isProbe = [&](const Object& object) {
            return workspace().scene().isEditable(object) && object.as<Probe>() != nullptr;
        };
        over_ = placing_ ? std::nullopt : pickPoint(workspace(), pointer.pixel, isProbe);
        next_ = over_ ? std::nullopt : placeInSpace(workspace(), pointer);
    }

    void press(const Pointer& pointer) override {
        move(pointer);
        placing_ = !over_;
        if (placing_) return;
        workspace().document.select(Selection::of(over_->object->id));
        drag_.emplace(workspace(), pointer, *over_);
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        finish();
        move(pointer);
    }

    void leave() override {
        over_.reset();
        next_.reset();
    }

    bool busy() const override { return placing_ || drag_; }

    void finish() override {
        workspace().document.commit();
        drag_.reset();
        if (std::exchange(placing_, false) && next_) addObject(workspace().document, Probe{next_->position});
    }

    void cancel() override {
        workspace().document.cancel();
        drag_.reset();
        placing_ = false;
    }

    std::optional<Scene> preview() const override {
        return next_ ? std::optional(withAdded(workspace().document, Probe{next_->position})) : std::nullopt;
    }

    void decorate(Overlay& overlay) const override {
        if (next_) markPlacement(workspace(), *next_, overlay);
        if (drag_) drag_->decorate(overlay);
    }

    std::string_view drawnType() const override { return "probe"; }

    std::string hint() const override {
        if (drag_) return "Release to drop the probe · Esc to cancel";
        return over_ ? "Drag to move this probe"
                     : "Click to place a probe · A polygon turns red while it holds one";
    }

    std::optional<Vec3> cursor() const override {
        if (const ObjectPtr probe = workspace().scene().find(hovered())) return pointAt(probe->shape, 0);
        return next_ ? std::optional(next_->position) : std::nullopt;
    }

    PointerShape pointerShape() const override {
        return over_ ? PointerShape::Move : PointerShape::Crosshair;
    }
    ObjectId hovered() const override { return over_ ? over_->object->id : 0; }

private:
    std::optional<Placement> next_;
    std::optional<PickResult> over_;
    std::optional<Drag> drag_;
    bool placing_ = false;
};

}  // namespace

std::unique_ptr<Tool> makeProbeTool(Workspace& workspace) {
    return std::make_unique<ProbeTool>(workspace);
}

}  // namespace ropewalk
