#include "base/text.h"
#include "editor/edits/organising/properties.h"
#include "editor/overlays/relations.h"
#include "editor/picking/picking.h"
#include "editor/tools/tool.h"

namespace ropewalk {
namespace {

class LinkTool final : public Tool {
public:
    LinkTool(Workspace& workspace, std::string key) : Tool(workspace), key_(std::move(key)) {}

    void move(const Pointer& pointer) override {
        // A locked object can be a target, since that does not change it.
        hit_ = pick(workspace(), pointer.pixel, [&](const Object& object) {
            return !isBackdrop(object) && workspace().scene().isVisible(object) &&
                   !workspace().selection().has(object.id);
        });
        start_ = workspace().editableBounds().centre();
        const Plane plane = workspace().camera.workPlane();
        end_ = hit_ ? workspace().evaluate(hit_->object).pointBounds().centre()
                    : workspace().camera.ray(pointer.pixel).hit(plane, offsetIn(plane, start_));
    }

    void press(const Pointer& pointer) override { move(pointer); }
    void release(const Pointer& /*pointer*/) override {
        if (hit_) choose(hit_->object->id);
    }

    bool choose(ObjectId object) override {
        done_ = true;
        setLink(workspace().document, key_, object);
        return true;
    }

    void leave() override {
        hit_.reset();
        end_.reset();
    }

    bool busy() const override { return !done_; }
    bool done() const override { return done_; }
    void finish() override { done_ = true; }
    void cancel() override { done_ = true; }

    void decorate(Overlay& overlay) const override {
        if (end_) drawArrow(workspace().camera, start_, *end_, palette::link, overlay);
    }

    std::string hint() const override {
        if (hit_)
            return fmt::format("Click to link {} to {} · Esc to cancel", oneLine(key_),
                               oneLine(hit_->object->name));
        return fmt::format("Click the object for {}, here or in the outliner · Esc to cancel", oneLine(key_));
    }

    std::optional<Vec3> cursor() const override { return end_; }
    PointerShape pointerShape() const override { return hit_ ? PointerShape::Hand : PointerShape::Crosshair; }
    ObjectId hovered() const override { return hit_ ? hit_->object->id : 0; }

private:
    std::string key_;
    std::optional<PickResult> hit_;
    Vec3 start_{0};
    std::optional<Vec3> end_;
    bool done_ = false;
};

}  // namespace

std::unique_ptr<Tool> makeLinkTool(Workspace& workspace, std::string key) {
    return std::make_unique<LinkTool>(workspace, std::move(key));
}

}  // namespace ropewalk
