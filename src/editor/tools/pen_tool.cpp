#include "editor/edits/curve_edits.h"
#include "editor/edits/edits.h"
#include "editor/tools/handles/drag.h"
#include "editor/tools/rope_tool.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// Draws Bézier ropes and curved polygons: a click makes a corner, and a drag a smooth point. Between
/// drawings it also shapes the selected object's curves.
class PenTool final : public RopeTool {
public:
    explicit PenTool(Workspace& workspace) : RopeTool(workspace, /*arc=*/false) {}

    void move(const Pointer& pointer) override {
        if (drag_) return drag_->move(pointer);
        RopeTool::move(pointer);
        hover(pointer.pixel);
    }

    void press(const Pointer& pointer) override {
        move(pointer);
        if (!isOverSelected()) return RopeTool::press(pointer);
        // The second click of a double click that ended a drawing is on what was just drawn.
        if (pointer.clicks > 1) return;
        drag_.emplace(workspace(), pointer,
                      handle_ ? *handle_ : (hit_->point ? pullHandle : bendHandle)(workspace(), *hit_));
    }

    void release(const Pointer& pointer) override {
        if (!drag_) return RopeTool::release(pointer);
        drag_->move(pointer);
        const bool clicked = !drag_->moved();
        finish();
        if (clicked && hit_) click(*hit_);
        move(pointer);
    }

    void leave() override {
        if (drag_) return;
        RopeTool::leave();
        hit_.reset();
        handle_.reset();
    }

    bool busy() const override { return drag_ || RopeTool::busy(); }

    void finish() override {
        if (!drag_) return RopeTool::finish();
        workspace().document.commit();
        drag_.reset();
    }

    void cancel() override {
        if (drag_) workspace().document.cancel();
        drag_.reset();
        RopeTool::cancel();
    }

    void decorate(Overlay& overlay) const override {
        for (const Handle& handle : handles())
            showHandle(handle, !drag_ && handle_ && handle_->marker.position == handle.marker.position,
                       overlay);
        if (!isOverSelected()) RopeTool::decorate(overlay);
        if (hit_ && !drag_)
            overlay.markers.push_back({hit_->position, palette::selection, Overlay::Shape::Halo, 8});
    }

    std::string hint() const override {
        if (handle_) return handle_->hint;
        if (hit_ && hit_->point)
            return "Drag to pull out new handles · Click to switch between a corner and a smooth point";
        if (hit_) return "Drag to bend this edge · Click to insert a point";
        if (closing())
            return makesPolygon(points()[0].position) ? "Click to close it, as a polygon"
                                                      : "Click to close it, as a loop of rope";
        if (!points().empty())
            return progressHint("corner, or drag for a smooth point · The first point closes it");
        if (cursor() && continuedFrom(*cursor())) return RopeTool::hint();
        return "Click for a corner, or drag for a smooth point · Drag an edge of the selected shape to bend "
               "it";
    }

    PointerShape pointerShape() const override {
        return isOverSelected() ? PointerShape::Move : PointerShape::Crosshair;
    }

private:
    bool pullsHandles() const override { return true; }

    Rope style() const override {
        Rope rope = workspace().drawing.lastRope;
        if (rope.path.curve == Curve::Simulated) rope.path.segments = 0;
        rope.path.curve = Curve::Bezier;
        return rope;
    }

    bool makesPolygon(Vec3 start) const {
        return !workspace().drawing.penMakesLoops && !continuedFrom(start);
    }

    Scene sketch(const Drawn& drawn) const override {
        if (drawn.path.closed && makesPolygon(drawn.start()))
            return withAdded(workspace().document, drawn.polygon());
        return RopeTool::sketch(drawn);
    }

    void keep(const Drawn& drawn) override {
        if (!drawn.path.closed || !makesPolygon(drawn.start())) return RopeTool::keep(drawn);
        addObject(workspace().document, drawn.polygon());
    }

    std::vector<Handle> handles() const {
        std::vector<Handle> all;
        if (points().empty()) addCurveHandles(workspace(), all);
        return all;
    }

    bool isOverSelected() const { return handle_ || hit_; }

    void hover(Vec2 pixel) {
        hit_.reset();
        handle_ = handleNear(workspace().camera, handles(), pixel, grabRadius);
        const ObjectPtr object = workspace().selectedObject();
        if (handle_ || !points().empty() || !object || !workspace().scene().isEditable(*object) ||
            !canCurve(object->shape))
            return;
        const PickFilter own = [&](const Object& other) { return other.id == object->id; };
        hit_ = pickPoint(workspace(), pixel, own);
        if (!hit_) hit_ = pickSegment(workspace(), pixel, own);
        if (hit_ && hit_->point && continuedFrom(hit_->position)) hit_.reset();
    }

    void click(const PickResult& hit) {
        Document& document = workspace().document;
        if (hit.point) {
            document.select(hit.asSelection());
            return setSelectionSmooth(document, handlesAt(hit.object->shape, *hit.point).empty());
        }
        const double precision = workspace().camera.metresPerPixel(hit.position) / 10;
        insertPointAt(document, hit.object->id, *hit.edge, roundedTo(hit.position, precision));
    }

    /// What is under the pointer of the selected object: a Bézier handle, or else a point or an edge.
    std::optional<Handle> handle_;
    std::optional<PickResult> hit_;
    std::optional<Drag> drag_;
};

}  // namespace

std::unique_ptr<Tool> makePenTool(Workspace& workspace) {
    return std::make_unique<PenTool>(workspace);
}

}  // namespace ropewalk
