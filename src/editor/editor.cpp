#include "editor/editor.h"

#include <array>
#include <utility>

#include <algorithm>
#include <cmath>
#include "editor/annotations.h"
#include "editor/edits.h"
#include "editor/picking.h"
#include "editor/rope_edits.h"

namespace ropewalk {
namespace {

/// In the order of `ToolId`.
constexpr std::array toolMakers{makeSelectTool, makePolygonTool, makeRopeTool, makeArcTool, makeProbeTool};

bool liesInFrontPlane(const Scene& scene) {
    bool upright = false;
    for (const ObjectPtr& object : scene.objects) {
        const Bounds box = pointBounds(object->shape);
        const std::optional<Plane> plane = ownPlane(object->shape);
        if (plane == Plane::XZ || (!plane && (box.min.z != 0 || box.max.z != 0))) return false;
        upright = upright || plane || box.size().y > 0 || box.max.y != 0;
    }
    return upright;
}

/// The world axis that is nearest to a direction, among those of a plane.
Vec3 nearestAxis(Vec3 direction, Plane plane) {
    const Vec2 flat = toPlane(plane, direction);
    const bool alongX = std::abs(flat.x) >= std::abs(flat.y);
    return fromPlane(plane, alongX ? Vec2(std::copysign(1, flat.x), 0) : Vec2(0, std::copysign(1, flat.y)),
                     0);
}

}  // namespace

Editor::Editor() : tool_(makeSelectTool(workspace_)) {}

void Editor::open(Document document) {
    tool_->cancel();
    workspace_.document = std::move(document);
    workspace_.derived = Derived();
    setTool(ToolId::Select);
    const Vec2 size = camera().size();
    camera() = Camera();
    camera().setSize(size);
    if (liesInFrontPlane(workspace_.scene())) camera().setView(View::Front);
    frameSelection();
}

void Editor::setTool(ToolId id) {
    settle();
    toolId_ = id;
    tool_ = toolMakers[static_cast<std::size_t>(id)](workspace_);
    if (pointer_) tool_->move(*pointer_);
}

void Editor::settle() {
    leftHeld_ = false;
    tool_->finish();
    document().commit();
    rememberRopeSettings();
}

void Editor::move(const Pointer& pointer) {
    pointer_ = pointer;
    if (navigation_) {
        navigation_->moved =
            navigation_->moved || glm::distance(pointer.pixel, navigation_->pressed) >= dragThreshold;
        if (!navigation_->moved) return;
        const Vec2 step = pointer.pixel - std::exchange(navigation_->last, pointer.pixel);
        const bool orbits = navigation_->button == Button::Right && !pointer.modifiers.shift &&
                            camera().view() == View::Perspective;
        orbits ? camera().orbit(step) : camera().pan(step);
    }
    tool_->move(pointer);
    hoveredScene_ = document().snapshot();
}

void Editor::press(Button button, const Pointer& pointer) {
    pointer_ = pointer;
    if (button != Button::Left) {
        if (!navigation_) navigation_ = {button, pointer.pixel, pointer.pixel};
    } else if (!holdsPointer()) {
        document().commit();
        rememberRopeSettings();
        leftHeld_ = true;
        tool_->press(pointer);
    }
}

bool Editor::release(Button button, const Pointer& pointer) {
    if (button == Button::Left && std::exchange(leftHeld_, false)) tool_->release(pointer);
    if (!navigation_ || navigation_->button != button) return false;
    const bool menu = button == Button::Right && !navigation_->moved && !leftHeld_;
    navigation_.reset();
    if (menu && !tool_->busy()) {
        const std::optional<Hit> hit = pick(workspace_, pointer.pixel);
        if (hit && hit->point && !document().selection().has(hit->object->id, *hit->point)) {
            document().select(Selection::of(hit->object->id, {*hit->point}));
        } else if (hit && !hit->point && !document().selection().hasWhole(hit->object->id)) {
            document().select(Selection::of(hit->object->id));
        }
    }
    return menu;
}

void Editor::leave() {
    pointer_.reset();
    tool_->leave();
}

void Editor::wheel(double notches, const Pointer& pointer) {
    camera().zoom(pointer.pixel, std::pow(1.2, notches));
    move(pointer);
}

bool Editor::key(const Keystroke& stroke) {
    if (stroke.modifiers.control || stroke.modifiers.alt) return false;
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

/// Backs out of one thing at a time: the gesture, the tool, the selection.
void Editor::escape() {
    if (tool_->busy()) {
        tool_->cancel();
        leftHeld_ = false;
    } else if (toolId_ != ToolId::Select) {
        setTool(ToolId::Select);
    } else {
        rememberRopeSettings();
        document().select({});
    }
}

/// The step is the power of ten that spans from one to ten pixels.
void Editor::nudge(Vec2 screenDirection, bool far) {
    if (tool_->busy() || document().selection().empty()) return;
    const double step =
        std::pow(10, std::ceil(std::log10(camera().metresPerPixel(camera().target())))) * (far ? 10 : 1);
    const Plane plane = camera().workPlane();
    const Vec3 right = nearestAxis(camera().right(), plane);
    const Vec3 direction = right * screenDirection.x + glm::cross(normalOf(plane), right) * screenDirection.y;
    document().apply("Nudge " + describeSelection(workspace_.scene(), workspace_.selection()),
                     withShifted(workspace_.scene(), workspace_.selection(), direction * step));
}

void Editor::undo() {
    if (tool_->key({Key::Backspace})) return;
    tool_->busy() ? escape() : document().undo();
}

void Editor::redo() {
    if (!tool_->busy()) document().redo();
}

void Editor::frameSelection() {
    std::vector<ObjectPtr> objects = selectedObjects(workspace_.scene(), workspace_.selection());
    if (objects.empty())
        std::ranges::copy_if(workspace_.scene().objects, std::back_inserter(objects), &Object::visible);
    camera().frame(workspace_.derived.shapes.silhouette(objects));
    if (pointer_) move(*pointer_);
}

/// The next rope takes the settings of the last one that was drawn or worked on.
void Editor::rememberRopeSettings() {
    const ObjectPtr object = workspace_.scene().find(workspace_.selection().single());
    if (const Rope* rope = object ? object->as<Rope>() : nullptr) {
        (rope->course.curve == Curve::Parabola ? workspace_.lastArc : workspace_.lastRope) =
            settingsOf(*rope);
    }
}

Presentation Editor::present() {
    if (pointer_ && hoveredScene_ != document().snapshot() && !holdsPointer()) move(*pointer_);
    if (!tool_->busy()) rememberRopeSettings();

    Presentation shown{document().snapshot()};
    for (const auto& [id, points] : workspace_.selection().objects) shown.selected.insert(id);
    if (std::optional<Shape> draft = tool_->draft()) {
        Scene scene = *shown.scene;
        scene.add({std::move(*draft), 0, "the new shape"});
        shown.scene = std::make_shared<const Scene>(std::move(scene));
    }
    if (located_ != shown.scene) {
        occupancy_ = locateProbes(*shown.scene, workspace_.derived.shapes);
        located_ = shown.scene;
        workspace_.derived.prune();
    }
    shown.occupied = occupancy_.occupied;
    shown.hovered = tool_->hovered();
    labelProbes(*shown.scene, occupancy_, shown.overlay);
    markPinches(*shown.scene, workspace_.derived.shapes, shown.overlay);
    if (workspace_.showPieces) showPieces(workspace_, shown.overlay);
    annotateSelection(workspace_, shown.overlay);
    tool_->decorate(shown.overlay);
    return shown;
}

}  // namespace ropewalk
