#include "ui/panels/outliner.h"

#include <cmath>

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

}  // namespace

void Outliner::focusFilter() {
    showProblems = false;
    filterAsked_ = true;
}

void Outliner::startRenaming(ObjectId id) {
    showProblems = false;
    renaming_ = id;
}

void Outliner::editLater(std::function<void(Document&)> edit) {
    services_.actions.later([this, edit = std::move(edit)] {
        editor_.finishPending();
        edit(editor_.document());
    });
}

void Outliner::selectLater(Selection selection) {
    editLater([selection = std::move(selection)](Document& document) { document.select(selection); });
}

void Outliner::drawToggles(const Object& object, bool highlighted) {
    const auto toggle = [&](const char* icon, bool isSet, const char* help, auto set, bool value) {
        ImGui::SameLine(0, 0);
        const Color color = isSet ? theme::text : theme::faint.faded(highlighted ? 1 : 0.55);
        if (iconButton(icon, {rowHeight, false, color}))
            editLater([=, id = object.id](Document& document) { set(document, Selection::of(id), value); });
        showTooltip(help);
    };
    toggle(object.locked ? icons::locked : icons::unlocked, object.locked,
           object.locked ? "Unlock" : "Lock, so that clicks pass through it", setLocked, !object.locked);
    toggle(object.visible ? icons::visible : icons::hidden, !object.visible,
           object.visible ? "Hide. It is still tested and exported." : "Show", setVisible, !object.visible);
}

const char* iconFor(const Object& object) {
    return std::visit(
        Overloaded{[](const Polygon&) { return icons::polygon; }, [](const Probe&) { return icons::probe; },
                   [](const Picture&) { return icons::picture; }, [](const Model&) { return icons::model; },
                   [](const Rope& rope) { return rope.isArc() ? icons::arc : icons::rope; }},
        object.shape);
}

Color iconColorFor(const Object& object) {
    const Color own = colorOf(object).opaque();
    return std::max({own.red, own.green, own.blue}) < theme::faint.red ? theme::faint : own;
}

bool Outliner::draw(const Rect& area) {
    menuAsked_ = false;
    if (!isRenaming()) renaming_ = 0;
    beginPanel("outliner", area, theme::panel, {12, 8}, noScrolling);
    drawHeader();
    if (!showProblems) drawFilter();
    beginChild(showProblems ? "problems" : "rows", {0, 0}, false);
    if (showProblems) {
        drawProblemList(editor_, services_.actions, validator_);
    } else {
        drawRows();
    }
    ImGui::EndChild();
    ImGui::End();
    return menuAsked_;
}

void Outliner::drawHeader() {
    const std::size_t problems = validator_.results().problems.size();
    if (tabButton("Outliner", editor_.scene().objects.size(), !showProblems)) showProblems = false;
    ImGui::SameLine(0, scaled(16));
    if (tabButton("Problems", problems, showProblems, problems > 0 ? theme::caution : theme::faint))
        showProblems = true;
    ImGui::SameLine();
    alignRight(scaled(51));
    const Command& filter = commands_.named("Filter the Outliner");
    if (iconButton(icons::search, {24, filtering_}) && !std::exchange(filtering_, false))
        commands_.invoke(filter);
    showTooltip(filter.name, filter.shortcut());
    ImGui::SameLine(0, scaled(2));
    commandButton(commands_, "Delete");
}

void Outliner::drawFilter() {
    filtering_ = filtering_ || filterAsked_;
    if (filtering_) {
        if (!ImGui::IsAnyMouseDown() && std::exchange(filterAsked_, false)) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (inputText("##filter", filter_, ImGuiInputTextFlags_AutoSelectAll, "Name, type or property"))
            matches_ = {};
        if (ImGui::IsItemDeactivated() && (filter_.empty() || keyPressed(Key::Escape))) filtering_ = false;
    }
    if (!filtering_) filter_.clear();
    matches_.update(filter_.empty() ? ObjectList() : editor_.scene().objects,
                    [&](const Object& object) { return matchesFilter(object, filter_); });
}

void Outliner::drawRows() {
    if (rowCount() == 0)
        showWrapped(filter_.empty() ? "What you draw is listed here." : "No object matches.", theme::faint);
    revealSelection();
    const Vec2 top = cursorPosition();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    forEachVisibleRow(rowCount(), scaled(rowHeight), [&](std::size_t row) { drawRow(row); });
    ImGui::PopStyleVar();
    if (reordering_) followReordering(top);
}

/// Shows where the dragged rows would go, and puts them there when they are dropped.
void Outliner::followReordering(Vec2 top) {
    const Vec2 pointer = fromImGui(ImGui::GetIO().MousePos);
    const double low = ImGui::GetWindowPos().y;
    const double seen = std::clamp(pointer.y, low, low + ImGui::GetWindowHeight());
    ImGui::SetScrollY(ImGui::GetScrollY() + static_cast<float>(pointer.y - seen) / 4);
    const double gap =
        std::clamp(std::round((seen - top.y) / scaled(rowHeight)), 0.0, static_cast<double>(rowCount()));
    const Vec2 left(top.x, top.y + gap * scaled(rowHeight));
    ImGui::GetWindowDrawList()->AddLine(toImGui(left), toImGui(left + Vec2(ImGui::GetWindowWidth(), 0)),
                                        toImGui(theme::accent), scaled(2));
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    reordering_ = false;
    const auto row = static_cast<std::size_t>(gap);
    const std::size_t index = row < rowCount() ? indexOfRow(row) : editor_.scene().objects.size();
    editLater([index](Document& document) { moveInOrder(document, index); });
}

/// Ctrl adds or removes the row, and Shift selects the range from the last row chosen.
void Outliner::chooseRow(std::size_t row) {
    const ImGuiIO& io = ImGui::GetIO();
    const auto idOf = [&](std::size_t other) { return editor_.scene().objects[indexOfRow(other)]->id; };
    Selection selection = io.KeyCtrl ? editor_.selection() : Selection();
    if (io.KeyShift) {
        const auto [first, last] = std::minmax({std::min(anchor_, rowCount() - 1), row});
        for (std::size_t other = first; other <= last; ++other) selection.objects[idOf(other)].clear();
    } else {
        anchor_ = row;
        if (selection.objects.erase(idOf(row)) == 0) selection.objects[idOf(row)];
    }
    selectLater(std::move(selection));
}

/// Scrolls to an object that has just been selected, or is about to be renamed.
void Outliner::revealSelection() {
    const ObjectId id = editor_.selection().single();
    if (renaming_ == 0) focused_ = 0;
    if (std::exchange(revealed_, id) == id && renaming_ == focused_) return;
    const std::optional<std::size_t> index = editor_.scene().objects.indexOf(id);
    if (!index) return;
    const auto& matches = matches_.indices();
    if (renaming_ != 0 && !std::ranges::binary_search(matches, *index)) filter_.clear();
    const auto matchRow = std::ranges::lower_bound(matches, *index) - matches.begin();
    anchor_ = filter_.empty() ? *index : static_cast<std::size_t>(matchRow);
    const float top = static_cast<float>(anchor_) * scaled(rowHeight);
    ImGui::SetScrollY(
        std::min(top, std::max(ImGui::GetScrollY(), top + scaled(rowHeight) - ImGui::GetWindowHeight())));
}

void Outliner::drawRow(std::size_t row) {
    const ObjectPtr& object = editor_.scene().objects[indexOfRow(row)];
    ImGui::PushID(static_cast<int>(object->id));
    const Vec2 corner = cursorPosition();
    const Vec2 size(availableWidth(), scaled(rowHeight));
    const bool selected = editor_.selection().has(object->id);
    const bool hovered =
        ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(toImGui(corner), toImGui(corner + size));
    if (selected || hovered)
        paintRect({corner, corner + size}, selected ? theme::accentFill.faded(0.65) : theme::raised, 4);
    const Vec2 textStart = corner + Vec2(scaled(6), (size.y - ImGui::GetFontSize()) / 2);
    paintText(textStart, iconFor(*object), iconColorFor(*object).faded(object->visible ? 1 : 0.45));

    const float nameWidth = std::max(1.0F, toImGui(size).x - 2 * scaled(rowHeight));
    if (renaming_ == object->id) {
        drawRenaming(*object, nameWidth);
    } else {
        drawName(row, nameWidth);
        paintText(textStart + Vec2(scaled(24), 0), fitted(object->name, nameWidth - scaled(34)),
                  object->visible ? theme::text : theme::muted.faded(0.8));
    }
    drawToggles(*object, selected || hovered);
    ImGui::PopID();
}

void Outliner::drawName(std::size_t row, float width) {
    const ObjectId id = editor_.scene().objects[indexOfRow(row)]->id;
    const bool released = ImGui::InvisibleButton("name", {width, scaled(rowHeight)});
    const bool adding = ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift;
    // A press on a selected row may start dragging all of them, so the selection narrows only on release.
    const bool among = !adding && editor_.selection().hasWhole(id);
    if (among ? released && !reordering_ : ImGui::IsItemClicked()) chooseRow(row);
    if (ImGui::IsItemClicked() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && !adding)
        renaming_ = id;
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, scaled(rowHeight / 2)))
        reordering_ = true;
    if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
        if (!editor_.selection().hasWhole(id)) selectLater(Selection::of(id));
        menuAsked_ = true;
    }
}

void Outliner::drawRenaming(const Object& object, float width) {
    ImGui::Dummy({scaled(26), scaled(rowHeight)});
    ImGui::SameLine();
    if (focused_ != object.id && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
        focused_ = object.id;
        typing_ = false;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {scaled(4), (scaled(rowHeight) - ImGui::GetFontSize()) / 2});
    if (const auto name = services_.form.textBox("rename", object.name, width - scaled(26)))
        services_.actions.later(
            [this, id = object.id, name] { renameObject(editor_.document(), id, *name); });
    ImGui::PopStyleVar();
    if (std::exchange(typing_, ImGui::IsItemActive()) && !typing_) renaming_ = 0;
}

}  // namespace ropewalk
