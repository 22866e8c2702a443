#include "ui/outliner.h"

#include <utility>

#include "base/text.h"
#include "editor/edits.h"
#include "ui/icons.h"
#include "ui/menus.h"

namespace ropewalk {
namespace {

constexpr float rowHeight = 26;

void selectRow(Workbench& bench, ObjectId id, bool adding) {
    bench.later([&bench, id, adding] {
        bench.editor.settle();
        Selection selection = adding ? bench.selection() : Selection();
        if (selection.objects.erase(id) == 0) selection.objects[id];
        bench.document().select(std::move(selection));
    });
}

void drawToggles(Workbench& bench, const Object& object, bool lively) {
    const auto toggle = [&](const char* icon, bool telling, const char* help, auto set, bool value) {
        ImGui::SameLine(0, 0);
        if (iconButton(icon,
                       {rowHeight, false, telling ? theme::text : theme::faint.faded(lively ? 1 : 0.55)})) {
            bench.later([&bench, set, value, id = object.id] {
                bench.editor.settle();
                set(bench.document(), Selection::of(id), value);
            });
        }
        showTooltip(help);
    };
    toggle(object.locked ? icons::locked : icons::unlocked, object.locked,
           object.locked ? "Unlock" : "Lock, so that clicks pass through it", setLocked, !object.locked);
    toggle(object.visible ? icons::visible : icons::hidden, !object.visible,
           object.visible ? "Hide. It is still tested and exported." : "Show", setVisible, !object.visible);
}

}  // namespace

const char* iconFor(const Object& object) {
    if (const auto* rope = object.as<Rope>())
        return rope->course.curve == Curve::Parabola ? icons::arc : icons::rope;
    return object.as<Polygon>() != nullptr ? icons::polygon : icons::probe;
}

bool Outliner::draw(Workbench& bench, const Rect& area) {
    menuAsked_ = false;
    beginPanel("outliner", area, theme::panel, {12, 8},
               ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    const std::vector<ObjectPtr>& objects = bench.scene().objects;
    ImGui::AlignTextToFramePadding();
    showHeading("Outliner");
    ImGui::SameLine();
    showText(counted(objects.size(), "object"), theme::faint);
    ImGui::SameLine();
    alignRight(scaled(25));
    commandButton(bench, commandNamed("Delete"), 24);

    beginChild("rows", {0, 0}, false);
    if (objects.empty()) showWrapped("What you draw is listed here.", theme::faint);
    revealSelection(bench);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(objects.size()), scaled(rowHeight));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row)
            drawRow(bench, objects[static_cast<std::size_t>(row)]);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::End();
    return menuAsked_;
}

/// Scrolls to an object that has just been selected, or is about to be renamed.
void Outliner::revealSelection(const Workbench& bench) {
    const ObjectId id = bench.selection().single();
    if (bench.renaming == 0) focused_ = 0;
    if (std::exchange(revealed_, id) == id && bench.renaming == focused_) return;
    const auto& objects = bench.scene().objects;
    const auto found = std::ranges::find(objects, id, &Object::id);
    if (found == objects.end()) return;
    const float top = static_cast<float>(found - objects.begin()) * scaled(rowHeight);
    ImGui::SetScrollY(
        std::min(top, std::max(ImGui::GetScrollY(), top + scaled(rowHeight) - ImGui::GetWindowHeight())));
}

void Outliner::drawRow(Workbench& bench, const ObjectPtr& object) {
    ImGui::PushID(static_cast<int>(object->id));
    const Vec2 corner = fromImGui(ImGui::GetCursorScreenPos());
    const Vec2 size(ImGui::GetContentRegionAvail().x, scaled(rowHeight));
    const bool selected = bench.selection().has(object->id);
    const bool hovered =
        ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(toImGui(corner), toImGui(corner + size));
    if (selected || hovered) {
        ImGui::GetWindowDrawList()->AddRectFilled(
            toImGui(corner), toImGui(corner + size),
            toImGui(selected ? theme::accentFill.faded(0.65) : theme::raised), scaled(4));
    }
    const Vec2 textStart = corner + Vec2(scaled(6), (size.y - ImGui::GetFontSize()) / 2);
    paintText(textStart, iconFor(*object), colorOf(*object).opaque().faded(object->visible ? 1 : 0.45));
    bench.fonts.require(object->name);

    const float nameWidth = std::max(1.0F, toImGui(size).x - 2 * scaled(rowHeight));
    if (bench.renaming == object->id) {
        drawRenaming(bench, *object, nameWidth);
    } else {
        ImGui::InvisibleButton("name", {nameWidth, scaled(rowHeight)});
        const bool adding = ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift;
        if (ImGui::IsItemClicked()) selectRow(bench, object->id, adding);
        if (ImGui::IsItemClicked() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && !adding)
            bench.renaming = object->id;
        if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
            if (!bench.selection().hasWhole(object->id)) selectRow(bench, object->id, false);
            menuAsked_ = true;
        }
        paintText(textStart + Vec2(scaled(24), 0), fitted(object->name, nameWidth - scaled(34)),
                  object->visible ? theme::text : theme::muted.faded(0.8));
    }
    drawToggles(bench, *object, selected || hovered);
    ImGui::PopID();
}

void Outliner::drawRenaming(Workbench& bench, const Object& object, float width) {
    ImGui::Dummy({scaled(26), scaled(rowHeight)});
    ImGui::SameLine();
    if (focused_ != object.id && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
        focused_ = object.id;
        typing_ = false;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {scaled(4), (scaled(rowHeight) - ImGui::GetFontSize()) / 2});
    if (const auto name = bench.form.textBox("rename", object.name, width - scaled(26))) {
        bench.later([&bench, id = object.id, name] { renameObject(bench.document(), id, *name); });
    }
    ImGui::PopStyleVar();
    if (std::exchange(typing_, ImGui::IsItemActive()) && !typing_) bench.renaming = 0;
}

}  // namespace ropewalk
