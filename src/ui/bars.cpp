#include "ui/bars.h"

#include <array>

#include <algorithm>
#include <cmath>
#include "ui/icons.h"
#include "ui/menus.h"

namespace ropewalk {
namespace {

constexpr ImGuiWindowFlags fixedStrip = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void drawViewChoice(Workbench& bench) {
    constexpr std::array names{"3D", "Top", "Front"};
    for (const char* name : names) {
        const Command& view = commandNamed(name);
        if (segmentButton(name, scaled(52), view.isChecked(bench), name == names.front(),
                          name == names.back()))
            view.invoke(bench);
        showTooltip(view.name + " view", view.shortcut());
    }
}

void drawDropDown(Workbench& bench, const char* icon, const char* title, const char* menu) {
    if (ImGui::Button(fmt::format("{}  {} {}", icon, title, icons::expand).c_str())) ImGui::OpenPopup(menu);
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + scaled(4)});
    if (!ImGui::BeginPopup(menu)) return;
    drawMenuItems(bench, menu);
    ImGui::EndPopup();
}

void drawPlacementHeight(Workbench& bench) {
    Workspace& workspace = bench.editor.workspace();
    const std::string_view help =
        "How far above the ground a click puts a rope's point, an arc's end or a probe";
    ImGui::BeginDisabled(workspace.camera.view() == View::Front);
    ImGui::AlignTextToFramePadding();
    showText("Height", theme::muted);
    showTooltip(help);
    ImGui::SameLine();
    if (const auto height =
            bench.form.numberBox("Height", workspace.placementHeight, "m", coordinateRange, scaled(70))) {
        workspace.placementHeight = *height;
    }
    showTooltip(help);
    ImGui::EndDisabled();
}

std::string describeCursor(const Workbench& bench) {
    const Camera& camera = bench.editor.workspace().camera;
    std::string grid = bench.view.grid ? fmt::format("grid {:g} m", camera.gridStep()) : "";
    const std::optional<Vec3> cursor = bench.editor.tool().cursor();
    if (!cursor) return grid;
    const int decimals =
        std::clamp(static_cast<int>(-std::floor(std::log10(camera.metresPerPixel(*cursor)))), 0, 9);
    const int normalAxis = camera.workPlane() == Plane::XZ ? 1 : 2;
    std::string text;
    for (int axis = 0; axis < 3; ++axis) {
        if (axis != normalAxis || (*cursor)[axis] != 0)
            text += fmt::format("{} {:.{}f}    ", "xyz"[axis], (*cursor)[axis], decimals);
    }
    return text + grid;
}

std::string currentHint(const Workbench& bench) {
    if (bench.job.running()) return "Esc to cancel";
    if (bench.prompt || bench.fileDialog.isOpen()) return "Enter to confirm · Esc to cancel";
    if (ImGui::GetIO().WantTextInput) return "Enter to apply · Esc to cancel";
    if (bench.help != HelpPage::None) return "Esc to close";
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return "Click to choose · Esc to close";
    if (bench.document().inGesture() && !bench.editor.holdsPointer())
        return "Release to finish · Esc to cancel";
    return bench.editor.tool().hint();
}

}  // namespace

void drawToolStrip(Workbench& bench, const Rect& area) {
    beginPanel("tools", area, theme::panel, {6, 6}, fixedStrip);
    for (const Command& command : commands()) {
        if (command.menu == "Tools") commandButton(bench, command, 36);
    }
    ImGui::End();
}

void drawViewBar(Workbench& bench, const Rect& area) {
    beginPanel("view bar", area, theme::panel, {4, 8}, fixedStrip);
    drawViewChoice(bench);
    ImGui::SameLine();
    commandButton(bench, commandNamed("Frame"), 24);
    ImGui::SameLine(0, scaled(14));
    drawDropDown(bench, icons::layers, "Overlays", "View/Overlays");
    ImGui::SameLine(0, scaled(18));
    drawPlacementHeight(bench);
    ImGui::SameLine();
    alignRight(scaled(54));
    commandButton(bench, commandNamed("Undo"), 24);
    ImGui::SameLine(0, scaled(2));
    commandButton(bench, commandNamed("Redo"), 24);
    ImGui::End();
}

void drawStatusBar(Workbench& bench, const Rect& area) {
    beginPanel("status", area, theme::chrome, {12, 6}, fixedStrip);
    const Vec2 start = fromImGui(ImGui::GetCursorScreenPos());
    double right = area.max.x - scaled(12);
    const auto paintAtRight = [&](const std::string& text, Color color) {
        right -= measureText(text).x;
        paintText({right, start.y}, text, color);
        right -= scaled(24);
    };
    paintAtRight(describeCursor(bench), theme::muted);
    if (bench.outcomeScene.lock() == bench.document().snapshot()) {
        bench.fonts.require(bench.outcome);
        paintAtRight(fmt::format("{} {}", icons::done, fitted(bench.outcome, area.size().x / 3)),
                     theme::success);
    }
    const std::string hint = currentHint(bench);
    bench.fonts.require(hint);
    paintText(start, fitted(hint, right - start.x), theme::text.faded(0.85));
    ImGui::End();
}

}  // namespace ropewalk
