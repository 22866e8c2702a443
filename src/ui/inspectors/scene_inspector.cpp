#include "ui/inspectors/inspector_context.h"

namespace ropewalk {
namespace {

void showSetting(Editor& editor, UiServices& services, const FieldRow& row) {
    const auto edit = drawField(services.form, editor.scene().settings, row);
    if (!edit) return;
    services.actions.later([&editor, edit, label = row.undoLabel()] {
        Scene scene = editor.scene();
        edit(scene.settings);
        editor.document().update(label, std::move(scene));
    });
}

}  // namespace

void inspectGravity(Editor& editor, UiServices& services) {
    showSetting(editor, services, {"gravity", "Gravity", "m/s²"});
}

void inspectWeather(Editor& editor, UiServices& services) {
    inspectGravity(editor, services);
    showSetting(editor, services, {"wind", "Wind", "xyz"});
    showSetting(editor, services, {"ground", "Ground", "Ropes rest on y = 0"});
}

void inspectScene(Editor& editor, UiServices& services) {
    showHeading("Scene");
    inspectWeather(editor, services);
    showSetting(editor, services, {"pixels_per_metre", "Scale", "pixels per m"});
    ImGui::Spacing();
    showWrapped("Select an object, in the viewport or the outliner, to see and change its settings.",
                theme::faint);
}

}  // namespace ropewalk
