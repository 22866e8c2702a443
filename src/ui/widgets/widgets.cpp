#include "ui/widgets/widgets.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "ui/widgets/fonts.h"

namespace ropewalk {

void showText(std::string_view text, Color color) {
    Fonts::require(text);
    ImGui::PushStyleColor(ImGuiCol_Text, toImGui(color));
    const char* start = text.empty() ? "" : text.data();
    ImGui::TextUnformatted(start, start + text.size());
    ImGui::PopStyleColor();
}

std::string wrapped(std::string_view text, double width) {
    std::string lines(text);
    std::size_t lineStart = 0;
    for (std::size_t gap = text.find_first_of(" \n"); gap != std::string_view::npos;) {
        const std::size_t next = text.find_first_of(" \n", gap + 1);
        const std::string_view withNextWord = text.substr(0, next).substr(lineStart);
        if (text[gap] == '\n' || measureText(withNextWord).x > width) {
            lines[gap] = '\n';
            lineStart = gap + 1;
        }
        gap = next;
    }
    return lines;
}

void showWrapped(std::string_view text, Color color, double margin) {
    const float width = availableWidth() - static_cast<float>(margin);
    // Dear ImGui still breaks a word that is longer than a line.
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
    showText(wrapped(text, width), color);
    ImGui::PopTextWrapPos();
}

void showHeading(std::string_view text) {
    const ScopedFont heading(FontFace::Heading);
    showText(text);
}

Vec2 measureText(std::string_view text) {
    Fonts::require(text);
    const char* start = text.empty() ? "" : text.data();
    return fromImGui(ImGui::CalcTextSize(start, start + text.size()));
}

std::string fitted(std::string_view text, double width) {
    std::string line = oneLine(text.substr(0, 1000));
    if (measureText(line).x <= width + 1) return line;
    const char* rest = nullptr;
    const auto room = static_cast<float>(std::max(1.0, width - measureText("…").x));
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room, 0, line.data(), line.data() + line.size(),
                                    &rest);
    return line.substr(0, static_cast<std::size_t>(rest - line.data())) + "…";
}

void paintText(Vec2 position, std::string_view text, Color color) {
    if (text.empty()) return;
    Fonts::require(text);
    ImGui::GetWindowDrawList()->AddText(toImGui(glm::round(position)), ImGui::GetColorU32(toImGui(color)),
                                        text.data(), text.data() + text.size());
}

void paintRect(const Rect& box, Color color, float rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled(toImGui(box.min), toImGui(box.max), toImGui(color),
                                              scaled(rounding));
}

void showTooltip(std::string_view text, std::string_view shortcut) {
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
        ImGui::IsAnyItemActive())
        return;
    const ScopedFont plain(FontFace::Text);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(9), scaled(6)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, scaled(5));
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(scaled(320));
    showText(text);
    ImGui::PopTextWrapPos();
    if (!shortcut.empty()) {
        ImGui::SameLine();
        showText(shortcut, theme::accent);
    }
    ImGui::EndTooltip();
    ImGui::PopStyleVar(3);
}

bool iconButton(const char* icon, const IconStyle& style) {
    const bool pressed = ImGui::InvisibleButton(icon, {scaled(style.size), scaled(style.size)});
    const Rect box{fromImGui(ImGui::GetItemRectMin()), fromImGui(ImGui::GetItemRectMax())};
    const bool hovered = ImGui::IsItemHovered();
    if (style.active || hovered) paintRect(box, style.active ? theme::accentFill : theme::controlHovered, 5);
    const ScopedFont face(style.size > 32 ? FontFace::LargeIcons : FontFace::Text);
    paintText((box.min + box.max - measureText(icon)) / 2.0, icon,
              style.active || hovered ? theme::text : style.color);
    return pressed;
}

bool primaryButton(const char* label, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, toImGui(theme::accentFill));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, toImGui(Color::rgb(0x3b78c4)));
    const bool pressed = ImGui::Button(label, {width, 0});
    ImGui::PopStyleColor(2);
    return pressed;
}

bool listRow(const char* id, Vec2 size, bool selected) {
    const bool pressed = ImGui::InvisibleButton(id, toImGui(glm::max(size, Vec2(1))));
    const Rect box{fromImGui(ImGui::GetItemRectMin()), fromImGui(ImGui::GetItemRectMax())};
    if (selected || ImGui::IsItemHovered())
        paintRect(box, selected ? theme::accentFill.faded(0.65) : theme::control, 4);
    return pressed;
}

bool beginDropDown(const char* id, std::string_view current, float width, Color color) {
    const Vec2 corner = cursorPosition();
    const Vec2 padding = fromImGui(ImGui::GetStyle().FramePadding);
    const std::string text = fitted(current, width - ImGui::GetFrameHeight() - padding.x);
    // The list is another window, so the box's own is noted first.
    ImDrawList& paint = *ImGui::GetWindowDrawList();
    ImGui::SetNextItemWidth(std::max(width, 1.0F));
    const bool open =
        ImGui::BeginCombo(fmt::format("##{}", id).c_str(), nullptr, ImGuiComboFlags_HeightLarge);
    paint.AddText(toImGui(corner + padding), ImGui::GetColorU32(toImGui(color)), text.data(),
                  text.data() + text.size());
    return open;
}

bool dropDownItem(std::string_view text, bool selected, Color color) {
    const std::string line = fitted(text, scaled(320));
    const Vec2 corner = cursorPosition();
    ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY()));
    const float width = std::max(availableWidth(), toImGui(measureText(line)).x);
    const bool clicked = ImGui::Selectable("##item", selected, 0, {width, 0});
    ImGui::PopID();
    paintText(corner, line, color);
    return clicked;
}

bool tabButton(const char* title, std::size_t count, bool active, Color countColor) {
    const ScopedFont heading(FontFace::Heading);
    const std::string number = grouped(count);
    const Vec2 corner = cursorPosition();
    const Vec2 size(measureText(title).x + scaled(6) + measureText(number).x, ImGui::GetFrameHeight());
    const bool pressed = ImGui::InvisibleButton(title, toImGui(size));
    paintText(corner + Vec2(0, scaled(3)), title,
              active || ImGui::IsItemHovered() ? theme::text : theme::faint);
    paintText(corner + Vec2(size.x - measureText(number).x, scaled(3)), number, countColor);
    if (active) paintRect({corner + Vec2(0, size.y - scaled(2)), corner + size}, theme::accentFill);
    return pressed;
}

bool segmentButton(const char* label, float width, bool active, bool first, bool last) {
    if (!first) ImGui::SameLine(0, 1);
    const bool pressed = ImGui::InvisibleButton(label, {std::max(width, 1.0F), ImGui::GetFrameHeight()});
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const Color fill = active                   ? theme::accentFill
                       : ImGui::IsItemHovered() ? theme::controlHovered
                                                : theme::control;
    const ImDrawFlags corners =
        (first ? ImDrawFlags_RoundCornersLeft : 0) | (last ? ImDrawFlags_RoundCornersRight : 0);
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, ImGui::GetColorU32(toImGui(fill)),
                                              corners != 0 ? scaled(4) : 0, corners);
    paintText((fromImGui(min) + fromImGui(max) - measureText(label)) / 2.0, label,
              active ? theme::text : theme::text.faded(0.78));
    return pressed;
}

std::optional<std::size_t> segmented(std::span<const char* const> labels, std::size_t current) {
    const auto count = static_cast<float>(labels.size());
    double letters = 0;
    for (const char* label : labels) letters += measureText(label).x;
    float room = availableWidth() - (count - 1);
    // Equal widths while the longest label has room, and otherwise equal margins.
    const bool roomy = std::ranges::all_of(
        labels, [&](const char* label) { return measureText(label).x + scaled(10) < room / count; });
    const double margin = (room - letters) / count;
    const float even = room / count;
    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const bool last = i + 1 == labels.size();
        const float width =
            last ? room : std::round(roomy ? even : static_cast<float>(measureText(labels[i]).x + margin));
        room -= width;
        if (segmentButton(labels[i], width, i == current, i == 0, last) && i != current) chosen = i;
    }
    return chosen;
}

void forEachVisibleRow(std::size_t count, float height, const std::function<void(std::size_t)>& drawRow) {
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(count), height);
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row)
            drawRow(static_cast<std::size_t>(row));
    }
}

void scrollToRow(std::size_t row, float height) {
    const float top = static_cast<float>(row) * height;
    ImGui::SetScrollY(std::min(top, std::max(ImGui::GetScrollY(), top + height - ImGui::GetWindowHeight())));
}

bool clickedBesideRows() {
    return ImGui::IsWindowHovered() && !ImGui::IsAnyItemHovered() &&
           ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

void beginPanel(const char* name, const Rect& area, Color background, Vec2 padding, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(toImGui(area.min));
    ImGui::SetNextWindowSize(toImGui(glm::max(area.size(), Vec2(1))));
    ImGui::PushStyleColor(ImGuiCol_WindowBg, toImGui(background));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        {scaled(toImGui(padding).x), scaled(toImGui(padding).y)});
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing |
                     ImGuiWindowFlags_NoNavFocus);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

bool beginDialog(const char* id, std::string_view title, float width) {
    if (!ImGui::IsPopupOpen(id)) ImGui::OpenPopup(id);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float fitting = std::max(1.0F, std::min(scaled(width), screen.x - scaled(16)));
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({fitting, 0}, {fitting, screen.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(18), scaled(16)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, scaled(8));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    const bool open = ImGui::BeginPopupModal(
        id, nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar(3);
    if (!open) return false;
    showHeading(fitted(title, availableWidth() - scaled(20)));
    ImGui::Spacing();
    return true;
}

Vec2 cursorPosition() {
    return fromImGui(ImGui::GetCursorScreenPos());
}

float availableWidth() {
    return ImGui::GetContentRegionAvail().x;
}

void alignRight(float width) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, availableWidth() - width));
}

}  // namespace ropewalk
