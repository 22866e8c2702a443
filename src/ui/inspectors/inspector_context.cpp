#include "ui/inspectors/inspector_context.h"

#include <cmath>

#include "editor/edits/edits.h"
#include "editor/edits/stand_off.h"
#include "geometry/rounding.h"

namespace ropewalk {

void changeSelected(Editor& editor, ActionQueue& actions, std::string label,
                    std::function<void(Object&)> edit) {
    // A click in the outliner both ends the typing in a box and changes the selection, which it does first.
    actions.later(
        [&editor, selection = editor.selection(), label = std::move(label), edit = std::move(edit)] {
            const auto editUnlocked = [&](Object& target, const PointSet& /*points*/) {
                if (target.locked) return;
                edit(target);
                keepStandOff(editor.workspace(), *editor.scene().find(target.id), target);
            };
            editor.document().update(label, withEachSelected(editor.scene(), selection, editUnlocked));
        });
}

std::string withUnit(double value, std::string_view unit) {
    const double shown =
        std::abs(value) < 1000 ? roundedToDigits(roundedTo(value, 1e-9), 4) : std::round(value);
    return fmt::format("{}{}{}", shown, unit == "°" ? "" : " ", unit);
}

}  // namespace ropewalk
