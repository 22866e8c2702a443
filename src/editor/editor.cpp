#include "editor/editor.h"

#include <cassert>
#include <cmath>

#include <fmt/format.h>

#include "editor/edits/edits.h"
#include "editor/overlays/annotations.h"
#include "editor/picking/picking.h"
#include "evaluate/draped_ties.h"
#include "scene/flat_view.h"

namespace ropewalk {
namespace {

/// How long a command waits for an operation's result before it leaves that to the background.
constexpr std::chrono::milliseconds previewWait(100);

std::unique_ptr<Tool> makeTool(ToolId id, Workspace& workspace) {
    switch (id) {
        case ToolId::Polygon: return makePolygonTool(workspace);
        case ToolId::Rope: return makeRopeTool(workspace);
        case ToolId::Arc: return makeArcTool(workspace);
        case ToolId::Probe: return makeProbeTool(workspace);
        case ToolId::Transform: return makeTransformTool(workspace);
        case ToolId::Rectangle: return makeRectangleTool(workspace);
        case ToolId::Ellipse: return makeEllipseTool(workspace);
        case ToolId::Hole: return makeHoleTool(workspace);
        case ToolId::Stamp: return makeStampTool(workspace);
        case ToolId::Pen: return makePenTool(workspace);
        case ToolId::Select:
        case ToolId::Link: break;
    }
    assert(id != ToolId::Link && "it needs a key");
    return makeSelectTool(workspace);
}

/// The world axis that is nearest to a direction, among those of a plane.
Vec3 nearestAxis(Vec3 direction, Plane plane) {
    const Vec2 flat = toPlane(plane, direction);
    const Vec2 sign(std::copysign(1, flat.x), std::copysign(1, flat.y));
    return fromPlane(plane, std::abs(flat.x) >= std::abs(flat.y) ? Vec2(sign.x, 0) : Vec2(0, sign.y), 0);
}

}  // namespace

Editor::Editor() : tool_(makeSelectTool(workspace_)) {
    followDrapedRopes(document().ties, workspace_.evaluator);
}

void Editor::open(Document document, Evaluator evaluator) {
    tool_->cancel();
    shapePreview_.reset();
    markedPosition_.reset();
    workspace_.document = std::move(document);
    ++openCount_;
    workspace_.evaluator = std::move(evaluator);
    followDrapedRopes(workspace_.document.ties, workspace_.evaluator);
    probeResults_ = {};
    workspace_.playback.reset();
    // The last rope and arc were tuned for the scene before.
    workspace_.drawing.lastRope = {};
    workspace_.drawing.lastRopeColor.reset();
    workspace_.drawing.lastArc = DrawingDefaults().lastArc;
    const double exportedLoop = scene().settings.lastExport.loopSeconds;
    workspace_.loopSeconds = exportedLoop > 0 ? exportedLoop : defaultLoopSeconds;
    setTool(ToolId::Select);
    const Vec2 size = camera().size();
    camera() = Camera();
    camera().setSize(size);
    if (liesInFrontPlane(scene())) camera().setView(View::Front);
    workspace_.showPixels =
        camera().view() == View::Front &&
        std::ranges::any_of(scene().objects, [](const ObjectPtr& object) { return isBackdrop(*object); });
    frameSelection();
}

void Editor::setTool(ToolId id) {
    finishPending();
    toolId_ = id;
    tool_ = makeTool(id, workspace_);
    // After drawing hazards, a probe that is placed to test them should not be one too.
    const std::string_view drawnBefore = document().currentClass.drawnType;
    if (!drawnBefore.empty() && !tool_->drawnType().empty() && tool_->drawnType() != drawnBefore)
        document().currentClass = {};
    if (pointer_) tool_->move(*pointer_);
}

void Editor::pickLinkTarget(std::string key) {
    finishPending();
    toolId_ = ToolId::Link;
    tool_ = makeLinkTool(workspace_, std::move(key));
}

bool Editor::offerToTool(ObjectId object) {
    const bool used = tool_->choose(object);
    leaveToolIfDone();
    return used;
}

void Editor::leaveToolIfDone() {
    if (!tool_->done()) return;
    toolId_ = ToolId::Select;
    tool_ = makeSelectTool(workspace_);
    if (pointer_) tool_->move(*pointer_);
}

PointerShape Editor::pointerShape() const {
    if (navigator_.isDragging() || workspace_.playback.holding()) return PointerShape::Move;
    return shapePreview_ ? PointerShape::Arrow : tool_->pointerShape();
}

void Editor::finishPending() {
    leftHeld_ = false;
    workspace_.playback.letGo();
    if (shapePreview_ && !shapePreview_->finishWithin(previewWait)) {
        previewConfirmed_ = true;
        throw ShapePreviewPending(shapePreview_->kind());
    }
    if (shapePreview_ && (previewConfirmed_ || shapePreview_->preview())) applyShapePreview();
    cancelShapePreview();
    tool_->finish();
    leaveToolIfDone();
    document().commit();
    rememberRopeSettings();
}

void Editor::beginShapePreview(ShapeOperation kind) {
    shapePreview_.reset();
    setTool(ToolId::Select);
    shapePreview_.emplace(workspace_, kind);
    previewConfirmed_ = false;
    updateShapePreview(previewWait);
}

void Editor::confirmShapePreview() {
    previewConfirmed_ = true;
    updateShapePreview(previewWait);
}

void Editor::updateShapePreview(std::chrono::milliseconds wait) {
    if (!shapePreview_ || !shapePreview_->finishWithin(wait)) return;
    const bool hopeless = !shapePreview_->everHadResult() && !shapePreview_->canImprove();
    if (previewConfirmed_ || hopeless) applyShapePreview();
}

void Editor::applyShapePreview() {
    ShapePreview ended = std::move(*shapePreview_);
    shapePreview_.reset();
    ended.apply();
}

std::string Editor::hint() const {
    if (workspace_.playback.holding()) return "Release to let go";
    if (workspace_.playback.live() && toolId_ == ToolId::Select && !busy() && tool_->hovered() == 0) {
        if (const SwayLoop* loop = workspace_.playback.loop())
            return fmt::format(
                "This is the loop of {:g} s that an animated export will have · Space to {} · Home to stop",
                loop->seconds(), workspace_.playback.playing() ? "pause" : "play on");
        return fmt::format("Space to {} · {}", workspace_.playback.playing() ? "pause" : "play on",
                           workspace_.playback.movesRopes()
                               ? "Drag a pin, or a simulated rope anywhere · Keep Pose stores what you see"
                               : "Home to stop");
    }
    const bool drawsAreas = toolId_ == ToolId::Polygon || toolId_ == ToolId::Rectangle ||
                            toolId_ == ToolId::Ellipse || toolId_ == ToolId::Hole;
    if (drawsAreas && workspace_.camera.view() == View::Side)
        return "Polygons are edge-on in the side view · Draw them in the 3D, top or front view";
    if (isComputingPreview()) return "Working · You can go on tuning · Enter to apply · Esc to cancel";
    if (shapePreview_ && shapePreview_->kind() == ShapeOperation::Trace)
        return "Click the picture to trace a region or a colour · Enter to apply · Esc to cancel";
    return shapePreview_ ? "Tune the result on the right · Enter to apply · Esc to cancel" : tool_->hint();
}

void Editor::goTo(ObjectId id, std::optional<Vec3> position) {
    finishPending();
    if (!scene().find(id)) return;
    document().select(Selection::of(id));
    markedPosition_ = position;
    if (!position) return frameSelection();
    camera().show(*position, camera().metresPerPixel(camera().target()) * camera().size().y);
}

void Editor::move(const Pointer& pointer) {
    pointer_ = pointer;
    if (navigator_.isHeld() && !navigator_.drag(pointer)) return;
    if (workspace_.playback.holding()) {
        workspace_.playback.drag(camera(), pointer.pixel);
    } else {
        tool_->move(pointer);
    }
    hoveredScene_ = document().snapshot();
}

void Editor::press(Button button, const Pointer& pointer) {
    pointer_ = pointer;
    if (button != Button::Left) {
        navigator_.press(button, pointer.pixel);
    } else if (shapePreview_) {
        shapePreview_->pickAlong(camera().ray(pointer.pixel));
    } else if (!holdsPointer()) {
        markedPosition_.reset();
        document().commit();
        rememberRopeSettings();
        leftHeld_ = true;
        const ObjectId grabbed =
            toolId_ == ToolId::Select ? workspace_.playback.grab(scene(), camera(), pointer.pixel) : 0;
        if (grabbed == 0) return tool_->press(pointer);
        tool_->leave();
        document().select(Selection::of(grabbed));
    }
}

bool Editor::release(Button button, const Pointer& pointer) {
    if (button == Button::Left && std::exchange(leftHeld_, false)) releaseTool(pointer);
    const bool menu = navigator_.release(button) && button == Button::Right && !leftHeld_ && !shapePreview_;
    if (menu && !tool_->busy()) {
        const std::optional<PickResult> hit = pick(workspace_, pointer.pixel);
        if (hit && !hit->isIn(selection())) document().select(hit->asSelection());
    }
    return menu;
}

/// If the document rejects the end of a drag, the last accepted state is kept.
void Editor::releaseTool(const Pointer& pointer) {
    if (workspace_.playback.holding()) return workspace_.playback.letGo();
    try {
        tool_->release(pointer);
    } catch (const Error&) {
        document().commit();
        tool_->cancel();
        leaveToolIfDone();
        throw;
    }
    leaveToolIfDone();
}

void Editor::leave() {
    pointer_.reset();
    tool_->leave();
}

void Editor::scroll(Vec2 notches, const Pointer& pointer) {
    navigator_.scroll(notches, pointer);
    move(pointer);
}

void Editor::zoom(double notches) {
    navigator_.zoom(notches, pointer_ ? pointer_->pixel : camera().size() / 2.0);
    if (pointer_) move(*pointer_);
}

bool Editor::key(const Keystroke& stroke) {
    if (stroke.modifiers.control || stroke.modifiers.alt) return false;
    if (shapePreview_ && (stroke.key == Key::Enter || stroke.key == Key::Escape)) {
        if (stroke.key == Key::Enter) confirmShapePreview();
        if (stroke.key == Key::Escape) cancelShapePreview();
        return true;
    }
    if (tool_->key(stroke)) return true;
    switch (stroke.key) {
        case Key::Escape: escape(); return true;
        case Key::Left: nudge({-1, 0}, stroke.modifiers.shift); return true;
        case Key::Right: nudge({1, 0}, stroke.modifiers.shift); return true;
        case Key::Up: nudge({0, 1}, stroke.modifiers.shift); return true;
        case Key::Down: nudge({0, -1}, stroke.modifiers.shift); return true;
        default: return false;
    }
}

/// Backs out of one thing at a time: the gesture, the tool, the selection, the current group and class.
void Editor::escape() {
    markedPosition_.reset();
    if (busy()) {
        shapePreview_.reset();
        tool_->cancel();
        leftHeld_ = false;
        leaveToolIfDone();
    } else if (toolId_ != ToolId::Select) {
        setTool(ToolId::Select);
    } else if (selection().empty()) {
        document().setCurrentGroup(0);
        document().currentClass = {};
    } else {
        rememberRopeSettings();
        document().select({});
    }
}

/// The step is the grid's when snapping to it, or else one scene pixel when measuring in pixels, or else the
/// power of ten of metres that spans 1 to 10 screen pixels.
void Editor::nudge(Vec2 screenDirection, bool far) {
    if (busy() || selection().empty()) return;
    const Units units = workspace_.units();
    const double free = units.metres(units.precision(10 * camera().metresPerPixel(camera().target())));
    const bool onGrid = workspace_.snapping.enabled && workspace_.snapping.grid;
    const double step = (onGrid ? workspace_.snapStep() : free) * (far ? 10 : 1);
    const Plane plane = camera().workPlane();
    const Vec3 right = nearestAxis(camera().right(), plane);
    const Vec3 up = camera().view() == View::Side ? unitY : glm::cross(normalOf(plane), right);
    const Vec3 direction = right * screenDirection.x + up * screenDirection.y;
    document().apply("Nudge " + describeSelection(scene(), selection()),
                     withShifted(scene(), selection(), direction * step));
}

void Editor::undo() {
    if (tool_->key({Key::Backspace})) return;
    if (busy()) return escape();
    document().undo();
}

void Editor::redo() {
    if (!busy()) document().redo();
}

void Editor::frameSelection() {
    std::vector<ObjectPtr> objects = workspace_.selectedObjects();
    const auto isVisible = [&](const ObjectPtr& object) { return scene().isVisible(*object); };
    if (std::ranges::all_of(objects, &Object::as<Group>))
        std::ranges::copy_if(scene().objects, std::back_inserter(objects), isVisible);
    camera().frame(workspace_.evaluated().silhouette(objects));
    if (pointer_) move(*pointer_);
}

/// The next rope takes the settings of the last one that was drawn or worked on.
void Editor::rememberRopeSettings() {
    const ObjectPtr object = workspace_.selectedObject();
    const Rope* rope = object ? object->as<Rope>() : nullptr;
    if (rope == nullptr) return;
    if (rope->isArc()) {
        workspace_.drawing.lastArc = styleWithoutPoints(*rope);
        // A jump pad would get a grenade's drag and bounces, in rows that are out of sight.
        workspace_.drawing.lastArc.ball = {.radius = rope->ball.radius};
        workspace_.drawing.lastArc.path.drag = 0;
    } else {
        workspace_.drawing.lastRope = styleWithoutPoints(*rope);
        workspace_.drawing.lastRopeColor = object->color;
    }
}

ViewportContent Editor::present() {
    if (pointer_ && hoveredScene_ != document().snapshot() && !holdsPointer()) move(*pointer_);
    if (!tool_->busy()) rememberRopeSettings();

    ScenePtr scene =
        shapePreview_ && shapePreview_->preview() ? shapePreview_->preview() : document().snapshot();
    if (std::optional<Scene> preview = tool_->preview(); preview && !previewLimits_.limitError(*preview))
        scene = std::make_shared<const Scene>(std::move(*preview));
    ViewportContent shown =
        viewportContent(std::move(scene), shapePreview_ ? 0 : tool_->hovered(), workspace_, probeResults_);
    if (markedPosition_)
        shown.overlay.markers.push_back({*markedPosition_, palette::problem, Overlay::Shape::Halo, 16});
    if (shapePreview_) {
        shapePreview_->decorate(shown.overlay);
    } else {
        annotateSelection(workspace_, shown.overlay);
        tool_->decorate(shown.overlay);
    }
    return shown;
}

}  // namespace ropewalk
