#include "ui/panels/menus.h"

#include <fmt/format.h>

#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

void drawItem(const CommandTable& commands, const Command& command) {
    // The label may hold an object's name, in which ## must not start an id.
    std::string label = fitted(command.currentLabel(), scaled(280));
    for (std::size_t at = 0; (at = label.find("##", at)) != std::string::npos;) label.insert(++at, " ");
    if (ImGui::MenuItem(label.c_str(), command.shortcut().c_str(), command.isChecked(),
                        command.isEnabled())) {
        commands.invoke(command);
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

void drawMenuItems(const CommandTable& commands, std::string_view menu) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(14), scaled(9)});
    std::string lastSubmenu;
    for (const Command& command : commands.all()) {
        // Whether a command is listed may take a walk through the scene, so the menu bar must not ask them
        // all.
        if (command.menu == menu && command.isListed()) {
            if (command.startsGroup) ImGui::Separator();
            drawItem(commands, command);
        } else if (const std::string submenu = submenuOf(command, menu);
                   !submenu.empty() && submenu != lastSubmenu && command.isListed()) {
            lastSubmenu = submenu;
            if (!ImGui::BeginMenu(submenu.c_str())) continue;
            drawMenuItems(commands, menu.empty() ? submenu : fmt::format("{}/{}", menu, submenu));
            ImGui::EndMenu();
        }
    }
    ImGui::PopStyleVar();
}

float drawMenuBar(const CommandTable& commands) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(8), scaled(7)});
    const float height = ImGui::GetFrameHeight();
    const bool shown = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar();
    if (shown) {
        drawMenuItems(commands, "");
        ImGui::EndMainMenuBar();
    }
    return height;
}

void drawContextMenu(const CommandTable& commands, bool open) {
    if (open) ImGui::OpenPopup("context");
    if (!ImGui::BeginPopup("context")) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(14), scaled(9)});
    bool first = true;
    for (const Command& command : commands.all()) {
        if (!command.contextual || !command.isEnabled()) continue;
        if (!std::exchange(first, false) && command.startsGroup) ImGui::Separator();
        drawItem(commands, command);
    }
    ImGui::PopStyleVar();
    ImGui::EndPopup();
}

void commandButton(const CommandTable& commands, std::string_view name, float size) {
    const Command& command = commands.named(name);
    ImGui::BeginDisabled(!command.isEnabled());
    if (iconButton(command.icon, {size, command.isChecked()})) commands.invoke(command);
    ImGui::EndDisabled();
    showTooltip(command.currentLabel(), command.shortcut());
}

}  // namespace ropewalk
