#include "ui/panels/problem_list.h"

#include <fmt/format.h>

#include "ui/widgets/icons.h"
#include "ui/widgets/imgui_bridge.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {

void drawProblemList(Editor& editor, ActionQueue& actions, const Validator& validator) {
    const std::vector<Validator::Entry>& entries = validator.results().problems;
    if (entries.empty() && validator.running()) showText("Checking…", theme::faint);
    if (entries.empty() && !validator.running())
        showWrapped(fmt::format("{} Every outline is sound, and every pinned result holds.", icons::done),
                    theme::success);
    const Vec2 size(availableWidth(), scaled(44));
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
        paintText(pen + Vec2(scaled(24), scaled(19)), fitted(sentence, size.x - scaled(36)), theme::muted);
    });
    ImGui::PopStyleVar();
}

}  // namespace ropewalk
