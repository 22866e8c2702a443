#include "ui/prompt.h"

#include "ui/widgets.h"
#include "ui/workbench.h"

namespace ropewalk {

void drawPrompt(Workbench& bench) {
    if (!beginDialog("prompt", bench.prompt.has_value(), bench.prompt ? bench.prompt->title : "", 440))
        return;
    const Prompt& prompt = *bench.prompt;
    bench.fonts.require(prompt.title + prompt.text);
    showWrapped(prompt.text, theme::muted);
    ImGui::Dummy({0, scaled(8)});

    const float width = scaled(104);
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    alignRight((width + gap) * static_cast<float>(prompt.answers.size()) - gap);
    std::optional<std::size_t> chosen;
    for (std::size_t i = prompt.answers.size(); i-- > 0;) {
        const char* label = prompt.answers[i].label;
        if (i == 0 ? primaryButton(label, width) : ImGui::Button(label, {width, 0})) chosen = i;
        if (i > 0) ImGui::SameLine();
    }
    if (keyPressed(Key::Enter)) chosen = 0;
    if (keyPressed(Key::Escape)) chosen = prompt.answers.size() - 1;
    if (chosen) {
        if (prompt.answers[*chosen].action) bench.later(prompt.answers[*chosen].action);
        bench.prompt.reset();
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace ropewalk
