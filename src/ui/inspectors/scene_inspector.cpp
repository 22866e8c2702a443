#include "ui/inspectors/inspector_context.h"

namespace ropewalk {
namespace {

void showSetting(Editor& editor, Shell& shell, const FieldRow& row) {
    const auto edit = drawField(shell.form, editor.scene().settings, row);
    if (!edit) return;
    shell.actions.later([&editor, edit, label = row.undoLabel()] {
        Scene scene = editor.scene();
        edit(scene.settings);
        editor.document().update(label, std::move(scene));
    });
}

}  // namespace

void inspectGravity(Editor& editor, Shell& shell) {
    showSetting(editor, shell, {"gravity", "Gravity", "m/s²"});
}

void inspectWeather(Editor& editor, Shell& shell) {
    inspectGravity(editor, shell);
    showSetting(editor, shell, {"wind", "Wind", "xyz"});
    showSetting(editor, shell, {"ground", "Ground", "Ropes rest on y = 0"});
}

void inspectScene(Editor& editor, Shell& shell) {
    showHeading("Scene");
    inspectWeather(editor, shell);
    showSetting(editor, shell, {"pixels_per_metre", "Scale", "pixels per m"});
    ImGui::Spacing();
    showWrapped("Select an object, in the viewport or the outliner, to see and change its settings.",
                theme::faint);
}

}  // namespace ropewalk
