#include "ui/inspectors/inspector.h"

#include <cmath>

#include <fmt/format.h>

#include "base/text.h"
#include "editor/edits/edits.h"
#include "ui/inspectors/inspector_rows.h"
#include "ui/panels/object_tree.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

void inspectIdentity(const InspectorContext& context, std::size_t count) {
    const Object& object = *context.object;
    ImGui::AlignTextToFramePadding();
    showText(iconFor(object), iconColorFor(object));
    ImGui::SameLine();
    const bool overridden = std::ranges::any_of(context.objects(), [](const ObjectPtr& other) {
        return other->color && other->objectClass && other->objectClass->color;
    });
    const float buttons = ImGui::GetFrameHeight() + (overridden ? scaled(28) : 0);
    if (context.single()) {
        const float width = availableWidth() - buttons - ImGui::GetStyle().ItemSpacing.x;
        if (const auto name = context.form.textBox("name", object.name, width)) {
            Document& document = context.editor.document();
            context.services.actions.later(
                [&document, id = object.id, name] { renameObject(document, id, *name); });
        }
    } else {
        showHeading(counted(count, "object"));
    }
    if (isBackdrop(object)) return;
    ImGui::SameLine();
    alignRight(buttons);
    if (const auto color = Form::color({"colour", "Colour and opacity"}, colorOf(object)))
        context.change("Change Colour", [color](Object& target) { target.color = color; });
    if (overridden && revertButton("colour"))
        context.change("Revert Colour", [](Object& target) {
            if (target.objectClass) target.color.reset();
        });
}

void showMeasurements(const InspectorContext& context, const std::optional<ObjectReport>& report) {
    const std::shared_ptr<const Rings> rings = context.evaluated().area()->rings;
    const Units units = context.units();
    if (!context.form.section("Measurements")) return;
    if (!report) return Form::readout({"Area"}, "Measuring…", theme::muted);
    Form::readout({"Area"},
                  withUnit(units.shown(units.shown(report->area)), fmt::format("{}²", units.name())));
    Form::readout({"Perimeter"}, withUnit(units.shown(report->perimeter), units.name()));
    Form::readout({"Outline"}, fmt::format("{} in {}", counted(vertexCount(*rings), "vertex", "vertices"),
                                           counted(rings->size(), "ring")));
    Form::readout({"Collider", "What physics engines get. View > Overlays > Convex Pieces shows them."},
                  counted(report->pieces, "convex piece"));
}

/// Whether it is small enough to be examined in every frame.
bool isExaminedLive(const Object& object) {
    if (traitsOf(object.shape).planar) return pointCount(object.shape) <= mostVerticesMeasuredLive;
    const Rope* rope = ropeWithCurve(object, Curve::Simulated);
    return rope == nullptr || rope->path.spanCount() * rope->path.linksPerSpan() <= mostVerticesMeasuredLive;
}

/// A large object's report comes from the validator, and lags a little behind its edits.
std::optional<ObjectReport> reportOf(Workspace& workspace, const Validator& validator,
                                     const ObjectPtr& object) {
    if (isExaminedLive(*object)) return examine(workspace.evaluate(object));
    const auto found = validator.results().reports.find(object->id);
    return found == validator.results().reports.end() ? std::nullopt : std::optional(found->second);
}

double heightOfProblems(const std::vector<Problem>& problems, double width) {
    double height = problems.empty() ? 0 : scaled(11);
    for (const Problem& problem : problems) {
        const float room = static_cast<float>(width) - scaled(48);
        height +=
            ImGui::CalcTextSize(wrapped(problem.sentence, room).c_str(), nullptr, false, room).y + scaled(6);
    }
    return height;
}

void showProblems(const std::vector<Problem>& problems, const Rect& area) {
    beginPanel("problems", area, theme::cautionFill, {12, 8});
    for (const Problem& problem : problems) {
        showText(icons::warning, theme::caution);
        ImGui::SameLine();
        showWrapped(problem.sentence, theme::caution);
    }
    ImGui::End();
}

/// Among objects of one kind the same rows stay in view, so that they can be compared.
void scrollToTopOnNewKind(const Object* object) {
    const ImGuiID key = ImGui::GetID("kind");
    const int kind = object != nullptr ? static_cast<int>(object->shape.index()) : -1;
    if (ImGui::GetStateStorage()->GetInt(key, -1) != kind) ImGui::SetScrollY(0);
    ImGui::GetStateStorage()->SetInt(key, kind);
}

void drawObjects(const Inspector& panel, const std::vector<ObjectPtr>& objects,
                 const std::optional<ObjectReport>& report) {
    const InspectorContext context(panel, objects);
    const Object& object = *objects[0];
    const Scene& scene = panel.editor.scene();
    const bool locked =
        std::ranges::all_of(objects, [&](const ObjectPtr& other) { return scene.isLocked(*other); });
    const bool alike = std::ranges::all_of(
        objects, [&](const ObjectPtr& other) { return other->shape.index() == object.shape.index(); });
    ImGui::PushID(static_cast<int>(object.id));
    if (locked)
        showWrapped(fmt::format("{} Locked. Unlock {} in the outliner to edit it.", icons::locked,
                                object.locked ? "it" : "its group"),
                    theme::muted);
    const auto lockedCount = std::ranges::count_if(
        objects, [&](const ObjectPtr& other) { return !isMovable(scene, panel.editor.selection(), *other); });
    if (!locked && lockedCount > 0 && objects.size() > 1)
        showWrapped(fmt::format("{} {} of these will not move: locked or hidden.", icons::locked,
                                grouped(static_cast<std::size_t>(lockedCount))),
                    theme::caution);
    ImGui::BeginDisabled(locked);
    inspectIdentity(context, objects.size());
    // A rope's sliders are used most, so they come before its position.
    const bool positionFirst =
        context.evaluated().sweep() == nullptr || context.editor.selection().singlePoint();
    if (positionFirst && !(alike && isModel(object))) inspectPosition(context);
    // In marking up a level, a polygon's class matters more than its plane.
    const bool hasProperties = !alike || !isBackdrop(object);
    const bool propertiesFirst = object.as<Polygon>() != nullptr;
    if (propertiesFirst) inspectSmoothness(context);
    if (propertiesFirst) inspectProperties(context);
    if (alike) std::visit([&](const auto& kind) { inspectKind(context, kind); }, object.shape);
    if (!positionFirst && context.form.section("Position")) inspectPosition(context);
    if (hasProperties && !propertiesFirst) inspectProperties(context);
    if (context.single() && context.evaluated().area()) showMeasurements(context, report);
    ImGui::EndDisabled();
    if (context.single() && context.evaluated().picture()) showPictureCommands(panel.commands, object);
    ImGui::PopID();
}

}  // namespace

void Inspector::draw(const Rect& area) const {
    ShapePreview* shapePreview = editor.shapePreview();
    const std::vector<ObjectPtr> objects =
        selectedObjects(editor.scene(), settingTargets(editor.scene(), editor.selection()));
    const auto report = objects.size() == 1 && shapePreview == nullptr
                            ? reportOf(editor.workspace(), validator, objects[0])
                            : std::nullopt;
    std::vector<Problem> problems = report.value_or(ObjectReport()).problems;
    for (Problem& problem : problems) problem.sentence = editor.workspace().units().sentenceOf(problem);
    const ClassPtr currentClass = editor.scene().settings.classes.find(editor.document().currentClass.name);
    // Problems get their own strip at the bottom, so they stay in sight and move no slider when they appear.
    const double split =
        area.max.y - std::min(heightOfProblems(problems, area.size().x), std::round(area.size().y / 4));
    beginPanel("inspector", {area.min, {area.max.x, split}}, theme::panel, {12, 10});
    scrollToTopOnNewKind(shapePreview != nullptr || objects.empty() ? nullptr : objects[0].get());
    if (shapePreview != nullptr) {
        inspectShapePreview(editor, services, *shapePreview);
    } else if (objects.empty() && tab == OutlinerTab::Classes && currentClass) {
        inspectClass(*this, *currentClass);
    } else if (objects.empty()) {
        inspectScene(*this);
    } else {
        drawObjects(*this, objects, report);
    }
    ImGui::End();
    if (!problems.empty()) showProblems(problems, {{area.min.x, split}, area.max});
}

}  // namespace ropewalk
