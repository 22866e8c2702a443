#include "ui/panels/problem_list.h"

#include <fmt/format.h>

#include "base/text.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/imgui_bridge.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {

void drawProblemList(Editor& editor, ActionQueue& actions, const Validator& validator) {
    const std::vector<Validator::Entry>& entries = validator.results().problems;
    if (entries.empty() && validator.running()) showText("Checking…", theme::faint);
    if (entries.empty() && !validator.running())
        showWrapped(fmt::format("{} No problems found.", icons::done), theme::success);
    const Vec2 size(availableWidth(), scaled(62));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    forEachVisibleRow(entries.size(), toImGui(size).y, [&](std::size_t row) {
        const Validator::Entry& entry = entries[row];
        const Vec2 pen = cursorPosition() + Vec2(scaled(6), scaled(4));
        ImGui::PushID(static_cast<int>(row));
        if (listRow("problem", size, editor.selection().single() == entry.object))
            actions.later([&editor, entry] { editor.goTo(entry.object, entry.problem.position); });
        ImGui::PopID();
        const std::string sentence = editor.workspace().units().sentenceOf(entry.problem);
        showTooltip(sentence);
        paintText(pen, entry.problem.serious ? icons::error : icons::warning,
                  entry.problem.serious ? theme::caution : theme::muted);
        paintText(pen + Vec2(scaled(24), 0), fitted(entry.name, size.x - scaled(36)), theme::text);
        const std::string lines = wrapped(oneLine(sentence), size.x - scaled(36));
        const std::size_t end = std::min(lines.find('\n'), lines.size());
        paintText(pen + Vec2(scaled(24), scaled(19)), fitted(lines.substr(0, end), size.x - scaled(36)),
                  theme::muted);
        paintText(pen + Vec2(scaled(24), scaled(37)),
                  fitted(trimmed(std::string_view(lines).substr(end)), size.x - scaled(36)), theme::muted);
    });
    ImGui::PopStyleVar();
}

}  // namespace ropewalk
