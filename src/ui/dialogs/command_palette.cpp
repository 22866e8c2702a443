#include "ui/dialogs/command_palette.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "ui/shell/ui_services.h"
#include "ui/widgets/imgui_bridge.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

constexpr std::size_t paletteRows = 11;

/// The commands whose menu and label have each word of the query. Enabled ones come first, and among them
/// those whose name starts with the query.
std::vector<const Command*> findCommands(const CommandTable& commands, std::string_view query) {
    std::vector<const Command*> found;
    for (const Command& command : commands.all()) {
        if (command.isListed() &&
            hasEveryWord(fmt::format("{} {} {}", command.menu, command.name, command.currentLabel()), query))
            found.push_back(&command);
    }
    const std::string start = lowerCase(trimmed(query));
    std::ranges::stable_sort(found, {}, [&](const Command* command) {
        return std::tuple(!command->isEnabled(), lowerCase(command->name) != start,
                          !lowerCase(command->name).starts_with(start));
    });
    return found;
}

class CommandPalette final : public Dialog {
public:
    explicit CommandPalette(const CommandTable& commands)
        : Dialog("Find a Command", 540, "↑ and ↓ choose · Enter runs it · Esc to close"),
          commands_(commands) {}

    void draw(UiServices& services) override;
    bool cancelledByDrop() const override { return true; }

private:
    /// Returns the one that was clicked.
    const Command* drawRows(const std::vector<const Command*>& found);

    const CommandTable& commands_;
    std::string query_;
    std::size_t current_ = 0;
    std::size_t first_ = 0;
};

void CommandPalette::draw(UiServices& /*services*/) {
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (inputText("##query", query_, 0, "Type part of its name")) current_ = first_ = 0;
    const std::vector<const Command*> found = findCommands(commands_, query_);
    const float wheel = ImGui::GetIO().MouseWheel;
    if ((keyPressed(Key::Down) || wheel < 0) && current_ + 1 < found.size()) ++current_;
    if ((keyPressed(Key::Up) || wheel > 0) && current_ > 0) --current_;
    first_ = std::clamp(first_, std::max(current_ + 1, paletteRows) - paletteRows, current_);
    const Command* chosen = drawRows(found);
    if (keyPressed(Key::Enter) && current_ < found.size()) chosen = found[current_];
    const bool runs = chosen != nullptr && chosen->isEnabled();
    const bool clickedAway = ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                             !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (runs) commands_.invoke(*chosen);
    if (runs || clickedAway || keyPressed(Key::Escape)) close();
}

const Command* CommandPalette::drawRows(const std::vector<const Command*>& found) {
    const Command* clicked = nullptr;
    const Vec2 size(availableWidth(), scaled(28));
    const Vec2 start = cursorPosition();
    if (found.empty())
        paintText(start + Vec2(scaled(8), scaled(6)), "No command has those words.", theme::faint);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t row = first_; row < first_ + paletteRows; ++row) {
        const Vec2 pen = cursorPosition() + Vec2(scaled(8), scaled(6));
        if (row >= found.size()) {
            ImGui::Dummy(toImGui(size));
            continue;
        }
        const Command& command = *found[row];
        if (listRow(command.name.c_str(), size, row == current_)) clicked = &command;
        const std::string label = fitted(command.currentLabel(), size.x / 2);
        paintText(pen, label, command.isEnabled() ? theme::text : theme::faint);
        paintText(pen + Vec2(measureText(label).x + scaled(10), 0), command.menu, theme::faint);
        paintText(pen + Vec2(size.x - scaled(16) - measureText(command.shortcut()).x, 0), command.shortcut(),
                  theme::muted);
    }
    ImGui::PopStyleVar();
    return clicked;
}

}  // namespace

void showCommandPalette(DialogQueue& dialogs, const CommandTable& commands) {
    dialogs.show(std::make_shared<CommandPalette>(commands));
}

}  // namespace ropewalk
