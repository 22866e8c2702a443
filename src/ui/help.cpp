#include "ui/help.h"

#include <string>
#include <string_view>
#include <vector>
#include "base/text.h"
#include "ui/commands.h"

namespace ropewalk {
namespace {

void showKeyRow(std::string_view what, std::string_view keys) {
    showText(what, theme::muted);
    ImGui::SameLine();
    alignRight(toImGui(measureText(keys)).x);
    showText(keys);
}

void showMenuKeys(const char* menu) {
    showHeading(menu);
    for (const Command& command : commands()) {
        if (!command.menu.starts_with(menu) || command.keys.empty()) continue;
        std::vector<std::string> keys;
        keys.reserve(command.keys.size());
        for (const Keystroke& stroke : command.keys) keys.push_back(describeKey(stroke));
        showKeyRow(command.name, listed(keys, "or"));
    }
    ImGui::Spacing();
}

void showGestures() {
    showHeading("Viewport");
    showKeyRow("Zoom at the cursor", "Wheel");
    showKeyRow("Orbit; pan in a flat view", "Right drag");
    showKeyRow("Pan", "Middle or Shift+right drag");
    showKeyRow("Menu", "Right click");
    ImGui::Spacing();
    showHeading("Selecting");
    showKeyRow("Add or remove", "Shift+click");
    showKeyRow("Insert a point", "Double-click an edge");
    showKeyRow("Nudge; ten times as far", "Arrows; Shift");
    ImGui::Spacing();
    showHeading("Drawing");
    showKeyRow("Finish", "Enter or double-click");
    showKeyRow("Close a loop", "Click the first point");
    showKeyRow("Take a point back", "Backspace");
    showKeyRow("Cancel", "Esc");
}

void showKeys() {
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {scaled(14), 0});
    if (ImGui::BeginTable("keys", 3, ImGuiTableFlags_SizingStretchSame)) {
        ImGui::TableNextColumn();
        for (const char* menu : {"Tools", "View", "Help"}) showMenuKeys(menu);
        ImGui::TableNextColumn();
        for (const char* menu : {"File", "Edit"}) showMenuKeys(menu);
        ImGui::TableNextColumn();
        showGestures();
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

void showAbout() {
    showWrapped(
        "Zones, ropes and arcs for games: exact containment, clean meshes, and exports for your engine.");
    ImGui::Spacing();
    showWrapped(
        "Built with Dear ImGui, GLFW, glad, GLM, nlohmann-json, {fmt}, CLI11, libcsv, GEOS, pugixml, SVG++, "
        "TinyGLTF and stb. "
        "Set in Inter, with Material Icons.",
        theme::muted);
}

}  // namespace

void drawHelp(Workbench& bench) {
    const bool keys = bench.help == HelpPage::Keys;
    if (!beginDialog("help", bench.help != HelpPage::None,
                     keys ? "Keys and Mouse" : "Ropewalk " ROPEWALK_VERSION, keys ? 900 : 420))
        return;
    keys ? showKeys() : showAbout();
    ImGui::Spacing();
    alignRight(scaled(104));
    if (primaryButton("Close", scaled(104)) || keyPressed(Key::Escape) || keyPressed(Key::Enter))
        bench.help = HelpPage::None;
    ImGui::EndPopup();
}

}  // namespace ropewalk
