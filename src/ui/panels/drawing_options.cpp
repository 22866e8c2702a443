#include "ui/panels/drawing_options.h"

#include <string>

#include "editor/edits/rope_presets.h"
#include "scene/hierarchy.h"
#include "ui/dialogs/dialog.h"
#include "ui/panels/class_list.h"

namespace ropewalk {
namespace {

void drawGroupChoice(Document& document) {
    const Scene& scene = document.scene();
    const ObjectPtr current = scene.find(document.currentGroup());
    if (!beginDropDown("group", current ? current->name : "No group", scaled(120),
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
    const RopePreset* current = presetOf(workspace.drawing.lastRope, workspace.drawing.lastRopeColor);
    showText("Style", theme::muted);
    ImGui::SameLine();
    if (!beginDropDown("preset", current != nullptr ? current->name : "As the last rope", scaled(150)))
        return;
    for (const RopePreset& preset : ropePresets()) {
        if (dropDownItem(preset.name, &preset == current)) drawWithPreset(workspace, preset);
    }
    ImGui::EndCombo();
}

void drawPlacementHeight(Workspace& workspace, Form& form) {
    const std::string_view help =
        "How far above the ground a click puts a rope's point, an arc's end or a probe";
    showText("Height", theme::muted);
    showTooltip(help);
    ImGui::SameLine();
    double& height = workspace.drawing.placementHeight;
    height = form.numberBox("Height", height, "m", coordinateRange, scaled(70)).value_or(height);
    showTooltip(help);
}

void drawClassAndGroup(Document& document) {
    const ClassTable& classes = document.scene().settings.classes;
    if (!classes.all().empty()) {
        showText("Draw as", theme::muted);
        ImGui::SameLine();
        if (const auto chosen = drawClassDropDown(classes, classes.find(document.currentClass.name), false,
                                                  scaled(120), nullptr)
                                    .chosen)
            document.currentClass = {std::string(chosen->name())};
        ImGui::SameLine();
    }
    showText(classes.all().empty() ? "Draw into" : "into", theme::muted);
    ImGui::SameLine();
    drawGroupChoice(document);
}

void drawSmoothing(Workspace& workspace) {
    ImGui::Checkbox("Smooth freehand", &workspace.drawing.smoothsSketches);
    showTooltip("A dragged stroke becomes a few smooth points, instead of many corners");
}

void drawClosingChoice(bool& loops) {
    showText("Closing makes", theme::muted);
    ImGui::SameLine();
    if (segmentButton("Polygon", scaled(72), !loops, true, false)) loops = false;
    if (segmentButton("Rope", scaled(56), loops, false, true)) loops = true;
}

/// Each draws one of the tool's options.
std::vector<Action> optionsOf(Editor& editor, Form& form) {
    Workspace& workspace = editor.workspace();
    Document& document = editor.document();
    const auto isTool = [&](auto... tools) { return ((editor.toolId() == tools) || ...); };
    const View view = workspace.camera.view();
    std::vector<Action> options;
    if (!editor.tool().drawnType().empty() &&
        (!editor.scene().settings.classes.all().empty() || document.currentGroup() != 0))
        options.emplace_back([&] { drawClassAndGroup(document); });
    if (isTool(ToolId::Rope, ToolId::Pen)) options.emplace_back([&] { drawPresetChoice(workspace); });
    if (isTool(ToolId::Rope, ToolId::Pen, ToolId::Arc, ToolId::Probe) && view != View::Front &&
        view != View::Side)
        options.emplace_back([&] { drawPlacementHeight(workspace, form); });
    if (isTool(ToolId::Polygon, ToolId::Rope, ToolId::Hole))
        options.emplace_back([&] { drawSmoothing(workspace); });
    if (isTool(ToolId::Pen))
        options.emplace_back([&] { drawClosingChoice(workspace.drawing.penMakesLoops); });
    return options;
}

}  // namespace

void drawDrawingOptions(Editor& editor, Form& form, const Rect& viewport) {
    const std::vector<Action> options = optionsOf(editor, form);
    if (options.empty()) return;
    ImGui::SetNextWindowPos(toImGui(Vec2(viewport.centre().x, viewport.min.y + scaled(6))), ImGuiCond_Always,
                            {0.5F, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, scaled(6));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(10), scaled(4)});
    ImGui::Begin("drawing options", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar(2);
    // The bar wraps before it reaches the axes in the viewport's corner.
    const double lastStart = viewport.size().x - scaled(320);
    for (const Action& drawOption : options) {
        if (&drawOption != options.data() && ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x < lastStart)
            ImGui::SameLine(0, scaled(16));
        ImGui::AlignTextToFramePadding();
        drawOption();
    }
    ImGui::End();
}

}  // namespace ropewalk
