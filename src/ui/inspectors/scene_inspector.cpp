#include <optional>

#include <fmt/core.h>

#include "ui/inspectors/inspector_context.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

void showSetting(Workbench& bench, const FieldRow& row) {
    const auto edit = drawField(bench.form, bench.scene().settings, row);
    if (!edit) return;
    bench.later([&bench, edit, label = row.undoLabel()] {
        Scene scene = bench.scene();
        edit(scene.settings);
        bench.document().update(label, std::move(scene));
    });
}

}  // namespace

void inspectGravity(Workbench& bench) {
    showSetting(bench, {"gravity", "Gravity", "m/s²"});
}

void inspectWeather(Workbench& bench) {
    inspectGravity(bench);
    showSetting(bench, {"wind", "Wind", "xyz"});
    showSetting(bench, {"ground", "Ground", "Ropes rest on y = 0"});
}

void inspectScene(Workbench& bench) {
    showHeading("Scene");
    inspectWeather(bench);
    showSetting(bench, {"pixels_per_metre", "Scale", "pixels per m"});
    ImGui::Spacing();
    showWrapped("Select an object, in the viewport or the outliner, to see and change its settings.",
                theme::faint);
}

}  // namespace ropewalk
