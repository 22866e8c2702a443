#include "ui/panels/bars.h"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "ui/panels/menus.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

void drawViewChoice(const CommandTable& commands) {
    constexpr std::array names{"3D", "Top", "Front", "Side"};
    for (const char* name : names) {
        const Command& view = commands.named(name);
        if (segmentButton(name, scaled(46), view.isChecked(), name == names.front(), name == names.back()))
            commands.invoke(view);
        showTooltip(view.name + " view", view.shortcut());
    }
}

void drawDropDown(const CommandTable& commands, const char* icon, const char* title, const char* menu) {
    if (ImGui::Button(fmt::format("{}  {} {}", icon, title, icons::expand).c_str())) ImGui::OpenPopup(menu);
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + scaled(4)});
    if (!ImGui::BeginPopup(menu)) return;
    drawMenuItems(commands, menu);
    ImGui::EndPopup();
}

void drawSnapping(const CommandTable& commands, Workspace& workspace, Form& form) {
    const Command& snap = commands.named("Snap");
    if (segmentButton("Snap", scaled(52), snap.isChecked(), true, false)) commands.invoke(snap);
    showTooltip(fmt::format("Snap to the grid, vertices and edges. Holding {} inverts it.", controlKeyName),
                snap.shortcut());
    const ImVec2 below(ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + scaled(4));
    if (segmentButton(icons::expand, scaled(22), false, false, true)) ImGui::OpenPopup("snapping");
    ImGui::SetNextWindowPos(below);
    if (!ImGui::BeginPopup("snapping")) return;
    drawMenuItems(commands, "View/Snap To");
    ImGui::Separator();
    Form::label({"Grid step", "0 follows the zoom"});
    double& step = workspace.snapping.step;
    step =
        form.numberBox("Grid step", step, workspace.units().name(), snapStepRange, scaled(80)).value_or(step);
    ImGui::EndPopup();
}

void drawUnitChoice(const CommandTable& commands) {
    const Command& pixels = commands.named("Measure in Pixels");
    for (const bool own : {false, true}) {
        if (segmentButton(own ? "px" : "m", scaled(32), pixels.isChecked() == own, !own, own) &&
            pixels.isChecked() != own)
            commands.invoke(pixels);
        showTooltip(own ? "Measure in pixels, with y down, as Godot does" : "Measure in metres",
                    pixels.shortcut());
    }
}

void drawPlayControls(const CommandTable& commands, const Playback& playback) {
    const Command& play = commands.named("Play or Pause");
    if (iconButton(playback.playing() ? icons::pause : icons::play, {24, playback.playing()}))
        commands.invoke(play);
    showTooltip(play.currentLabel(), play.shortcut());
    for (const char* name : {"Step", "Settle", "Reset"}) {
        ImGui::SameLine(0, scaled(2));
        commandButton(commands, name);
    }
    const Command& keep = commands.named("Keep Pose");
    if (!keep.isEnabled()) return;
    ImGui::SameLine();
    if (primaryButton(keep.name.c_str())) commands.invoke(keep);
    showTooltip("Playing changes nothing in the scene. This stores the ropes as you see them.",
                keep.shortcut());
}

std::string describeCursor(const Editor& editor, bool showsGrid) {
    const Workspace& workspace = editor.workspace();
    const Units units = workspace.units();
    std::string grid =
        showsGrid ? fmt::format("grid {:g} {}", units.shown(workspace.snapStep()), units.name()) : "";
    const std::optional<Vec3> cursor = editor.tool().cursor();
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

std::string currentHint(const Editor& editor, const DialogQueue& dialogs) {
    if (const Dialog* dialog = dialogs.current()) return std::string(dialog->hint());
    if (ImGui::GetIO().WantTextInput) return "Enter to apply · Esc to cancel";
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return "Click to choose · Esc to close";
    if (editor.document().inGesture() && !editor.holdsPointer()) return "Release to finish · Esc to cancel";
    return editor.hint();
}

}  // namespace

void drawToolStrip(const CommandTable& commands, const Rect& area) {
    beginPanel("tools", area, theme::panel, {6, 6}, noScrolling);
    for (const Command& command : commands.all()) {
        if (command.menu == "Tools") commandButton(commands, command.name, 36);
    }
    ImGui::End();
}

void drawViewBar(const CommandTable& commands, Workspace& workspace, Form& form, const Rect& area) {
    beginPanel("view bar", area, theme::panel, {4, 8}, noScrolling);
    drawViewChoice(commands);
    ImGui::SameLine();
    commandButton(commands, "Frame");
    ImGui::SameLine(0, scaled(14));
    drawDropDown(commands, icons::layers, "Overlays", "View/Overlays");
    ImGui::SameLine();
    drawSnapping(commands, workspace, form);
    ImGui::SameLine();
    drawUnitChoice(commands);

    ImGui::SameLine(0, scaled(14));
    drawPlayControls(commands, workspace.playback);
    ImGui::SameLine();
    // The Edit menu has these too, so they give way where the bar is full.
    if (ImGui::GetContentRegionAvail().x >= scaled(50)) {
        alignRight(scaled(54));
        commandButton(commands, "Undo");
        ImGui::SameLine(0, scaled(2));
        commandButton(commands, "Redo");
    }
    ImGui::End();
}

void drawStatusBar(const Editor& editor, const UiServices& services, bool showsGrid, const Rect& area) {
    beginPanel("status", area, theme::chrome, {12, 6}, noScrolling);
    const Vec2 start = cursorPosition();
    double right = area.max.x - scaled(12);
    const auto paintAtRight = [&](const std::string& text, Color color) {
        right -= measureText(text).x;
        paintText({right, start.y}, text, color);
        right -= scaled(24);
    };
    paintAtRight(describeCursor(editor, showsGrid), theme::muted);
    // Under a dialog, an earlier "Exported" would seem to answer its question.
    if (services.status.isCurrent() && !services.dialogs.isOpen()) {
        const std::string text = fitted(services.status.text(), area.size().x / 3);
        if (services.status.isSuccess()) {
            paintAtRight(fmt::format("{} {}", icons::done, text), theme::success);
        } else {
            paintAtRight(text, theme::muted);
        }
    }
    const std::string hint = currentHint(editor, services.dialogs);
    paintText(start, fitted(hint, right - start.x), theme::text.faded(0.85));
    ImGui::End();
}

}  // namespace ropewalk
