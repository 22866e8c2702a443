#include "ui/shell/notices.h"

#include "base/text.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {

void Notices::addWarnings(const Warnings& warnings, Kind kind) {
    constexpr std::size_t mostShown = 4;
    std::string text;
    for (std::size_t i = 0; i < std::min(warnings.size(), mostShown); ++i)
        text += (i > 0 ? "\n" : "") + warnings[i];
    if (warnings.size() > mostShown)
        text += fmt::format("\nand {}", counted(warnings.size() - mostShown, "more warning"));
    if (!warnings.empty()) add(std::move(text), kind);
}

void Notices::add(std::string text, Kind kind) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
    if (notices_.size() == 3) notices_.erase(notices_.begin());
    notices_.push_back({std::move(text), kind, ++serial_});
}

void Notices::draw(const Rect& viewport) {
    if (notices_.empty()) return;
    const float width = std::clamp(toImGui(viewport.size()).x - scaled(24), 1.0F, scaled(640));
    ImGui::SetNextWindowPos(toImGui(Vec2(viewport.centre().x, viewport.max.y - scaled(14))), ImGuiCond_Always,
                            {0.5F, 1});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, toImGui(viewport.size()).y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, scaled(8));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, toImGui(theme::raised));
    ImGui::PushStyleColor(ImGuiCol_Border, toImGui(theme::caution.faded(0.55)));
    ImGui::Begin("notices", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleColor(2);
    ImGui::PopStyleVar(2);
    for (std::size_t i = 0; i < notices_.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (i > 0) ImGui::Separator();
        showText(notices_[i].kind == Kind::Error ? icons::error : icons::warning, theme::caution);
        ImGui::SameLine();
        showWrapped(notices_[i].text, theme::text, scaled(42) - ImGui::GetStyle().WindowPadding.x);
        ImGui::SameLine(width - scaled(30));
        if (iconButton(icons::close, {18})) notices_.erase(notices_.begin() + static_cast<std::ptrdiff_t>(i));
        showTooltip("Dismiss", "Esc");
        ImGui::PopID();
    }
    ImGui::End();
}

}  // namespace ropewalk
