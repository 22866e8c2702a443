#include "ui/dialogs/prompt.h"

#include <algorithm>
#include <optional>

#include "ui/shell/ui_services.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

class Prompt final : public Dialog {
public:
    Prompt(std::string title, std::string text, std::vector<PromptButton> answers)
        : Dialog(std::move(title), std::max(460.0F, 125 * static_cast<float>(answers.size())),
                 "Enter chooses the blue button · Esc to cancel"),
          text_(std::move(text)),
          answers_(std::move(answers)) {}

    void draw(UiServices& services) override {
        showWrapped(text_, theme::muted);
        ImGui::Dummy({0, scaled(8)});

        float width = scaled(104);
        for (const PromptButton& answer : answers_)
            width = std::max(width, toImGui(measureText(answer.label)).x + scaled(20));
        const float gap = ImGui::GetStyle().ItemSpacing.x;
        alignRight((width + gap) * static_cast<float>(answers_.size()) - gap);
        std::optional<std::size_t> chosen;
        for (std::size_t i = answers_.size(); i-- > 0;) {
            const char* label = answers_[i].label;
            if (i == 0 ? primaryButton(label, width) : ImGui::Button(label, {width, 0})) chosen = i;
            if (i > 0) ImGui::SameLine();
        }
        if (keyPressed(Key::Enter)) chosen = 0;
        if (keyPressed(Key::Escape)) chosen = answers_.size() - 1;
        if (!chosen) return;
        if (answers_[*chosen].action) services.actions.later(answers_[*chosen].action);
        close();
    }

private:
    std::string text_;
    std::vector<PromptButton> answers_;
};

}  // namespace

void ask(UiServices& services, std::string title, std::string text, std::vector<PromptButton> answers) {
    services.dialogs.show(std::make_shared<Prompt>(std::move(title), std::move(text), std::move(answers)));
}

}  // namespace ropewalk
