#include <cmath>

#include <fmt/format.h>

#include "editor/edits/edits.h"
#include "editor/edits/moving/transform.h"
#include "editor/picking/placement.h"
#include "editor/tools/handles/handles.h"

namespace ropewalk {
namespace {

/// Handles are this many pixels outside the selection, so that its own vertices can still be picked.
constexpr double handleClearance = 11;

/// `side` is -1, 0 or 1 along each axis.
Handle scaleHandle(Workspace& workspace, const SelectionFrame& frame, Vec2 side) {
    const Vec2 centre = frame.rect.centre();
    const Vec2 held = centre + side * frame.rect.size() / 2.0;
    const Vec2 gap = side * handleClearance * workspace.camera.metresPerPixel(frame.toWorld(held));
    const auto drag = [=, &workspace, scene = workspace.document.snapshot()](
                          const Camera& camera, const Pointer& pointer,
                          Overlay& feedback) -> std::optional<Scene> {
        const std::optional<Vec3> under = camera.ray(pointer.pixel).hit(frame.plane, frame.offset);
        const std::optional<Vec2> pixel =
            under ? camera.project(*under - fromPlane(frame.plane, gap, 0)) : std::nullopt;
        const auto placed = pixel ? placeOnPlane(workspace, {*pixel, pointer.modifiers},
                                                 {frame.plane, frame.offset, {}, true})
                                  : std::nullopt;
        if (!placed) return {};
        const Vec2 pivot = pointer.modifiers.alt ? centre : 2.0 * centre - held;
        Vec2 factors(1);
        for (int axis = 0; axis < 2; ++axis) {
            if (side[axis] != 0)
                factors[axis] = (toPlane(frame.plane, placed->position) - pivot)[axis] / (held - pivot)[axis];
        }
        if (pointer.modifiers.shift || frame.scalesEvenly())
            factors = Vec2(side.y == 0 || (side.x != 0 && factors.x > factors.y) ? factors.x : factors.y);
        if (factors.x * factors.y == 0 || (frame.scalesEvenly() && factors.x < 0)) return {};
        markPlacement(workspace, *placed, feedback);
        labelSize(workspace, placed->position, glm::abs(frame.rect.size() * factors), feedback);
        return withTransformed(
            *scene, workspace.selection(),
            Transform::scaling(frame.plane, pivot, factors).aboutEach(workspace.pivotsEach),
            workspace.evaluator);
    };
    const Overlay::Marker marker{frame.toWorld(held + gap), palette::selection, Overlay::Shape::Square, 4.5F};
    return {marker,
            std::nullopt,
            "Drag to scale · Shift keeps the proportions · Alt scales about the middle",
            "Scale " + describeSelection(workspace.scene(), workspace.selection()),
            drag,
            {},
            false,
            resizeShape(workspace.camera, fromPlane(frame.plane, side, 0))};
}

Handle turnHandle(Workspace& workspace, const SelectionFrame& frame) {
    const Vec2 centre = frame.rect.centre();
    const Vec2 up = flipForScreen(frame.plane, {0, -1});
    const double pixel = workspace.camera.metresPerPixel(frame.toWorld(centre));
    const Vec2 foot = centre + up * (frame.rect.size().y / 2 + handleClearance * pixel);
    const auto drag = [=, &workspace, scene = workspace.document.snapshot()](
                          const Camera& camera, const Pointer& pointer,
                          Overlay& feedback) -> std::optional<Scene> {
        const std::optional<Vec3> under = camera.ray(pointer.pixel).hit(frame.plane, frame.offset);
        if (!under) return {};
        const Vec2 seen = flipForScreen(frame.plane, toPlane(frame.plane, *under) - centre);
        const double step = pointer.modifiers.shift ? 15 : 0.5;
        const double degrees = step * std::round(std::atan2(-seen.x, -seen.y) / degree / step) + 0.0;
        feedback.lines.push_back({frame.toWorld(centre), *under, palette::guide, 1, true});
        feedback.labels.push_back({*under, fmt::format("{}°", degrees), palette::handle, {14, 20}});
        return withTransformed(
            *scene, workspace.selection(),
            Transform::turning(frame.plane, centre, degrees).aboutEach(workspace.pivotsEach),
            workspace.evaluator);
    };
    const Vec3 tip = frame.toWorld(foot + up * (28 * pixel));
    const Overlay::Marker marker{tip, palette::selection, Overlay::Shape::Circle, 5.5F};
    return {marker,
            frame.toWorld(foot),
            "Drag to rotate · Shift holds 15° steps",
            "Rotate " + describeSelection(workspace.scene(), workspace.selection()),
            drag,
            {},
            false,
            PointerShape::Rotate};
}

}  // namespace

std::vector<Handle> transformHandlesOf(Workspace& workspace, bool picturesOnly) {
    if (picturesOnly && std::ranges::none_of(workspace.selectedObjects(), [](const ObjectPtr& object) {
            return object->as<Picture>() != nullptr;
        }))
        return {};
    const std::optional<SelectionFrame> frame = frameOf(workspace);
    if (!frame || frame->rect.size() == Vec2(0)) return {};
    std::vector<Handle> handles;
    for (Vec2 side : {Vec2(-1, -1), Vec2(0, -1), Vec2(1, -1), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1), Vec2(-1, 1),
                      Vec2(-1, 0)}) {
        const bool flat =
            (side.x != 0 && frame->rect.size().x == 0) || (side.y != 0 && frame->rect.size().y == 0);
        if (!flat && (!frame->scalesEvenly() || side.x * side.y != 0))
            handles.push_back(scaleHandle(workspace, *frame, side));
    }
    // The stems join them into a frame.
    for (std::size_t i = 0; i < handles.size(); ++i)
        handles[i].stem = handles[(i + 1) % handles.size()].marker.position;
    if (!frame->pictures) handles.push_back(turnHandle(workspace, *frame));
    return handles;
}

}  // namespace ropewalk
