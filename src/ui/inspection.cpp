#include "ui/inspection.h"

#include <cmath>
#include "geometry/rounding.h"
#include "scene/scene_limits.h"

namespace ropewalk {

void Inspection::change(std::string label, std::function<void(Object&)> edit) const {
    bench.later([&bench = bench, label = std::move(label), edit = std::move(edit)] {
        Scene scene = bench.scene();
        for (ObjectPtr& slot : scene.objects) {
            if (!bench.selection().has(slot->id) || slot->locked) continue;
            Object changed = *slot;
            edit(changed);
            slot = std::make_shared<const Object>(std::move(changed));
        }
        updateFromPanel(bench, label, std::move(scene));
    });
}

void updateFromPanel(Workbench& bench, std::string label, Scene scene) {
    if (const auto excess = excessOf(scene)) throw Error("Nothing was changed: {}", *excess);
    bench.document().update(std::move(label), std::move(scene));
}

std::string withUnit(double value, std::string_view unit) {
    const double shown =
        std::abs(value) < 1000 ? roundedToDigits(roundedTo(value, 1e-9), 4) : std::round(value);
    return fmt::format("{}{}{}", shown, unit == "°" ? "" : " ", unit);
}

}  // namespace ropewalk
