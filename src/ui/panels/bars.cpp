#include "ui/panels/bars.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "ui/panels/menus.h"
#include "ui/widgets/icons.h"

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

void drawSnapping(Workbench& bench) {
    Workspace& workspace = bench.editor.workspace();
    const Command& snap = commandNamed("Snap");
    if (segmentButton("Snap", scaled(52), snap.isChecked(bench), true, false)) snap.invoke(bench);
    showTooltip("Snap to the grid, vertices and edges. Holding Ctrl inverts it.", snap.shortcut());
    const ImVec2 below(ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + scaled(4));
    if (segmentButton(icons::expand, scaled(22), false, false, true)) ImGui::OpenPopup("snapping");
    ImGui::SetNextWindowPos(below);
    if (!ImGui::BeginPopup("snapping")) return;
    drawMenuItems(bench, "View/Snap To");
    ImGui::Separator();
    Form::label({"Grid step", "0 follows the zoom"});
    double& step = workspace.snapping.step;
    step = bench.form.numberBox("Grid step", step, workspace.units().name(), snapStepRange, scaled(80))
               .value_or(step);
    ImGui::EndPopup();
}

void drawUnitChoice(Workbench& bench) {
    const Command& pixels = commandNamed("Measure in Pixels");
    for (const bool own : {false, true}) {
        if (segmentButton(own ? "px" : "m", scaled(32), pixels.isChecked(bench) == own, !own, own) &&
            pixels.isChecked(bench) != own)
            pixels.invoke(bench);
        showTooltip(own ? "Measure in pixels, with y down, as Godot does" : "Measure in metres",
                    pixels.shortcut());
    }
}

void drawPlayControls(Workbench& bench) {
    const Playback& playback = bench.editor.workspace().playback;
    const Command& play = commandNamed("Play or Pause");
    if (iconButton(playback.playing() ? icons::pause : icons::play, {24, playback.playing()}))
        play.invoke(bench);
    showTooltip(play.labelIn(bench), play.shortcut());
    for (const char* name : {"Step", "Settle", "Reset"}) {
        ImGui::SameLine(0, scaled(2));
        commandButton(bench, commandNamed(name), 24);
    }
    if (!playback.live()) return;
    const Command& keep = commandNamed("Keep Pose");
    ImGui::SameLine();
    if (primaryButton(keep.name.c_str())) keep.invoke(bench);
    showTooltip("Playing changes nothing in the scene. This stores the ropes as you see them.",
                keep.shortcut());
}

void drawPlacementHeight(Workbench& bench) {
    Workspace& workspace = bench.editor.workspace();
    const std::string_view help =
        "How far above the ground a click puts a rope's point, an arc's end or a probe";
    if (workspace.camera.view() == View::Front) return;
    ImGui::SameLine(0, scaled(14));
    ImGui::AlignTextToFramePadding();
    showText("Height", theme::muted);
    showTooltip(help);
    ImGui::SameLine();
    if (const auto height =
            bench.form.numberBox("Height", workspace.placementHeight, "m", coordinateRange, scaled(70))) {
        workspace.placementHeight = *height;
    }
    showTooltip(help);
}

std::string describeCursor(const Workbench& bench) {
    const Workspace& workspace = bench.editor.workspace();
    const Units units = workspace.units();
    std::string grid =
        bench.view.grid ? fmt::format("grid {:g} {}", units.shown(workspace.snapStep()), units.name()) : "";
    const std::optional<Vec3> cursor = bench.editor.tool().cursor();
    if (!cursor) return grid;
    const double precision = units.precision(workspace.camera.metresPerPixel(*cursor));
    const int decimals = std::clamp(static_cast<int>(-std::round(std::log10(precision))), 0, 9);
    const int normalAxis = workspace.camera.workPlane() == Plane::XZ ? 1 : 2;
    const Vec3 shown = units.shown(*cursor);
    std::string text;
    for (int axis = 0; axis < 3; ++axis) {
        if (axis != normalAxis || shown[axis] != 0)
            text += fmt::format("{} {:.{}f}    ", "xyz"[axis], shown[axis], decimals);
    }
    return text + grid;
}

std::string currentHint(const Workbench& bench) {
    if (const Dialog* dialog = bench.dialogs.current()) return std::string(dialog->hint());
    if (ImGui::GetIO().WantTextInput) return "Enter to apply · Esc to cancel";
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return "Click to choose · Esc to close";
    if (bench.document().inGesture() && !bench.editor.holdsPointer())
        return "Release to finish · Esc to cancel";
    return bench.editor.hint();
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
    ImGui::SameLine();
    drawSnapping(bench);
    ImGui::SameLine();
    drawUnitChoice(bench);
    drawPlacementHeight(bench);
    ImGui::SameLine(0, scaled(14));
    drawPlayControls(bench);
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
    // Under a dialog, an earlier "Exported" would seem to answer its question.
    if (bench.outcomeScene.lock() == bench.document().snapshot() && !bench.dialogIsOpen()) {
        bench.fonts.require(bench.outcome);
        const std::string text = fitted(bench.outcome, area.size().x / 3);
        if (bench.outcomeIsSuccess) {
            paintAtRight(fmt::format("{} {}", icons::done, text), theme::success);
        } else {
            paintAtRight(text, theme::muted);
        }
    }
    const std::string hint = currentHint(bench);
    bench.fonts.require(hint);
    paintText(start, fitted(hint, right - start.x), theme::text.faded(0.85));
    ImGui::End();
}

}  // namespace ropewalk
