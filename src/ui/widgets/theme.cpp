#include "ui/widgets/theme.h"

#include "ui/widgets/fonts.h"
#include "ui/widgets/imgui_bridge.h"

namespace ropewalk {

void applyTheme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    style.WindowPadding = {12, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {8, 6};
    style.ItemInnerSpacing = {6, 4};
    style.WindowMinSize = {4, 4};
    style.ScrollbarSize = 10;
    style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = 4;
    style.PopupRounding = style.ChildRounding = 6;
    style.WindowBorderSize = 0;
    style.ScaleAllSizes(scale);

    const auto paint = [&](Color color, std::initializer_list<ImGuiCol> roles) {
        for (ImGuiCol role : roles) style.Colors[role] = ImGui::ColorConvertU32ToFloat4(toImGui(color));
    };
    paint(theme::text, {ImGuiCol_Text});
    paint(theme::muted.faded(0.8), {ImGuiCol_TextDisabled});
    paint(theme::chrome, {ImGuiCol_MenuBarBg});
    paint(theme::panel, {ImGuiCol_WindowBg});
    paint(theme::raised, {ImGuiCol_PopupBg});
    paint(theme::field, {ImGuiCol_FrameBg, ImGuiCol_FrameBgActive});
    paint(Color::rgb(0x1d212a), {ImGuiCol_FrameBgHovered});
    paint(theme::line, {ImGuiCol_Separator});
    paint(theme::controlHovered,
          {ImGuiCol_Border, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
    paint(theme::control, {ImGuiCol_Button});
    paint(theme::faint, {ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    paint(theme::accentFill, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    paint(theme::accentFill.faded(0.65), {ImGuiCol_Header});
    paint(theme::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                          ImGuiCol_PlotHistogram, ImGuiCol_DragDropTarget, ImGuiCol_NavHighlight});
    paint(Color().faded(0), {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg});
    paint(Color().faded(0.5), {ImGuiCol_ModalWindowDimBg});
}

float scaled(float pixels) {
    return std::round(pixels * Fonts::lineHeight() / textSize);
}

}  // namespace ropewalk
