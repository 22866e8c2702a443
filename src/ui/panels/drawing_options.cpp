#include "ui/panels/drawing_options.h"

#include <string>

#include "editor/edits/rope_presets.h"
#include "scene/hierarchy.h"
#include "ui/panels/class_list.h"

namespace ropewalk {
namespace {

void drawGroupChoice(Document& document) {
    const Scene& scene = document.scene();
    const ObjectPtr current = scene.find(document.currentGroup());
    if (!beginDropDown("group", current ? current->name : "No group", scaled(140),
                       current ? theme::text : theme::muted))
        return;
    if (dropDownItem("No group", !current, theme::muted)) document.setCurrentGroup(0);
    for (const TreeNode& node : treeOf(scene)) {
        const ObjectPtr& object = scene.objects[node.index];
        if (!isGroup(*object) || !scene.isEditable(*object)) continue;
        if (dropDownItem(std::string(3 * node.depth, ' ') + object->name, object == current))
            document.setCurrentGroup(object->id);
    }
    ImGui::EndCombo();
}

void drawPresetChoice(Workspace& workspace) {
    const RopePreset* current = presetOf(workspace.lastRope, workspace.lastRopeColor);
    showText("Style", theme::muted);
    ImGui::SameLine();
    if (!beginDropDown("preset", current != nullptr ? current->name : "As the last rope", scaled(150)))
        return;
    for (const RopePreset& preset : ropePresets()) {
        if (dropDownItem(preset.name, &preset == current)) drawWithPreset(workspace, preset);
    }
    ImGui::EndCombo();
}

}  // namespace

void drawDrawingOptions(Editor& editor, const Rect& viewport) {
    Document& document = editor.document();
    const ClassTable& classes = editor.scene().settings.classes;
    const bool organised =
        !editor.tool().drawnType().empty() && (!classes.all().empty() || document.currentGroup() != 0);
    const bool sketches = editor.toolId() == ToolId::Polygon || editor.toolId() == ToolId::Rope ||
                          editor.toolId() == ToolId::Hole;
    const bool pen = editor.toolId() == ToolId::Pen;
    if (!organised && !sketches && !pen) return;
    ImGui::SetNextWindowPos(toImGui(Vec2(viewport.centre().x, viewport.min.y + scaled(6))), ImGuiCond_Always,
                            {0.5F, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, scaled(6));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(10), scaled(4)});
    ImGui::Begin("drawing options", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar(2);
    ImGui::AlignTextToFramePadding();
    if (organised && !classes.all().empty()) {
        showText("Draw as", theme::muted);
        ImGui::SameLine();
        if (const auto chosen = drawClassDropDown(classes, classes.find(document.currentClass.name), false,
                                                  scaled(140), nullptr)
                                    .chosen)
            document.currentClass = {std::string(chosen->name())};
        ImGui::SameLine();
    }
    if (organised) {
        showText(classes.all().empty() ? "Draw into" : "into", theme::muted);
        ImGui::SameLine();
        drawGroupChoice(document);
    }
    if (sketches || pen) ImGui::AlignTextToFramePadding();
    if (pen || editor.toolId() == ToolId::Rope) {
        drawPresetChoice(editor.workspace());
        ImGui::SameLine(0, scaled(16));
    }
    if (sketches) {
        ImGui::Checkbox("Smooth freehand", &editor.workspace().smoothsSketches);
        showTooltip("A dragged stroke becomes a few smooth points, instead of many corners");
    } else if (pen) {
        bool& loops = editor.workspace().penMakesLoops;
        showText("Closing makes", theme::muted);
        ImGui::SameLine();
        if (segmentButton("Polygon", scaled(72), !loops, true, false)) loops = false;
        if (segmentButton("Rope", scaled(56), loops, false, true)) loops = true;
    }
    ImGui::End();
}

}  // namespace ropewalk
