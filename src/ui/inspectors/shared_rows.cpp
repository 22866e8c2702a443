#include "base/text.h"
#include "scene/checks/expectation_count.h"
#include "scene/inheritance.h"
#include "scene/points/curves.h"
#include "ui/inspectors/inspector_rows.h"
#include "ui/widgets/icons.h"

// Rows that the inspectors of several kinds have.

namespace ropewalk {

bool revertButton(std::string_view classValue) {
    ImGui::SameLine(0, scaled(4));
    alignRight(scaled(24));
    const bool clicked = iconButton(icons::undo, {24, false, theme::accent});
    showTooltip(fmt::format("Overridden. Click to go back to the class's {}.", oneLine(classValue)));
    return clicked;
}

void showNames(const Caption& caption, std::vector<std::string> names) {
    const std::size_t count = names.size();
    if (count == 0) return;
    names.resize(std::min<std::size_t>(count, 4));
    if (count > 4) names.back() = counted(count - 3, "other");
    Form::readout(caption, oneLine(listed(names, "and")));
}

void inspectPin(const InspectorContext& context) {
    const bool pinned = std::ranges::any_of(
        context.objects(), [](const ObjectPtr& object) { return expectationCount(*object) > 0; });
    const Command& pin = context.commands.named("Pin This Result");
    Form::label({""});
    if (ImGui::Button(fmt::format("{} {}", icons::pin, pinned ? "Pin Again" : pin.name).c_str()))
        context.commands.invoke(pin);
    showTooltip("From now on, any other result is listed as a problem, and fails ropewalk check",
                pin.shortcut());
    if (!pinned) return;
    ImGui::SameLine();
    if (ImGui::Button("Unpin")) context.invoke("Unpin Result");
}

void inspectSolidity(const InspectorContext& context) {
    context.field({.key = "solid", .label = "Collision", .text = "Solid", .undoName = "Solid"});
    const auto overridden = std::ranges::find_if(context.objects(), [](const ObjectPtr& object) {
        return object->objectClass && solidityOf(object->shape)->isStated();
    });
    if (overridden == context.objects().end()) return;
    ImGui::PushID("solid");
    if (revertButton("setting"))
        context.change("Revert Solid", [](Object& target) {
            if (target.objectClass) solidityOf(target.shape)->own.reset();
        });
    ImGui::PopID();
}

void inspectSmoothness(const InspectorContext& context) {
    const Shape& shape = context.object->shape;
    if (!context.single() || context.points().empty() || !canCurve(shape)) return;
    const Rope* rope = context.object->as<Rope>();
    const BezierHandles handles = handlesAt(shape, *context.points().begin());
    const bool end =
        !previousPoint(shape, *context.points().begin()) || !nextPoint(shape, *context.points().begin());
    const bool smooth = handles.smooth() || (end && !handles.empty()) ||
                        (rope != nullptr && rope->path.curve == Curve::Spline);
    Form::label(
        {"Point",
         "A corner has no handles, and a smooth point has two in line. Alt-drag one to move them apart."});
    constexpr std::array labels{"Corner", "Smooth", "Apart"};
    const std::size_t state = smooth ? 1 : handles.empty() ? 0 : 2;
    if (const auto chosen = segmented(std::span(labels).first(state == 2 ? 3 : 2), state))
        context.invoke(*chosen == 1 ? "Make Smooth" : "Make Corner");
}

}  // namespace ropewalk
