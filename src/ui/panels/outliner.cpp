#include "ui/panels/outliner.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "base/overloaded.h"
#include "base/text.h"
#include "editor/edits/edits.h"
#include "editor/edits/properties.h"
#include "ui/panels/menus.h"
#include "ui/panels/problem_list.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

constexpr float rowHeight = 26;

void selectLater(Workbench& bench, Selection selection) {
    bench.later([&bench, selection = std::move(selection)] {
        bench.editor.finishPending();
        bench.document().select(selection);
    });
}

void drawToggles(Workbench& bench, const Object& object, bool lively) {
    const auto toggle = [&](const char* icon, bool telling, const char* help, auto set, bool value) {
        ImGui::SameLine(0, 0);
        if (iconButton(icon,
                       {rowHeight, false, telling ? theme::text : theme::faint.faded(lively ? 1 : 0.55)})) {
            bench.later([&bench, set, value, id = object.id] {
                bench.editor.finishPending();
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
    return std::visit(
        Overloaded{[](const Polygon&) { return icons::polygon; }, [](const Probe&) { return icons::probe; },
                   [](const Picture&) { return icons::picture; },
                   [](const Rope& rope) { return rope.isArc() ? icons::arc : icons::rope; }},
        object.shape);
}

bool Outliner::draw(Workbench& bench, const Rect& area) {
    menuAsked_ = false;
    beginPanel("outliner", area, theme::panel, {12, 8},
               ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    drawHeader(bench);
    if (!bench.showProblems) drawFilter(bench);
    beginChild(bench.showProblems ? "problems" : "rows", {0, 0}, false);
    bench.showProblems ? drawProblemList(bench) : drawRows(bench);
    ImGui::EndChild();
    ImGui::End();
    return menuAsked_;
}

void Outliner::drawHeader(Workbench& bench) {
    const std::size_t problems = bench.validator.results().problems.size();
    if (tabButton("Outliner", bench.scene().objects.size(), !bench.showProblems)) bench.showProblems = false;
    ImGui::SameLine(0, scaled(16));
    if (tabButton("Problems", problems, bench.showProblems, problems > 0 ? theme::caution : theme::faint))
        bench.showProblems = true;
    ImGui::SameLine();
    alignRight(scaled(51));
    const Command& filter = commandNamed("Filter the Outliner");
    if (iconButton(icons::search, {24, filtering_}))
        filtering_ ? static_cast<void>(filtering_ = false) : filter.invoke(bench);
    showTooltip(filter.name, filter.shortcut());
    ImGui::SameLine(0, scaled(2));
    commandButton(bench, commandNamed("Delete"), 24);
}

void Outliner::drawFilter(Workbench& bench) {
    filtering_ = filtering_ || bench.filterAsked;
    if (filtering_) {
        if (!ImGui::IsAnyMouseDown() && std::exchange(bench.filterAsked, false))
            ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-FLT_MIN);
        bench.fonts.require(filter_);
        if (inputText("##filter", filter_, ImGuiInputTextFlags_AutoSelectAll, "Name, type or property"))
            matches_ = {};
        if (ImGui::IsItemDeactivated() && (filter_.empty() || keyPressed(Key::Escape))) filtering_ = false;
    }
    if (!filtering_) filter_.clear();
    matches_.update(filter_.empty() ? ObjectList() : bench.scene().objects,
                    [&](const Object& object) { return matchesFilter(object, filter_); });
}

void Outliner::drawRows(Workbench& bench) {
    if (rowCount(bench) == 0)
        showWrapped(filter_.empty() ? "What you draw is listed here." : "No object matches.", theme::faint);
    revealSelection(bench);
    const Vec2 top = fromImGui(ImGui::GetCursorScreenPos());
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(rowCount(bench)), scaled(rowHeight));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row)
            drawRow(bench, static_cast<std::size_t>(row));
    }
    ImGui::PopStyleVar();
    if (reordering_) followReordering(bench, top);
}

/// Shows where the dragged rows would go, and puts them there when they are dropped.
void Outliner::followReordering(Workbench& bench, Vec2 top) {
    const Vec2 pointer = fromImGui(ImGui::GetIO().MousePos);
    const double low = ImGui::GetWindowPos().y;
    const double seen = std::clamp(pointer.y, low, low + ImGui::GetWindowHeight());
    ImGui::SetScrollY(ImGui::GetScrollY() + static_cast<float>(pointer.y - seen) / 4);
    const double gap =
        std::clamp(std::round((seen - top.y) / scaled(rowHeight)), 0.0, static_cast<double>(rowCount(bench)));
    const Vec2 left(top.x, top.y + gap * scaled(rowHeight));
    ImGui::GetWindowDrawList()->AddLine(toImGui(left), toImGui(left + Vec2(ImGui::GetWindowWidth(), 0)),
                                        toImGui(theme::accent), scaled(2));
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    reordering_ = false;
    const auto row = static_cast<std::size_t>(gap);
    bench.later([&bench, index = row < rowCount(bench) ? indexOfRow(row) : bench.scene().objects.size()] {
        bench.editor.finishPending();
        moveInOrder(bench.document(), index);
    });
}

/// Ctrl adds or removes the row, and Shift takes all from the last one chosen.
void Outliner::chooseRow(Workbench& bench, std::size_t row) {
    const ImGuiIO& io = ImGui::GetIO();
    const auto idOf = [&](std::size_t other) { return bench.scene().objects[indexOfRow(other)]->id; };
    Selection selection = io.KeyCtrl ? bench.selection() : Selection();
    if (io.KeyShift) {
        const auto [first, last] = std::minmax({std::min(anchor_, rowCount(bench) - 1), row});
        for (std::size_t other = first; other <= last; ++other) selection.objects[idOf(other)].clear();
    } else {
        anchor_ = row;
        if (selection.objects.erase(idOf(row)) == 0) selection.objects[idOf(row)];
    }
    selectLater(bench, std::move(selection));
}

/// Scrolls to an object that has just been selected, or is about to be renamed.
void Outliner::revealSelection(const Workbench& bench) {
    const ObjectId id = bench.selection().single();
    if (bench.renaming == 0) focused_ = 0;
    if (std::exchange(revealed_, id) == id && bench.renaming == focused_) return;
    const std::optional<std::size_t> index = bench.scene().objects.indexOf(id);
    if (!index) return;
    if (bench.renaming != 0 && !std::ranges::binary_search(matches_.indices(), *index)) filter_.clear();
    anchor_ = filter_.empty()
                  ? *index
                  : static_cast<std::size_t>(std::ranges::lower_bound(matches_.indices(), *index) -
                                             matches_.indices().begin());
    const float top = static_cast<float>(anchor_) * scaled(rowHeight);
    ImGui::SetScrollY(
        std::min(top, std::max(ImGui::GetScrollY(), top + scaled(rowHeight) - ImGui::GetWindowHeight())));
}

void Outliner::drawRow(Workbench& bench, std::size_t row) {
    const ObjectPtr& object = bench.scene().objects[indexOfRow(row)];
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
        drawName(bench, row, nameWidth);
        paintText(textStart + Vec2(scaled(24), 0), fitted(object->name, nameWidth - scaled(34)),
                  object->visible ? theme::text : theme::muted.faded(0.8));
    }
    drawToggles(bench, *object, selected || hovered);
    ImGui::PopID();
}

void Outliner::drawName(Workbench& bench, std::size_t row, float width) {
    const ObjectId id = bench.scene().objects[indexOfRow(row)]->id;
    const bool released = ImGui::InvisibleButton("name", {width, scaled(rowHeight)});
    const bool adding = ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift;
    // A press among several selected rows may be about to drag them all, so it narrows the selection only as
    // a click.
    const bool among = !adding && bench.selection().hasWhole(id);
    if (among ? released && !reordering_ : ImGui::IsItemClicked()) chooseRow(bench, row);
    if (ImGui::IsItemClicked() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && !adding)
        bench.renaming = id;
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, scaled(rowHeight / 2)))
        reordering_ = true;
    if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
        if (!bench.selection().hasWhole(id)) selectLater(bench, Selection::of(id));
        menuAsked_ = true;
    }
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
