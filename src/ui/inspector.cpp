#include "ui/inspector.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <variant>
#include "base/text.h"
#include "editor/annotations.h"
#include "editor/edits.h"
#include "ui/icons.h"
#include "ui/inspection.h"
#include "ui/outliner.h"

namespace ropewalk {
namespace {

/// Applies a control's value to one of the scene's settings.
template <class Value>
void setSetting(Workbench& bench, const char* what, const std::optional<Value>& value,
                Value Settings::*member) {
    if (!value) return;
    bench.later([&bench, what, value, member] {
        Scene scene = bench.scene();
        scene.settings.*member = *value;
        updateFromPanel(bench, fmt::format("Change {}", what), std::move(scene));
    });
}

void inspectScene(Workbench& bench) {
    const Settings& settings = bench.scene().settings;
    showHeading("Scene");
    const Caption gravity{"Gravity", "Sets the launch speed and flight time of every arc"};
    setSetting(bench, "Gravity", bench.form.number(gravity, settings.gravity, "m/s²", fields::gravity.range),
               &Settings::gravity);
    const Caption scale{"Scale", "For pictures, SVG, Godot and Tiled"};
    setSetting(
        bench, "Scale",
        bench.form.number(scale, settings.pixelsPerMetre, "pixels per m", fields::pixelsPerMetre.range),
        &Settings::pixelsPerMetre);
    ImGui::Spacing();
    showWrapped("Select an object, in the viewport or the outliner, to see and change its settings.",
                theme::faint);
}

void inspectIdentity(const Inspection& inspection, std::size_t count) {
    const Object& object = *inspection.object;
    Workbench& bench = inspection.bench;
    ImGui::AlignTextToFramePadding();
    showText(iconFor(object), colorOf(object).opaque());
    ImGui::SameLine();
    const float swatch = ImGui::GetFrameHeight();
    if (inspection.single()) {
        bench.fonts.require(object.name);
        const float width = ImGui::GetContentRegionAvail().x - swatch - ImGui::GetStyle().ItemSpacing.x;
        if (const auto name = inspection.form.textBox("name", object.name, width)) {
            bench.later([&bench, id = object.id, name] { renameObject(bench.document(), id, *name); });
        }
    } else {
        showHeading(counted(count, "object"));
    }
    ImGui::SameLine();
    alignRight(swatch);
    if (const auto color = Form::color({"colour", "Colour and opacity"}, colorOf(object))) {
        inspection.change("Change Colour", [color](Object& target) { target.color = color; });
    }
}

void inspectPoint(const Inspection& inspection, std::size_t index) {
    const Shape& shape = inspection.object->shape;
    const Vec3 point = pointAt(shape, index);
    std::optional<Vec3> typed;
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        const std::string label = fmt::format("Vertex {}", index + 1);
        const auto flat =
            inspection.form.vector({label.c_str(), "In metres"}, Vec3(toPlane(polygon->plane, point), 0),
                                   polygon->plane == Plane::XZ ? "xz" : "xy", coordinateRange);
        if (flat) typed = polygon->place(Vec2(*flat));
    } else {
        const std::string label =
            std::holds_alternative<Rope>(shape) ? fmt::format("Point {}", index + 1) : "Position";
        typed = inspection.form.vector({label.c_str(), "In metres"}, point, "xyz", coordinateRange);
    }
    if (!typed) return;
    inspection.change("Move Point", [index, typed](Object& target) {
        movePoints(target.shape, {index}, [&](Vec3) { return *typed; });
    });
}

void inspectPolygon(const Inspection& inspection, double area, std::size_t pieces) {
    const Polygon& polygon = *inspection.object->as<Polygon>();
    Form::section("Polygon");
    inspection.set<Polygon>("Plane", Form::choice({"Plane"}, polygon.plane, {"Ground (xz)", "Upright (xy)"}),
                            [](Polygon& target, Plane plane) { target.plane = plane; });
    const Caption offset{
        "Offset", polygon.plane == Plane::XZ ? "The height at which it lies" : "The z at which it stands"};
    inspection.set<Polygon>("Offset",
                            inspection.form.number(offset, polygon.offset, "m", fields::offset.range),
                            [](Polygon& target, double value) { target.offset = value; });
    const Caption solid{
        "Collision",
        "Ropes and throws collide with a solid, and Godot gets a static body instead of an area"};
    inspection.set<Polygon>("Solid", Form::check(solid, polygon.solid, "Solid"),
                            [](Polygon& target, bool value) { target.solid = value; });
    if (polygon.isPrism()) {
        inspection.set<Polygon>(
            "Height",
            inspection.form.slider({"Height"}, polygon.height, {0.05, 20, "m", true}, fields::height.range),
            [](Polygon& target, double value) { target.height = value; });
    }
    if (!inspection.single()) return;

    Form::section("Measurements");
    Form::readout({"Area"}, withUnit(area, "m²"));
    Form::readout({"Perimeter"}, withUnit(perimeterOf(polygon.rings), "m"));
    Form::readout({"Outline"},
                  fmt::format("{} in {}", counted(vertexCount(polygon.rings), "vertex", "vertices"),
                              counted(polygon.rings.size(), "ring")));
    Form::readout({"Collider", "What physics engines get. View > Overlays > Convex Pieces shows them."},
                  counted(pieces, "convex piece"));
}

void inspectProbe(const Inspection& inspection) {
    const Vec3 position = inspection.object->as<Probe>()->position;
    const Scene& scene = inspection.bench.scene();
    std::vector<Holder> holders;
    Zones(scene, inspection.derived().shapes).locate(position, holders);
    Form::section("Containment");
    const std::string answer = describeHolders(holders);
    inspection.bench.fonts.require(answer);
    Form::readout({"Result"}, answer);
    if (const ObjectPtr polygon = polygonToExplain(scene, position, inspection.derived().shapes)) {
        Overlay unused;
        const std::string verdict =
            explainContainment(*polygon->as<Polygon>(), position, inspection.bench.editor.camera(), unused);
        inspection.bench.fonts.require(polygon->name);
        Form::readout({"Ray against"}, oneLine(polygon->name));
        Form::readout(
            {"Count", "A ray from a point inside a polygon crosses its outline an odd number of times"},
            verdict);
    }
}

double heightOfProblems(const std::vector<Problem>& problems, double width) {
    double height = problems.empty() ? 0 : scaled(11);
    for (const Problem& problem : problems) {
        height += ImGui::CalcTextSize(problem.sentence.c_str(), nullptr, false,
                                      static_cast<float>(width) - scaled(48))
                      .y +
                  scaled(6);
    }
    return height;
}

void showProblems(Workbench& bench, const std::vector<Problem>& problems, const Rect& area) {
    beginPanel("problems", area, theme::cautionFill, {12, 8});
    for (const Problem& problem : problems) {
        bench.fonts.require(problem.sentence);
        showText(icons::warning, theme::caution);
        ImGui::SameLine();
        showWrapped(problem.sentence, theme::caution);
    }
    ImGui::End();
}

}  // namespace

void Inspector::draw(Workbench& bench, const Rect& area) {
    const std::vector<ObjectPtr> objects = selectedObjects(bench.scene(), bench.selection());
    objects.size() == 1 ? refreshFindings(bench, objects[0]) : static_cast<void>(findings_ = {});
    // Problems have a strip of their own at the foot: always in sight, and no slider jumps when one appears.
    const double split = area.max.y - std::min(heightOfProblems(findings_.problems, area.size().x),
                                               std::round(area.size().y / 4));
    beginPanel("inspector", {area.min, {area.max.x, split}}, theme::panel, {12, 10});
    objects.empty() ? inspectScene(bench) : drawObjects(bench, objects);

    ImGui::End();
    if (!findings_.problems.empty()) showProblems(bench, findings_.problems, {{area.min.x, split}, area.max});
}

void Inspector::drawObjects(Workbench& bench, const std::vector<ObjectPtr>& objects) {
    const Inspection inspection(bench, objects);
    const Object& object = *objects[0];
    const bool locked = std::ranges::all_of(objects, &Object::locked);
    const bool alike = std::ranges::all_of(
        objects, [&](const ObjectPtr& other) { return other->shape.index() == object.shape.index(); });

    ImGui::PushID(static_cast<int>(object.id));
    if (locked)
        showText(fmt::format("{} Locked. Unlock it in the outliner to edit it.", icons::locked),
                 theme::muted);
    ImGui::BeginDisabled(locked);
    inspectIdentity(inspection, objects.size());
    const bool probe = object.as<Probe>() != nullptr;
    if (const auto point = probe && inspection.single() ? 0 : bench.selection().singlePoint())
        inspectPoint(inspection, *point);
    if (alike && object.as<Polygon>() != nullptr)
        inspectPolygon(inspection, findings_.area, findings_.pieces);
    if (alike && object.as<Rope>() != nullptr) inspectRope(inspection);
    if (probe && inspection.single()) inspectProbe(inspection);
    ImGui::EndDisabled();
    ImGui::PopID();
}

void Inspector::refreshFindings(Workbench& bench, const ObjectPtr& object) {
    const bool polygon = object->as<Polygon>() != nullptr;
    if (polygon && findings_.id == object->id && bench.editor.holdsPointer() &&
        pointCount(object->shape) > mostVerticesMeasuredLive)
        return;
    Derived& derived = bench.editor.workspace().derived;
    findings_ = {object->id, polygon ? derived.fill(object).area : 0,
                 polygon ? derived.pieces(object).size() : 0, problemsOf(object, derived)};
}

}  // namespace ropewalk
