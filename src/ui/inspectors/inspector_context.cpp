#include "ui/inspectors/inspector_context.h"

#include <cmath>

#include "editor/edits/edits.h"
#include "editor/edits/stand_off.h"
#include "geometry/rounding.h"

namespace ropewalk {

void changeSelected(Editor& editor, ActionQueue& actions, std::string label,
                    std::function<void(Object&)> edit) {
    actions.later([&editor, label = std::move(label), edit = std::move(edit)] {
        const auto editUnlocked = [&](Object& target, const PointSet& /*points*/) {
            if (target.locked) return;
            edit(target);
            keepStandOff(editor.workspace(), *editor.scene().find(target.id), target);
        };
        editor.document().update(label, withEachSelected(editor.scene(), editor.selection(), editUnlocked));
    });
}

std::string withUnit(double value, std::string_view unit) {
    const double shown =
        std::abs(value) < 1000 ? roundedToDigits(roundedTo(value, 1e-9), 4) : std::round(value);
    return fmt::format("{}{}{}", shown, unit == "°" ? "" : " ", unit);
}

}  // namespace ropewalk
