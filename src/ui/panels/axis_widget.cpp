#include "ui/panels/axis_widget.h"

#include "ui/widgets/widgets.h"
#include "view/overlay.h"

namespace ropewalk {

void drawAxisWidget(Camera& camera, const Rect& viewport) {
    constexpr std::array views{View::Side, View::Top, View::Front};
    constexpr std::array names{"Side view", "Top view", "Front view"};
    const Vec2 size(scaled(84));
    if (viewport.size().x < 2 * size.x || viewport.size().y < 2 * size.y) return;
    const Vec2 corner(viewport.max.x - size.x - scaled(6), viewport.min.y + scaled(6));
    const Vec2 centre = corner + size / 2.0;
    ImGui::SetCursorScreenPos(toImGui(corner));
    const bool released = ImGui::InvisibleButton("axes", toImGui(size));
    const bool hovered = ImGui::IsItemHovered();
    const ImGuiIO& io = ImGui::GetIO();
    const bool dragged = io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > scaled(4) * scaled(4);
    if (ImGui::IsItemActive() && dragged) {
        camera.setView(View::Perspective);
        camera.orbit(fromImGui(io.MouseDelta) / double{scaled(0.5F)}, camera.target());
    }

    const auto disc = [](Vec2 middle, double radius, Color color) {
        paintRect(Rect{middle, middle}.grown(radius), color, 100);
    };
    disc(centre, size.x / 2, theme::chrome.faded(hovered ? 0.6 : 0.3));
    const auto endOf = [&](int axis) {
        return centre + Vec2(camera.right()[axis], -camera.up()[axis]) * double{scaled(29)};
    };
    std::array order{0, 1, 2};
    std::ranges::sort(order, std::greater(), [&](int axis) { return camera.forward()[axis]; });
    std::optional<int> pointed;
    for (const int axis : order) {
        if (hovered && glm::distance(endOf(axis), fromImGui(io.MousePos)) < scaled(12)) pointed = axis;
    }
    for (const int axis : order) {
        const Color color = palette::axes[axis];
        ImGui::GetWindowDrawList()->AddLine(toImGui(centre), toImGui(endOf(axis)),
                                            IM_COL32(color.red, color.green, color.blue, 255), scaled(2));
        disc(endOf(axis), scaled(pointed == axis ? 11 : 9), color);
        const std::string letter(1, "XYZ"[axis]);
        paintText(glm::round(endOf(axis) - measureText(letter) / 2.0), letter, theme::chrome);
    }
    const View chosen = pointed && camera.view() != views[*pointed] ? views[*pointed] : View::Perspective;
    if (!ImGui::IsItemActive())
        showTooltip(!pointed                      ? "Drag to orbit, or click an axis to look along it"
                    : chosen == View::Perspective ? "3D view"
                                                  : names[*pointed]);
    if (released && !dragged) camera.setView(chosen);
}

}  // namespace ropewalk
