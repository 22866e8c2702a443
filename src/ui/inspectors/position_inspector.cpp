#include <fmt/format.h>

#include "editor/edits/moving/transform.h"
#include "geometry/rounding.h"
#include "scene/points/curves.h"
#include "ui/inspectors/inspector_rows.h"
#include "ui/panels/menus.h"

namespace ropewalk {
namespace {

std::string_view axesOf(Plane plane) {
    return plane == Plane::XZ ? "xz" : "xy";
}

std::string_view unitsHelp(const Units& units) {
    return units.pixels ? "In pixels, with y down" : "In metres";
}

/// The box around a rope or a curved polygon has no round numbers, so it is shown to three decimals.
Vec2 legible(const InspectorContext& context, Vec2 value) {
    const bool curved = context.points().empty() &&
                        (context.evaluated().sweep() != nullptr || isCurved(context.object->shape));
    return curved ? Vec2(roundedTo(Vec3(value, 0), 1e-3)) : value;
}

/// A size grows from the corner whose coordinates are least as they are shown. With y up, that is at the foot
/// of a wall.
bool growsUpwards(const Units& units, Plane plane) {
    return plane == Plane::XY && !units.pixels;
}

/// Draws boxes for a position's two coordinates in a plane. The one that is not edited is not rounded.
std::optional<Vec3> flatPosition(const InspectorContext& context, const Caption& caption, Plane plane,
                                 Vec3 position) {
    const Units units = context.units();
    const Vec2 shown = legible(context, toPlane(plane, units.shown(position)));
    const auto typed = context.form.vector(caption, Vec3(shown, 0), axesOf(plane), coordinateRange);
    if (!typed) return {};
    const Vec2 metres = toPlane(plane, units.metres(fromPlane(plane, Vec2(*typed), 0)));
    return fromPlane(plane, glm::mix(metres, toPlane(plane, position), glm::equal(Vec2(*typed), shown)),
                     offsetIn(plane, position));
}

void inspectPoint(const InspectorContext& context, std::size_t index) {
    const Object& object = *context.object;
    const Vec3 point = pointAt(object.shape, index);
    const Units units = context.units();
    std::optional<Vec3> typed;
    if (const KindTraits traits = traitsOf(object.shape); traits.planar) {
        typed = flatPosition(
            context,
            {fmt::format("{} {}", boxOf(object.shape) != nullptr ? "Corner" : "Vertex", index + 1).c_str(),
             unitsHelp(units)},
            *traits.plane, point);
    } else {
        const std::string label =
            context.evaluated().marker() ? "Position" : fmt::format("Point {}", index + 1);
        typed = context.form.vector({label.c_str(), unitsHelp(units)}, units.shown(point), "xyz",
                                    coordinateRange);
        if (typed) typed = glm::mix(units.metres(*typed), point, glm::equal(*typed, units.shown(point)));
    }
    if (!typed) return;
    context.change("Move Point", [index, typed](Object& target) {
        movePoints(target.shape, {index}, [&](Vec3) { return *typed; });
    });
}

/// A turned rectangle or ellipse shows its own size and angle, and not those of the box around it.
void inspectBox(const InspectorContext& context, const Polygon& polygon) {
    const Units units = context.units();
    const OrientedBox box = *polygon.box();
    const Vec2 size(units.shown(box.size.x), units.shown(box.size.y));
    context.set<Polygon>(
        "Size",
        context.form.vector({"Size", units.pixels ? "In pixels" : "In metres"}, Vec3(size, 0), "wh",
                            sizeRange),
        [=](Polygon& target, Vec3 typed) {
            const Vec2 growth =
                growsUpwards(units, target.plane) ? Vec2(1) : flipForScreen(target.plane, {1, 1});
            const Vec2 metres =
                glm::mix(Vec2(typed) / units.perMetre, box.size, glm::equal(Vec2(typed), size));
            target.setBox({box.fromLocal(growth * (metres - box.size) / 2.0), metres, box.angle});
        });
    if (box.angle == 0) return;
    const double sign = polygon.plane == Plane::XY ? 1 : -1;
    context.set<Polygon>(
        "Angle", context.form.number({"Angle", "Counter-clockwise"}, sign * box.angle, "°", {-360, 360}),
        [=](Polygon& target, double degrees) {
            target.setBox({box.centre, box.size, sign * degrees + 0.0});
        });
}

void inspectArrangement(const InspectorContext& context) {
    Workspace& workspace = context.editor.workspace();
    const Caption pivot{
        "Pivot", "Whether the selection turns and scales as a whole, or each part about its own middle"};
    workspace.pivotsEach =
        Form::choice(pivot, workspace.pivotsEach, {"Whole", "Each"}).value_or(workspace.pivotsEach);
    Form::label({"Align"});
    for (const Command& command : context.commands.all()) {
        if (command.menu != "Edit/Align") continue;
        commandButton(context.commands, command.name);
        ImGui::SameLine(0, scaled(2));
    }
    ImGui::NewLine();
}

void inspectFrame(const InspectorContext& context, const SelectionFrame& frame) {
    const Units units = context.units();
    const auto apply = [&](const char* verb, const Transform& transform) {
        context.services.actions.later(
            [&editor = context.editor, shown = context.editor.selection(), verb, transform] {
                // The click that ended the typing may have selected something else already.
                const Selection latest = editor.selection();
                editor.document().select(shown);
                transformSelection(editor.workspace(), verb, transform);
                editor.document().select(latest);
            });
    };
    const bool upwards = growsUpwards(units, frame.plane);
    const Vec2 corner(frame.rect.min.x,
                      frame.plane == Plane::XY && !upwards ? frame.rect.max.y : frame.rect.min.y);
    const std::string help =
        fmt::format("The {} left corner. {}.", upwards ? "bottom" : "top", unitsHelp(units));
    if (const auto typed = flatPosition(context, {"Position", help}, frame.plane, frame.toWorld(corner)))
        apply("Move", {.plane = frame.plane, .shift = toPlane(frame.plane, *typed) - corner});
    const Vec2 size = tidied(Vec2(units.shown(frame.rect.size().x), units.shown(frame.rect.size().y)));
    if (context.single() && context.points().empty() && boxOf(context.object->shape) != nullptr) {
        inspectBox(context, *context.object->as<Polygon>());
    } else if (const auto typed = context.form.vector({"Size", units.pixels ? "In pixels" : "In metres"},
                                                      Vec3(legible(context, size), 0), "wh", sizeRange)) {
        const Vec2 factors =
            glm::mix(Vec2(*typed) / size, Vec2(1),
                     glm::equal(size, Vec2(0)) || glm::equal(Vec2(*typed), legible(context, size)));
        apply("Scale", Transform::scaling(frame.plane, corner,
                                          frame.scalesEvenly() ? Vec2(factors.x * factors.y) : factors));
    }
    if (frame.pictures) return;
    const bool each = context.editor.workspace().pivotsEach;
    Form::label(
        {"Transform",
         "Type an angle to turn it counter-clockwise, or a percentage to scale it, about its middle"});
    const float width = (availableWidth() - scaled(88)) / 2;
    if (const auto degrees = context.form.numberBox("Rotation", 0, "°", {-360, 360}, width))
        apply("Rotate", Transform::turning(frame.plane, frame.rect.centre(), *degrees).aboutEach(each));
    ImGui::SameLine(0, scaled(4));
    if (const auto percent = context.form.numberBox("Scale", 100, "%", {0, 1e6, true}, width))
        apply("Scale",
              Transform::scaling(frame.plane, frame.rect.centre(), Vec2(*percent / 100)).aboutEach(each));
    for (const char* name : {"Flip Horizontally", "Flip Vertically", "Rotate 90° Clockwise"}) {
        ImGui::SameLine(0, scaled(4));
        commandButton(context.commands, name);
    }
}

}  // namespace

void inspectPosition(const InspectorContext& context) {
    Workspace& workspace = context.editor.workspace();
    const bool probe = context.single() && context.evaluated().marker();
    if (const auto point = probe ? 0 : workspace.selection().singlePoint()) {
        inspectPoint(context, *point);
    } else if (const std::optional<SelectionFrame> frame = frameOf(workspace)) {
        inspectFrame(context, *frame);
        if (!context.single()) inspectArrangement(context);
    }
}

}  // namespace ropewalk
