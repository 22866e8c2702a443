#include "ui/inspectors/inspector_context.h"

#include <cmath>

#include "editor/edits/edits.h"
#include "editor/edits/moving/stand_off.h"
#include "geometry/rounding.h"

namespace ropewalk {

void changeSelected(Editor& editor, ActionQueue& actions, std::string label,
                    std::function<void(Object&)> edit) {
    // A click in the outliner both ends the typing in a box and changes the selection, which it does first.
    actions.later([&editor, selection = settingTargets(editor.scene(), editor.selection()),
                   label = std::move(label), edit = std::move(edit)] {
        const auto editUnlocked = [&](Object& target, const PointSet& /*points*/) {
            if (editor.scene().isLocked(target)) return;
            edit(target);
            keepStandOff(editor.workspace(), *editor.scene().find(target.id), target);
        };
        editor.document().update(label, withEachSelected(editor.scene(), selection, editUnlocked));
    });
}

void InspectorContext::field(const FieldRow& row) const {
    const std::optional<bool> ticked = flagOf(object->shape, row.key);
    const ScopedMixedTicks ticks(ticked && std::ranges::any_of(objects_, [&](const ObjectPtr& other) {
                                     return flagOf(other->shape, row.key) != ticked;
                                 }));
    if (const auto edit = drawField(form, object->shape, row))
        change(row.undoLabel(), [edit](Object& target) { edit(target.shape); });
}

std::string withUnit(double value, std::string_view unit) {
    const double shown =
        std::abs(value) < 1000 ? roundedToDigits(roundedTo(value, 1e-9), 4) : std::round(value);
    return fmt::format("{}{}{}", shown, unit == "°" ? "" : " ", unit);
}

std::string describeLength(const Units& units, double metres) {
    return withUnit(units.shown(metres), units.name());
}

}  // namespace ropewalk
