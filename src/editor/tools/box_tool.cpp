#include <cmath>

#include <fmt/format.h>

#include "base/limits.h"
#include "editor/edits/edits.h"
#include "editor/picking/placement.h"
#include "editor/tools/tool.h"

#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// Drags out a rectangle, or with `round` the ellipse inside it.
class BoxTool final : public Tool {
public:
    BoxTool(Workspace& workspace, bool round) : Tool(workspace), round_(round) {}

    void move(const Pointer& pointer) override {
        if (!start_) plane_ = workspace().camera.workPlane();
        next_ = start_ ? placeOnPlane(workspace(), pointer, {plane_, offset_})
                       : placeOnFloor(workspace(), pointer);
        modifiers_ = pointer.modifiers;
    }

    void press(const Pointer& pointer) override {
        move(pointer);
        if (next_) start_ = toPlane(plane_, next_->position);
        if (next_) offset_ = offsetIn(plane_, next_->position);
        pressed_ = pointer.pixel;
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        if (glm::distance(pressed_, pointer.pixel) < dragThreshold) return cancel();
        finish();
    }

    void leave() override { next_.reset(); }
    bool busy() const override { return start_.has_value(); }
    void cancel() override { start_.reset(); }

    void finish() override {
        std::optional<Polygon> drawn = polygon();
        cancel();
        if (drawn) addObject(workspace().document, std::move(*drawn));
    }

    std::optional<Scene> preview() const override {
        std::optional<Polygon> drawn = polygon();
        return drawn ? std::optional(withAdded(workspace().document, std::move(*drawn))) : std::nullopt;
    }

    void decorate(Overlay& overlay) const override {
        if (!next_) return;
        markPlacement(workspace(), *next_, overlay);
        overlay.markers.push_back({next_->position, palette::selection, Overlay::Shape::Circle, 3.75F});
        if (start_) labelSize(workspace(), next_->position, box().size(), overlay);
    }

    std::string_view drawnType() const override { return "polygon"; }

    std::string hint() const override {
        return fmt::format("Drag out {} · Shift makes it {} · Alt starts from the middle{}",
                           round_ ? "an ellipse" : "a rectangle", round_ ? "a circle" : "a square",
                           start_ ? " · Esc to cancel" : "");
    }

    std::optional<Vec3> cursor() const override {
        return next_ ? std::optional(next_->position) : std::nullopt;
    }

private:
    Rect box() const {
        Vec2 end = toPlane(plane_, next_->position);
        const Vec2 reach = end - *start_;
        const double side = std::max(std::abs(reach.x), std::abs(reach.y));
        if (modifiers_.shift)
            end = tidied(*start_ + Vec2(std::copysign(side, reach.x), std::copysign(side, reach.y)));
        const Vec2 other = modifiers_.alt ? tidied(2.0 * *start_ - end) : *start_;
        return {glm::max(glm::min(end, other), -limits::coordinate),
                glm::min(glm::max(end, other), limits::coordinate)};
    }

    std::optional<Polygon> polygon() const {
        if (!start_ || !next_ || box().size().x * box().size().y == 0) return {};
        Polygon drawn{.plane = plane_, .offset = offset_};
        const BoxShape shape{boxBetween({}, box().min, box().max)};
        if (round_) {
            drawn.ellipse = shape;
        } else {
            drawn.rectangle = shape;
        }
        return drawn;
    }

    bool round_;
    Plane plane_ = Plane::XZ;
    double offset_ = 0;
    std::optional<Vec2> start_;
    std::optional<Placement> next_;
    Modifiers modifiers_;
    Vec2 pressed_{0};
};

}  // namespace

std::unique_ptr<Tool> makeRectangleTool(Workspace& workspace) {
    return std::make_unique<BoxTool>(workspace, false);
}

std::unique_ptr<Tool> makeEllipseTool(Workspace& workspace) {
    return std::make_unique<BoxTool>(workspace, true);
}

}  // namespace ropewalk
