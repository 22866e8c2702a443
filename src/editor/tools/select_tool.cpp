#include <fmt/format.h>

#include "base/text.h"
#include "editor/edits/edits.h"
#include "editor/picking/placement.h"
#include "editor/picking/surfaces.h"
#include "editor/tools/drag.h"
#include "editor/tools/tool.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

Selection toggled(Selection selection, const PickResult& hit) {
    const ObjectId id = hit.object->id;
    if (!hit.isIn(selection)) {
        PointSet& points = selection.objects[id];
        if (!hit.point) points.clear();
        if (hit.point) points.insert(*hit.point);
    } else if (!hit.point || selection.objects[id].size() == 1) {
        selection.objects.erase(id);
    } else {
        selection.objects[id].erase(*hit.point);
    }
    return selection;
}

Selection united(Selection selection, const Selection& more) {
    for (const auto& [id, points] : more.objects) {
        if (points.empty()) selection.objects[id].clear();
        selection.objects[id].insert(points.begin(), points.end());
    }
    return selection;
}

/// Selects and moves. With `transforming`, handles that scale and turn replace the selection's own.
class SelectTool final : public Tool {
public:
    SelectTool(Workspace& workspace, bool transforming) : Tool(workspace), transforming_(transforming) {}

    void move(const Pointer& pointer) override {
        pointer_ = pointer;
        if (drag_) {
            drag_->move(pointer);
        } else if (!boxStart_) {
            hit_ = pick(workspace(), pointer.pixel);
            // A point wins over a handle that is further from the pointer, and over any handle's line.
            const std::optional<Vec2> point =
                hit_ && hit_->point ? workspace().camera.project(hit_->position) : std::nullopt;
            handle_ =
                handleAt(pointer.pixel, point ? glm::distance(*point, pointer.pixel) + 1 : grabRadius + 2);
            if (!handle_ && !point) handle_ = handleAlong(pointer.pixel);
            if (handle_) hit_.reset();
        }
    }

    void press(const Pointer& pointer) override {
        move(pointer);
        Document& document = workspace().document;
        narrowOnClick_ = false;
        if (handle_) {
            drag_.emplace(workspace(), pointer, *handle_);
        } else if (!hit_ || onBackdrop()) {
            boxStart_ = pointer.pixel;
        } else if (pointer.modifiers.shift) {
            document.select(toggled(document.selection(), *hit_));
            if (hit_->isIn(document.selection())) drag_.emplace(workspace(), pointer, *hit_);
        } else {
            if (pointer.clicks == 2 && hit_->edge) insertAtHit();
            // A press on part of a larger selection moves all of it.
            const bool amongObjects =
                document.selection().objects.size() > 1 && document.selection().hasWhole(hit_->object->id);
            narrowOnClick_ = true;
            if (!hit_->isIn(document.selection()) && !amongObjects) document.select(hit_->asSelection());
            drag_.emplace(workspace(), pointer, *hit_);
        }
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        Document& document = workspace().document;
        if (drag_ && !drag_->moved() && narrowOnClick_) document.select(hit_->asSelection());
        if (boxStart_) {
            const Selection boxed = boxIsOpen() ? pickInBox(workspace(), box())
                                    : hit_      ? hit_->asSelection()
                                                : Selection();
            document.select(pointer.modifiers.shift ? united(document.selection(), boxed) : boxed);
        }
        finish();
        move(pointer);
    }

    void leave() override {
        if (busy()) return;
        pointer_.reset();
        hit_.reset();
        handle_.reset();
    }

    bool busy() const override { return drag_ || boxStart_; }

    void finish() override {
        workspace().document.commit();
        cancel();
    }

    void cancel() override {
        workspace().document.cancel();
        drag_.reset();
        boxStart_.reset();
    }

    void decorate(Overlay& overlay) const override {
        if (drag_) drag_->decorate(overlay);
        const bool transformed =
            drag_ && drag_->moved() && handle_ && (transforming_ || handle_->hidesOthers);
        for (Handle& handle : transformed ? std::vector<Handle>() : handles()) {
            const bool held = handle_ && handle_->hint == handle.hint &&
                              (drag_ || handle_->marker.position == handle.marker.position);
            if (held) handle.marker.radius += 1.5F;
            for (std::size_t i = 1; i < handle.outline.size(); ++i)
                overlay.lines.push_back(
                    {handle.outline[i - 1], handle.outline[i], handle.marker.color, held ? 3.0F : 1.75F});
            if (handle.stem)
                overlay.lines.push_back(
                    {*handle.stem, handle.marker.position, handle.marker.color.faded(0.7), 1.25F});
            overlay.markers.push_back(handle.marker);
        }
        if (hit_ && hit_->point && !busy())
            overlay.markers.push_back({hit_->position, palette::selection, Overlay::Shape::Halo, 8});
        if (!boxIsOpen()) return;
        const Camera& camera = workspace().camera;
        const double depth = glm::distance(camera.eye(), camera.target());
        forEachEdge({cornersOf(box())}, [&](Vec2 from, Vec2 to) {
            overlay.lines.push_back(
                {camera.ray(from).at(depth), camera.ray(to).at(depth), palette::handle, 1, true});
        });
    }

    std::string hint() const override {
        const bool dragging = drag_ && drag_->moved();
        if (dragging && handle_) return handle_->hint + " · Esc to cancel";
        if (dragging)
            return fmt::format(
                "Release to finish · Shift holds 15° steps · {} inverts snapping · Esc to cancel",
                controlKeyName);
        if (boxIsOpen()) return "Release to select what is in the box · Shift adds · Esc to cancel";
        if (handle_) return handle_->hint;
        if (hit_ && hit_->point) return "Drag to move this point · Click to select it · Shift adds";
        if (onBackdrop() && !isModel(*hit_->object))
            return "Click to select the picture · Drag a box to select what is on it";
        if (onBackdrop() && workspace().selection().has(hit_->object->id))
            return "The arrows move the model · L locks it · Right-drag orbits · Wheel zooms";
        if (onBackdrop())
            return "Click to select the model · Drag a box to select what is on it · Right-drag orbits · "
                   "Wheel zooms";
        if (transforming_ && workspace().selection().empty() && !hit_)
            return "Select objects or points to scale and rotate";
        if (hit_) {
            return fmt::format("Drag to move {} · {}Shift adds · Right-click for a menu",
                               oneLine(hit_->object->name),
                               hit_->edge ? "Double-click to insert a point · " : "");
        }
        const bool orbits = workspace().camera.view() == View::Perspective;
        const bool nothingSelected = workspace().selection().empty();
        return fmt::format(
            "{} · {} · Wheel zooms",
            nothingSelected ? "Click or drag a box to select" : "Arrows nudge · Delete removes",
            orbits ? "Right-drag orbits · Middle-drag pans" : "Right-drag pans");
    }

    std::optional<Vec3> cursor() const override {
        if (!pointer_) return {};
        if (hit_ && hit_->point && !busy()) return hit_->position;
        if (const auto surface = busy() || workspace().camera.view() != View::Perspective
                                     ? std::nullopt
                                     : surfaceUnder(workspace(), pointer_->pixel))
            return surface->position;
        const Pointer unsnapped{pointer_->pixel, {.control = workspace().snapping.enabled}};
        const auto placed = placeOnPlane(workspace(), unsnapped, {workspace().camera.workPlane()});
        return placed ? std::optional(placed->position) : std::nullopt;
    }

    ObjectId hovered() const override { return hit_ ? hit_->object->id : 0; }

private:
    std::vector<Handle> handles() const {
        std::vector<Handle> framing = transformHandlesOf(workspace(), !transforming_);
        return framing.empty() ? handlesOf(workspace()) : framing;
    }

    /// A picture or a model fills the view, so it moves only once it has been selected. In 3D only the gizmo
    /// moves a model.
    bool onBackdrop() const {
        if (!hit_ || !isBackdrop(*hit_->object)) return false;
        return !workspace().selection().has(hit_->object->id) ||
               (isModel(*hit_->object) && workspace().camera.view() == View::Perspective);
    }

    std::optional<Handle> handleAt(Vec2 pixel, double reach) const {
        std::optional<Handle> nearest;
        for (Handle& handle : handles()) {
            const std::optional<Vec2> at = workspace().camera.project(handle.marker.position);
            if (!at || glm::distance(*at, pixel) > reach) continue;
            reach = glm::distance(*at, pixel);
            nearest = std::move(handle);
        }
        return nearest;
    }

    std::optional<Handle> handleAlong(Vec2 pixel) const {
        const Projector project(workspace().camera);
        for (Handle& handle : handles()) {
            for (std::size_t i = 1; i < handle.outline.size(); ++i) {
                const std::optional<Vec2> from = project(handle.outline[i - 1]);
                const std::optional<Vec2> to = project(handle.outline[i]);
                if (from && to && distanceToSegment(pixel, *from, *to) <= grabRadius / 2)
                    return std::move(handle);
            }
        }
        return {};
    }

    /// Inserts a point on the edge under the pointer, and makes `hit_` refer to that point.
    void insertAtHit() {
        PickResult& hit = *hit_;
        hit.position = roundedTo(hit.position, workspace().camera.metresPerPixel(hit.position) / 10);
        hit.point = *hit.edge + 1;
        const auto insert = [&](Object& object) { insertPoint(object.shape, *hit.edge, hit.position); };
        workspace().document.apply("Insert Point", withChanged(workspace().scene(), hit.object->id, insert),
                                   hit.asSelection());
    }

    bool boxIsOpen() const {
        return boxStart_ && glm::distance(*boxStart_, pointer_->pixel) >= dragThreshold;
    }
    Rect box() const {
        return {glm::min(*boxStart_, pointer_->pixel), glm::max(*boxStart_, pointer_->pixel)};
    }

    bool transforming_;
    std::optional<Pointer> pointer_;
    std::optional<PickResult> hit_;
    std::optional<Handle> handle_;
    std::optional<Drag> drag_;
    std::optional<Vec2> boxStart_;
    bool narrowOnClick_ = false;
};

}  // namespace

std::unique_ptr<Tool> makeSelectTool(Workspace& workspace) {
    return std::make_unique<SelectTool>(workspace, false);
}

std::unique_ptr<Tool> makeTransformTool(Workspace& workspace) {
    return std::make_unique<SelectTool>(workspace, true);
}

}  // namespace ropewalk
