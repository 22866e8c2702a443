#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "editor/edits/copying.h"
#include "editor/edits/curve_edits.h"
#include "editor/edits/edits.h"
#include "editor/picking/click_stack.h"
#include "editor/picking/placement.h"
#include "editor/picking/surfaces.h"
#include "editor/tools/handles/drag.h"
#include "editor/tools/tool.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

Selection toggled(const Scene& scene, Selection selection, const PickResult& hit) {
    const ObjectId id = hit.object->id;
    if (!hit.isIn(selection)) {
        PointSet& points = selection.objects[id];
        if (!hit.point) points.clear();
        if (hit.point) points.insert(*hit.point);
    } else if (!hit.point || selection.objects[id].size() == 1) {
        return withoutObject(scene, std::move(selection), *hit.object);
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

/// Whether a drag that starts inside this zone more likely means a box: it fills much of the view, or has
/// other objects in it.
bool isLargeZone(Workspace& workspace, const ObjectPtr& zone) {
    const Projector project(workspace.camera);
    const Vec2 view = workspace.camera.size();
    const Rect picture = project(workspace.evaluate(zone).pointBounds());
    const Vec2 seen = glm::min(picture.max, view) - glm::max(picture.min, Vec2(0));
    if (seen.x * seen.y > view.x * view.y / 8) return true;
    return std::ranges::any_of(objectsNear(workspace, picture), [&](const ObjectPtr& other) {
        const EvaluatedObject item = workspace.evaluate(other);
        const Rect inner = project(item.pointBounds()).grown(1);
        return !item.marker() && !isBackdrop(*other) && workspace.scene().isEditable(*other) &&
               picture.contains(inner.min) && picture.contains(inner.max);
    });
}

/// Selects and moves. With `transforming`, handles that scale and turn replace the selection's own.
class SelectTool final : public Tool {
public:
    SelectTool(Workspace& workspace, bool transforming) : Tool(workspace), transforming_(transforming) {}

    void move(const Pointer& pointer) override {
        pointer_ = pointer;
        if (drag_) {
            const bool starts =
                !drag_->moved() && glm::distance(pressed_.pixel, pointer.pixel) >= dragThreshold;
            if (starts && !handle_ && pointer.modifiers.alt && !bending_) dragCopies();
            drag_->move(pointer);
        } else if (!boxStart_) {
            hover(pointer.pixel);
        }
    }

    void press(const Pointer& pointer) override {
        move(pointer);
        Document& document = workspace().document;
        pressed_ = pointer;
        onClick_.reset();
        bending_ = pointer.clicks == 1 && pointer.modifiers == Modifiers() && bends();

        // A double click on an edge is for that edge, though a handle may lie on it, and though the first
        // click may have gone through to what is beneath.
        if (const auto top = pointer.clicks == 2 ? pick(workspace(), pointer.pixel) : std::nullopt;
            top && top->edge && (!handle_ || boxOf(top->object->shape) == nullptr)) {
            hit_ = top;
            handle_.reset();
        }
        if (handle_) {
            if (hit_) document.select(Selection::of(hit_->object->id));
            drag_.emplace(workspace(), pointer, *handle_);
        } else if (!hit_ || startsBox_) {
            boxStart_ = pointer.pixel;
        } else if (bending_) {
            onClick_ = hit_->asSelection();
            drag_.emplace(workspace(), pointer, bendHandle(workspace(), *hit_));
        } else if (pointer.modifiers.shift) {
            // Shift also constrains a drag, so only a click takes something out of the selection.
            const Selection next = toggled(document.scene(), document.selection(), *hit_);
            const bool held = hit_->isIn(document.selection()) || isAmongObjects();
            onClick_ = next;
            if (!held) document.select(next);
            drag_.emplace(workspace(), pointer, *hit_);
        } else {
            if (pointer.clicks == 2 && canInsert()) insertAtHit();
            const PickResult* beneath = hit_->point ? nullptr : stack_.beneathAt(pointer.pixel);
            onClick_ = (beneath != nullptr ? *beneath : *hit_).asSelection();
            // A press on part of a larger selection moves all of it.
            if (!hit_->isIn(document.selection()) && !isAmongObjects()) document.select(hit_->asSelection());
            drag_.emplace(workspace(), pointer, *hit_);
        }
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        Document& document = workspace().document;
        const bool click = drag_ ? !drag_->moved() : !boxIsOpen();
        if (drag_ && click && onClick_) document.select(*onClick_);
        if (boxStart_) {
            const Selection boxed = !click ? pickInBox(workspace(), box())
                                    : hit_ ? hit_->asSelection()
                                           : Selection();
            document.select(pointer.modifiers.shift ? united(document.selection(), boxed) : boxed);
        }
        if (click && !pointer.modifiers.shift && !handle_) {
            stack_.noteClick(pressed_.pixel);
        } else {
            stack_.clear();
        }
        finish();
        move(pointer);
    }

    void leave() override {
        if (busy()) return;
        pointer_.reset();
        hit_.reset();
        handle_.reset();
        startsBox_ = false;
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
                              (drag_ ? handle_->stem == handle.stem || !handle.stem
                                     : handle_->marker.position == handle.marker.position);
            showHandle(std::move(handle), held, overlay);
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
        if (startsBox_ && !onBackdrop())
            return fmt::format(
                "Click to select {}, which can then be dragged · Drag a box to select what is in it",
                oneLine(hit_->object->name));
        if (hit_ && hit_->point && hit_->object->as<Rope>() != nullptr &&
            hit_->object->as<Rope>()->path.points[*hit_->point].tie)
            return "Drag to slide this knot along its rope · Pull it well away to untie it · Click to select "
                   "it";
        if (hit_ && hit_->point) return "Drag to move this point · Click to select it · Shift adds";
        if (bends())
            return "Drag to bend this edge · Double-click to insert a point · Click to select the whole "
                   "shape";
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
            return fmt::format("Drag to move {} · {} · Alt-drag copies · Shift adds · Right-click for a menu",
                               oneLine(hit_->object->name),
                               !canInsert() ? "Click again for what is beneath"
                               : canCurve(hit_->object->shape)
                                   ? "Double-click to insert a point · The Pen bends it"
                                   : "Double-click to insert a point");
        }
        const bool orbits = workspace().camera.view() == View::Perspective;
        const bool nothingSelected = workspace().selection().empty();
        return fmt::format(
            "{} · {} · Wheel zooms",
            nothingSelected ? "Click or drag a box to select" : "Arrows nudge · Delete removes",
            orbits ? "Right-drag or Alt+scroll orbits · Middle-drag or Shift+scroll pans"
                   : "Right-drag or Shift+scroll pans");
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

    PointerShape pointerShape() const override {
        if (handle_) return handle_->pointerShape;
        if (boxIsOpen()) return PointerShape::Crosshair;
        if (!hit_ || onBackdrop()) return PointerShape::Arrow;
        if (startsBox_) return PointerShape::Hand;
        if (pointer_->modifiers.alt) return PointerShape::Copy;
        return hit_->point ? PointerShape::Crosshair : PointerShape::Move;
    }

    ObjectId hovered() const override { return hit_ ? hit_->object->id : 0; }

private:
    void hover(Vec2 pixel) {
        hit_ = pick(workspace(), pixel);
        // A point wins over a handle that is further from the pointer, and over any handle's line.
        const std::optional<Vec2> point =
            hit_ && hit_->point ? workspace().camera.project(hit_->position) : std::nullopt;
        handle_ = handleNear(workspace().camera, handles(), pixel,
                             point ? glm::distance(*point, pixel) + 1 : grabRadius + 2);
        if (!handle_ && !point) handle_ = handleAlong(pixel);
        if (handle_) hit_.reset();
        // What was reached by clicking through can be dragged from there.
        const PickResult* reached = stack_.selectedAt(pixel);
        if (hit_ && reached != nullptr && reached->object != hit_->object) hit_ = *reached;
        const bool ownCorner = hit_ && hit_->point && boxOf(hit_->object->shape) != nullptr &&
                               !hit_->isIn(workspace().selection()) && !isAmongObjects();
        if (ownCorner) handle_ = cornerHandle(workspace(), *hit_->object, *hit_->point);
        const bool inZone = hit_ && !hit_->point && !hit_->edge && workspace().evaluate(hit_->object).area();
        startsBox_ = onBackdrop() || (inZone && !workspace().selection().has(hit_->object->id) &&
                                      isLargeZone(workspace(), hit_->object));
    }

    bool isAmongObjects() const {
        return workspace().selection().objects.size() > 1 &&
               workspace().selection().hasWhole(hit_->object->id);
    }

    bool canInsert() const { return hit_->edge && boxOf(hit_->object->shape) == nullptr; }

    /// Whether a drag would bend the edge under the pointer: it is of a curved shape whose points are being
    /// edited.
    bool bends() const {
        const Selection& selection = workspace().selection();
        return !transforming_ && hit_ && hit_->edge && !hit_->point && isCurved(hit_->object->shape) &&
               selection.single() == hit_->object->id && !selection.hasWhole(hit_->object->id);
    }

    /// Leaves the selection where it is, and goes on with copies of it.
    void dragCopies() {
        Document& document = workspace().document;
        const std::string label =
            "Duplicate " + describeSelection(document.scene(), asWholeObjects(document.selection()));
        Scene scene = document.scene();
        Selection copies =
            appendCopies(scene, shiftedCopies(document.scene(), document.selection(), Vec3(0)));
        document.update(label, std::move(scene));
        document.select(std::move(copies));
        drag_.emplace(workspace(), pressed_, PickResult{hit_->object, hit_->position});
        drag_->setLabel(label);
    }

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
        insertPointAt(workspace().document, hit.object->id, *hit.edge, hit.position);
        hit.position = pointAt(workspace().selectedObject()->shape, *hit.point);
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
    /// Whether a drag from the pointer would open a box, though something is under it.
    bool startsBox_ = false;
    Pointer pressed_;
    bool bending_ = false;
    /// What to select if the press turns out to be a click.
    std::optional<Selection> onClick_;

    ClickStack stack_{workspace()};
};

}  // namespace

std::unique_ptr<Tool> makeSelectTool(Workspace& workspace) {
    return std::make_unique<SelectTool>(workspace, false);
}

std::unique_ptr<Tool> makeTransformTool(Workspace& workspace) {
    return std::make_unique<SelectTool>(workspace, true);
}

}  // namespace ropewalk
