#include "ui/panels/outliner.h"

#include <fmt/format.h>

#include "ui/panels/menus.h"
#include "ui/panels/problem_list.h"
#include "ui/widgets/icons.h"

namespace ropewalk {

void Outliner::focusFilter() {
    tab = OutlinerTab::Objects;
    filterAsked_ = true;
}

void Outliner::startRenaming(ObjectId id) {
    tab = OutlinerTab::Objects;
    tree_.startRenaming(id);
}

bool Outliner::draw(const Rect& area) {
    beginPanel("outliner", area, theme::panel, {12, 8}, noScrolling);
    if (std::exchange(document_, editor_.openCount()) != editor_.openCount()) tab = OutlinerTab::Objects;
    drawTabs();
    constexpr std::array names{"rows", "classes", "problems"};
    const float footer = tab == OutlinerTab::Problems ? 0 : scaled(28);
    beginChild(names[static_cast<std::size_t>(tab)],
               {0, std::max(1.0F, ImGui::GetContentRegionAvail().y - footer)}, false);
    const bool menuAsked = tab == OutlinerTab::Objects && tree_.draw();
    if (tab == OutlinerTab::Classes) classes_.draw(editor_, services_.actions);
    if (tab == OutlinerTab::Problems) drawProblemList(editor_, services_.actions, validator_);
    ImGui::EndChild();
    if (tab == OutlinerTab::Objects) drawObjectTools();
    if (tab == OutlinerTab::Classes) drawClassTools();
    ImGui::End();
    return menuAsked;
}

void Outliner::drawTabs() {
    const auto drawTab = [&](OutlinerTab own, const char* title, std::size_t count, Color countColor) {
        if (own != OutlinerTab::Objects) ImGui::SameLine(0, scaled(16));
        if (tabButton(title, count, tab == own, countColor)) tab = own;
    };
    const std::size_t problems = validator_.results().problems.size();
    drawTab(OutlinerTab::Objects, "Outliner", editor_.scene().objects.size(), theme::faint);
    drawTab(OutlinerTab::Classes, "Classes", editor_.scene().settings.classes.all().size(), theme::faint);
    drawTab(OutlinerTab::Problems, "Problems", problems, problems > 0 ? theme::caution : theme::faint);
}

void Outliner::drawObjectTools() {
    std::string& filter = tree_.filter;
    if (!ImGui::IsAnyMouseDown() && std::exchange(filterAsked_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(availableWidth() - scaled(filter.empty() ? 54 : 80));
    const std::string hint = fmt::format("{} Name, class or property", icons::search);
    inputText("##filter", filter, ImGuiInputTextFlags_AutoSelectAll, hint.c_str());
    if (ImGui::IsItemDeactivated() && keyPressed(Key::Escape)) filter.clear();
    showTooltip("Filter. Select All then takes only what matches.",
                commands_.named("Filter the Outliner").shortcut());
    if (!filter.empty()) {
        ImGui::SameLine(0, scaled(2));
        if (iconButton(icons::close, {24, true})) filter.clear();
        showTooltip("Clear the filter");
    }
    for (const char* name : {"New Group", "Delete"}) {
        ImGui::SameLine(0, scaled(3));
        commandButton(commands_, name);
    }
}

void Outliner::drawClassTools() {
    if (ImGui::Button(fmt::format("{} New Class", icons::add).c_str()))
        commands_.invoke(commands_.named("New Class"));
    ImGui::SameLine();
    const std::string& file = editor_.scene().settings.classes.file;
    const std::string shown = file.empty() ? "Not shared" : "Shared: " + Path(file).filename();
    const bool open = beginDropDown("file", shown, availableWidth(), theme::muted);
    if (!open) return showTooltip("Where the classes are kept. Several levels can share one file of them.");
    drawMenuItems(commands_, "File/Shared Classes");
    ImGui::EndCombo();
}

}  // namespace ropewalk
