#include "ui/panels/menus.h"

#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>

namespace ropewalk {
namespace {

void drawItem(Workbench& bench, const Command& command) {
    // The label may hold an object's name, in which ## must not start an id.
    std::string label = fitted(command.labelIn(bench), scaled(280));
    bench.fonts.require(label);
    for (std::size_t at = 0; (at = label.find("##", at)) != std::string::npos;) label.insert(++at, " ");
    if (ImGui::MenuItem(label.c_str(), command.shortcut().c_str(), command.isChecked(bench),
                        command.isEnabled(bench))) {
        command.invoke(bench);
    }
}

/// The next level of a command's menu path below `menu`; empty if it is not below it.
std::string submenuOf(const Command& command, std::string_view menu) {
    std::string_view rest = command.menu;
    if (!menu.empty()) {
        if (!rest.starts_with(menu) || rest.size() == menu.size() || rest[menu.size()] != '/') return {};
        rest.remove_prefix(menu.size() + 1);
    }
    return std::string(rest.substr(0, rest.find('/')));
}

}  // namespace

void drawMenuItems(Workbench& bench, std::string_view menu) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(14), scaled(9)});
    std::string lastSubmenu;
    for (const Command& command : commands()) {
        if (!command.isListed(bench)) continue;
        if (command.menu == menu) {
            if (command.startsGroup) ImGui::Separator();
            drawItem(bench, command);
        } else if (const std::string submenu = submenuOf(command, menu);
                   !submenu.empty() && submenu != lastSubmenu) {
            lastSubmenu = submenu;
            if (!ImGui::BeginMenu(submenu.c_str())) continue;
            drawMenuItems(bench, menu.empty() ? submenu : fmt::format("{}/{}", menu, submenu));
            ImGui::EndMenu();
        }
    }
    ImGui::PopStyleVar();
}

float drawMenuBar(Workbench& bench) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(8), scaled(7)});
    const float height = ImGui::GetFrameHeight();
    const bool shown = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar();
    if (shown) {
        drawMenuItems(bench, "");
        ImGui::EndMainMenuBar();
    }
    return height;
}

void drawContextMenu(Workbench& bench, bool open) {
    if (open) ImGui::OpenPopup("context");
    if (!ImGui::BeginPopup("context")) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(14), scaled(9)});
    bool first = true;
    for (const Command& command : commands()) {
        if (!command.contextual || !command.isEnabled(bench)) continue;
        if (!std::exchange(first, false) && command.startsGroup) ImGui::Separator();
        drawItem(bench, command);
    }
    ImGui::PopStyleVar();
    ImGui::EndPopup();
}

void commandButton(Workbench& bench, const Command& command, float size) {
    ImGui::BeginDisabled(!command.isEnabled(bench));
    if (iconButton(command.icon, {size, command.isChecked(bench)})) command.invoke(bench);
    ImGui::EndDisabled();
    showTooltip(command.labelIn(bench), command.shortcut());
}

}  // namespace ropewalk
