#include "editor/tools/handles/handles.h"

#include <array>

#include "base/text.h"
#include "editor/edits/edits.h"
#include "editor/picking/placement.h"
#include "geometry/curves/catenary.h"
#include "geometry/curves/parabola.h"
#include "geometry/rounding.h"
#include "scene/flat_view.h"

namespace ropewalk {
namespace {

/// Past this many spans, only those beside a selected point have handles.
constexpr std::size_t mostSpanHandles = 24;

/// `set(height)` gives the scene for the marker at a height.
template <class Set>
Handle verticalHandle(Overlay::Marker marker, std::string hint, std::string label, Set set) {
    const auto drag = [set, foot = marker.position](const Camera& camera, const Pointer& pointer,
                                                    Overlay& /*feedback*/) -> std::optional<Scene> {
        const std::optional<double> height = camera.ray(pointer.pixel).heightBeside(foot);
        return height ? set(*height) : std::nullopt;
    };
    return {marker, {}, std::move(hint), std::move(label), drag, {}, false, PointerShape::ResizeVertical};
}

Handle apexHandle(const ScenePtr& scene, ObjectId id, const ArcCurve& arc) {
    const auto setApex = [=](double height) -> std::optional<Scene> {
        const std::optional<double> focal =
            arc.isParabola() ? arc.parabola.focalForApexAt(height)
                             : arc.focalFor({Aim::By::ApexHeight, height - arc.path.start.y});
        if (!focal) return {};
        const double rounded = focalRange.nearest(roundedToDigits(*focal, 4));
        return withChanged<Rope>(*scene, id, [&](Rope& rope) { rope.path.focal = rounded; });
    };
    return verticalHandle({arc.apex(), palette::selection, Overlay::Shape::Diamond, 7},
                          "Drag the apex up or down to set the focal parameter", "Move Apex", setApex);
}

Handle lowestHandle(const ScenePtr& scene, ObjectId id, const RopePath& path, std::size_t span) {
    const Vec3 start = path.position(span);
    const Vec3 end = path.spanEnd(span);
    const Catenary chain = path.catenaryOf(span);
    // A span that only rises is lowest at an end, where the handle would hide the control point.
    const Vec3 position = chain.sag() > 0.01 * chain.length() ? chain.lowest() : chain.at(chain.length() / 2);
    const bool lowest = position == chain.lowest();
    return verticalHandle(
        {position, palette::selection, Overlay::Shape::Diamond, 7},
        "Drag up or down to set this span's slack", "Change Slack",
        [=](double height) -> std::optional<Scene> {
            const double slack = lowest ? Catenary::slackForSag(start, end, std::min(start.y, end.y) - height)
                                        : Catenary::slackForMiddle(start, end, height);
            return withChanged<Rope>(
                *scene, id, [&](Rope& rope) { setSpanSlack(rope.path, span, roundedToDigits(slack, 4)); });
        });
}

void addSpanHandles(const Workspace& workspace, const Object& object, std::vector<Handle>& handles) {
    const RopePath& path = std::get<Rope>(object.shape).path;
    if (workspace.camera.view() == View::Top) return;
    const ScenePtr& scene = workspace.document.snapshot();
    const bool hangs = path.curve == Curve::Catenary || (path.curve == Curve::Simulated && !path.isPosed());
    for (std::size_t span :
         spansInFocus(path, workspace.selection().objects.at(object.id), mostSpanHandles)) {
        if (hangs && path.position(span) != path.spanEnd(span))
            handles.push_back(lowestHandle(scene, object.id, path, span));
        if (path.curve != Curve::Parabola) continue;
        const std::optional<ArcCurve> arc = path.arcOf(span);
        // With drag the curve is not continued to an apex beyond its ends.
        const double peak = arc ? arc->path.peakTime().value_or(-1) : -1;
        if (arc && (arc->isParabola() || (peak > 0 && peak < arc->duration)))
            handles.push_back(apexHandle(scene, object.id, *arc));
    }
}

/// The direction in which a rope is wide at a control point.
Vec3 acrossAt(const Rope& rope, std::size_t index, const std::optional<LineFrame>& frame,
              const Camera& camera) {
    // Downward on the screen, away from the height handle.
    const auto downward = [&](Vec3 across) { return glm::dot(across, camera.up()) > 0 ? -across : across; };
    if (frame) {
        const bool tall = rope.stroke.profile == Profile::Wall || rope.stroke.isRibbonIn(Plane::XY);
        // The side is chosen without the bank, so that the handles do not change places as that is dragged.
        const double bank = rope.path.points[index].bank * degree;
        return rotated(downward(rotated(tall ? frame->up() : frame->right, frame->forward, -bank)),
                       frame->forward, bank);
    }
    if (rope.stroke.profile == Profile::Wall) return -unitY;
    const RopePath& path = rope.path;
    const Vec3 along =
        unitOr(path.position(index) - path.position(index == 0 ? 0 : index - 1), Vec3(0)) +
        unitOr(path.position(std::min(index + 1, path.points.size() - 1)) - path.position(index), Vec3(0));
    const Vec3 facing =
        rope.stroke.profile == Profile::Tube ? camera.forward() : normalOf(rope.stroke.flatPlane());
    return downward(unitOr(glm::cross(along, facing), camera.right()));
}

void addWidthHandle(const Workspace& workspace, const Object& object, std::size_t index, Vec3 across,
                    std::vector<Handle>& handles) {
    const Rope& rope = std::get<Rope>(object.shape);
    const Vec3 centre = rope.path.position(index);

    if (std::abs(glm::dot(across, workspace.camera.forward())) > 0.97) return;
    // The handle is 20 pixels outside the edge, so that it does not cover the point on a thin rope.
    const double gap = 20 * workspace.camera.metresPerPixel(centre);
    const double halfWidth = rope.stroke.width / 2;
    const auto drag = [=, scene = workspace.document.snapshot(), id = object.id](
                          const Camera& camera, const Pointer& pointer, Overlay& /*feedback*/) {
        const Ray ray = camera.ray(pointer.pixel);
        const Vec3 seen = across - ray.direction * glm::dot(across, ray.direction);
        const double reach = glm::dot(ray.origin - centre, seen) / std::max(1e-6, glm::dot(seen, seen));
        return withChanged<Rope>(*scene, id, [&](Rope& changed) {
            setWidthFactor(changed.path, index, roundedTo((reach - gap) / halfWidth, 0.01));
        });
    };
    const Vec3 position = centre + across * (gap + halfWidth * rope.path.widthFactor(index));
    const Overlay::Marker marker{position, palette::selection, Overlay::Shape::Square, 4.5F};
    handles.push_back({marker,
                       centre,
                       "Drag to set the width at this point",
                       "Taper",
                       drag,
                       {},
                       false,
                       resizeShape(workspace.camera, across)});
}

void addPointHandles(Workspace& workspace, const ObjectPtr& object, std::size_t index,
                     std::vector<Handle>& handles) {
    const Rope& rope = *object->as<Rope>();
    const std::optional<LineFrame> frame =
        rope.hasSides() ? frameAtPoint(*workspace.evaluate(object).sweep(), rope.path.position(index))
                        : std::nullopt;
    const Vec3 across = acrossAt(rope, index, frame, workspace.camera);
    if (rope.stroke.profile != Profile::None) addWidthHandle(workspace, *object, index, across, handles);
    if (frame) addBankHandle(workspace, *object, index, *frame, across, handles);
}

}  // namespace

PointerShape resizeShape(const Camera& camera, Vec3 direction) {
    constexpr std::array shapes{PointerShape::ResizeHorizontal, PointerShape::ResizeRising,
                                PointerShape::ResizeVertical, PointerShape::ResizeFalling};
    const double angle = std::atan2(glm::dot(direction, camera.up()), glm::dot(direction, camera.right()));
    return shapes[static_cast<std::size_t>(std::lround(angle / (45 * degree)) + 4) % shapes.size()];
}

Handle cornerHandle(Workspace& workspace, const Object& object, std::size_t corner) {
    const Polygon polygon = *object.as<Polygon>();
    const OrientedBox box = *polygon.box();
    const Vec2 held = sideOfCorner(corner) * box.size / 2.0;
    const auto drag = [=, &workspace, id = object.id, scene = workspace.document.snapshot()](
                          const Camera& /*camera*/, const Pointer& pointer,
                          Overlay& feedback) -> std::optional<Scene> {
        const auto placed = placeOnPlane(workspace, pointer, {polygon.plane, polygon.offset, {}, true});
        if (!placed) return {};
        const Vec2 fixed = pointer.modifiers.alt ? Vec2(0) : -held;
        Vec2 reach = box.toLocal(toPlane(polygon.plane, placed->position)) - fixed;
        if (const Vec2 shares = glm::abs(reach) / box.size; pointer.modifiers.shift)
            reach = glm::sign(reach) * box.size * std::max(shares.x, shares.y);
        OrientedBox resized = boxBetween(box, fixed + reach, pointer.modifiers.alt ? -reach : fixed);
        if (pointer.modifiers.shift && box.size.x == box.size.y) resized.size.y = resized.size.x;
        if (resized.size.x * resized.size.y == 0) return {};
        markPlacement(workspace, *placed, feedback);
        labelSize(workspace, placed->position, resized.size, feedback);
        return withChanged<Polygon>(*scene, id, [&](Polygon& changed) { changed.setBox(resized); });
    };
    const Vec2 outward = box.fromLocal(sideOfCorner(corner)) - box.centre;
    return {.marker = {pointAt(object.shape, corner), palette::selection, Overlay::Shape::Square},
            .hint = "Drag to resize · Shift keeps the proportions · Alt resizes about the middle",
            .label = "Resize " + oneLine(object.name),
            .drag = drag,
            .pointerShape = resizeShape(workspace.camera, fromPlane(polygon.plane, outward, 0))};
}

void addSideHandles(Workspace& workspace, const Object& object, std::vector<Handle>& handles) {
    constexpr double leastPixels = 18;
    const Polygon polygon = *object.as<Polygon>();
    const OrientedBox box = *polygon.box();
    for (const Vec2 side : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)}) {
        const Vec3 middle = fromPlane(polygon.plane, box.fromLocal(side * box.size / 2.0), polygon.offset);
        // On a short side it would crowd the corners.
        if (glm::dot(1.0 - glm::abs(side), box.size) < leastPixels * workspace.camera.metresPerPixel(middle))
            continue;
        const auto drag = [=, &workspace, id = object.id, scene = workspace.document.snapshot()](
                              const Camera& /*camera*/, const Pointer& pointer,
                              Overlay& feedback) -> std::optional<Scene> {
            const auto placed = placeOnPlane(workspace, pointer, {polygon.plane, polygon.offset, {}, true});
            if (!placed) return {};
            const Vec2 corner = (side + 1.0 - glm::abs(side)) * box.size / 2.0;
            const Vec2 moved = glm::mix(corner, box.toLocal(toPlane(polygon.plane, placed->position)),
                                        glm::notEqual(side, Vec2(0)));
            const OrientedBox resized = boxBetween(box, moved, -corner);
            if (resized.size.x * resized.size.y == 0) return {};
            labelSize(workspace, placed->position, resized.size, feedback);
            return withChanged<Polygon>(*scene, id, [&](Polygon& changed) { changed.setBox(resized); });
        };
        handles.push_back(
            {.marker = {middle, palette::handle, Overlay::Shape::Circle, 3},
             .hint = "Drag to move this side",
             .label = "Resize " + oneLine(object.name),
             .drag = drag,
             .hidesOthers = true,
             .pointerShape = resizeShape(workspace.camera,
                                         fromPlane(polygon.plane, box.fromLocal(side) - box.centre, 0))});
    }
}

std::vector<Handle> handlesOf(Workspace& workspace) {
    std::vector<Handle> handles;
    const ObjectPtr single = workspace.selectedObject();
    if (single && workspace.isLive(*single)) return handles;
    if (single && workspace.scene().isEditable(*single) && single->as<Rope>() != nullptr) {
        addSpanHandles(workspace, *single, handles);
        addLaunchHandle(workspace, handles);
        if (const auto point = workspace.selection().singlePoint())
            addPointHandles(workspace, single, *point, handles);
    }
    // In the 3D view they would lie among the gizmo's handles.
    if (single && workspace.scene().isEditable(*single) && boxOf(single->shape) != nullptr &&
        workspace.camera.view() == viewOf(single->as<Polygon>()->plane))
        addSideHandles(workspace, *single, handles);
    addCurveHandles(workspace, handles);
    addGizmo(workspace, handles);
    return handles;
}

std::optional<Handle> handleNear(const Camera& camera, std::vector<Handle> handles, Vec2 pixel,
                                 double reach) {
    std::optional<Handle> nearest;
    for (Handle& handle : handles) {
        const std::optional<Vec2> at = camera.project(handle.marker.position);
        if (!at || glm::distance(*at, pixel) > reach) continue;
        reach = glm::distance(*at, pixel);
        nearest = std::move(handle);
    }
    return nearest;
}

void showHandle(Handle handle, bool held, Overlay& overlay) {
    if (held) handle.marker.radius += 1.5F;
    for (std::size_t i = 1; i < handle.outline.size(); ++i) {
        overlay.lines.push_back(
            {handle.outline[i - 1], handle.outline[i], handle.marker.color, held ? 3.0F : 1.75F});
        for (const double share : {0.0, 0.25, 0.5, 0.75})
            overlay.keptClear.push_back(glm::mix(handle.outline[i - 1], handle.outline[i], share));
    }
    if (handle.stem)
        overlay.lines.push_back(
            {*handle.stem, handle.marker.position, handle.marker.color.faded(0.7), 1.25F});
    overlay.markers.push_back(handle.marker);
}

}  // namespace ropewalk
