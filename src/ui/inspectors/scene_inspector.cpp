#include <optional>

#include <fmt/core.h>

#include "scene/fields.h"
#include "ui/inspectors/inspector_context.h"
#include "ui/widgets/widgets.h"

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
        bench.document().update(fmt::format("Change {}", what), std::move(scene));
    });
}

}  // namespace

void inspectGravity(Workbench& bench) {
    const Caption caption{"Gravity", "The scene's, for every arc and simulated rope"};
    setSetting(bench, "Gravity",
               bench.form.number(caption, bench.scene().settings.gravity, "m/s²", fields::gravity.range),
               &Settings::gravity);
}

void inspectWeather(Workbench& bench) {
    const Settings& settings = bench.scene().settings;
    inspectGravity(bench);
    setSetting(bench, "Wind",
               bench.form.vector({"Wind", "The scene's, in m/s. It drags simulated ropes along."},
                                 settings.wind, "xyz", fields::wind.range),
               &Settings::wind);
    setSetting(bench, "Ground", Form::check({"Ground"}, settings.ground, "Ropes rest on y = 0"),
               &Settings::ground);
}

void inspectScene(Workbench& bench) {
    showHeading("Scene");
    inspectWeather(bench);
    const Caption scale{"Scale", "For pictures, SVG, Godot and Tiled"};
    setSetting(bench, "Scale",
               bench.form.number(scale, bench.scene().settings.pixelsPerMetre, "pixels per m",
                                 fields::pixelsPerMetre.range),
               &Settings::pixelsPerMetre);
    ImGui::Spacing();
    showWrapped("Select an object, in the viewport or the outliner, to see and change its settings.",
                theme::faint);
}

}  // namespace ropewalk
