#include "ui/panels/object_tree.h"

#include <algorithm>
#include <cmath>

#include "base/generic/overloaded.h"
#include "base/text.h"
#include "editor/edits/edits.h"
#include "editor/edits/organising/groups.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

constexpr float rowHeight = 26;
constexpr float indentStep = 16;

/// Deep rows stop moving right, so that their names keep some room.
float indentOf(std::size_t depth) {
    return scaled(indentStep) * static_cast<float>(std::min<std::size_t>(depth, 8));
}

}  // namespace

const char* iconFor(const Object& object) {
    return std::visit(
        Overloaded{[](const Polygon& polygon) {
                       return polygon.rectangle ? icons::rectangle
                              : polygon.ellipse ? icons::ellipse
                                                : icons::polygon;
                   },
                   [](const Probe&) { return icons::probe; }, [](const Picture&) { return icons::picture; },
                   [](const Model&) { return icons::model; }, [](const Group&) { return icons::folder; },
                   [](const Rope& rope) { return rope.isArc() ? icons::arc : icons::rope; }},
        object.shape);
}

Color legibleOnPanel(Color color) {
    return std::max({color.red, color.green, color.blue}) < theme::faint.red ? theme::faint : color.opaque();
}

void ObjectTree::editLater(std::function<void(Document&)> edit) {
    services_.actions.later([this, edit = std::move(edit)] {
        editor_.finishPending();
        edit(editor_.document());
    });
}

bool ObjectTree::draw() {
    menuAsked_ = false;
    if (!isRenaming()) renaming_ = 0;
    if (std::exchange(document_, editor_.openCount()) != editor_.openCount()) rows_ = {};
    rows_.update(editor_.scene(), filter);
    revealSelection();
    if (rows_.rows().empty())
        showWrapped(filter.empty() ? "What you draw is listed here." : "No object matches.", theme::faint);
    const Vec2 top = cursorPosition();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    forEachVisibleRow(rows_.rows().size(), scaled(rowHeight), [&](std::size_t row) { drawRow(row); });
    ImGui::PopStyleVar();
    if (dragging_) followDrag(top);
    if (clickedBesideRows()) {
        editLater([](Document& document) {
            document.select({});
            document.setCurrentGroup(0);
        });
    }
    return menuAsked_;
}

/// Shows where the dragged rows would go, and puts them there when they are dropped.
void ObjectTree::followDrag(Vec2 top) {
    const Vec2 pointer = fromImGui(ImGui::GetIO().MousePos);
    const double low = ImGui::GetWindowPos().y;
    const double seen = std::clamp(pointer.y, low, low + ImGui::GetWindowHeight());
    ImGui::SetScrollY(ImGui::GetScrollY() + static_cast<float>(pointer.y - seen) / 4);
    const double height = scaled(rowHeight);
    const double rows = std::clamp((seen - top.y) / height, 0.0, static_cast<double>(rows_.rows().size()));
    const auto under = static_cast<std::size_t>(rows);
    const double width = ImGui::GetWindowWidth();
    TreePosition position;
    if (under < rows_.rows().size() && isGroup(objectIn(under)) &&
        std::abs(rows - std::floor(rows) - 0.5) < 0.3) {
        position.group = objectIn(under).id;
        const Vec2 corner(top.x, top.y + std::floor(rows) * height);
        ImGui::GetWindowDrawList()->AddRect(toImGui(corner), toImGui(corner + Vec2(width, height)),
                                            toImGui(theme::accent), scaled(4), 0, scaled(2));
    } else {
        // Well below the last row is outside all groups, wherever the pointer is across.
        const bool below = seen - top.y > (static_cast<double>(rows_.rows().size()) + 0.5) * height;
        auto depth = static_cast<std::size_t>(
            below ? 0 : std::max(0.0, (pointer.x - top.x - scaled(24)) / scaled(indentStep)));
        position = rows_.positionAbove(editor_.scene(), static_cast<std::size_t>(std::round(rows)), depth);
        const Vec2 left(top.x, top.y + std::round(rows) * height);
        ImGui::GetWindowDrawList()->AddLine(toImGui(left + Vec2(indentOf(depth), 0)),
                                            toImGui(left + Vec2(width, 0)), toImGui(theme::accent),
                                            scaled(2));
    }
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    dragging_ = false;
    // A drop on the dragged rows themselves is a change of mind.
    if (!editor_.selection().has(position.group))
        editLater([position](Document& document) { moveInTree(document, position.group, position.before); });
}

/// Ctrl adds or removes the row, and Shift selects the range from the last row chosen.
void ObjectTree::chooseRow(std::size_t row) {
    const ImGuiIO& io = ImGui::GetIO();
    const Object& object = objectIn(row);
    Selection selection = io.KeyCtrl ? editor_.selection() : Selection();
    if (io.KeyShift) {
        const auto [first, last] = std::minmax({std::min(anchor_, rows_.rows().size() - 1), row});
        for (std::size_t other = first; other <= last; ++other) {
            // A group would bring members that are outside the range, or that the filter hides.
            const bool open =
                isGroup(objectIn(other)) && (!filter.empty() || !rows_.isFolded(objectIn(other).id));
            const bool covered =
                filter.empty() && (other + rows_.rows()[other].descendants <= last || other == last);
            if (!open || covered) selection.objects[objectIn(other).id].clear();
        }
    } else if (selection.has(object.id)) {
        selection = withoutObject(editor_.scene(), std::move(selection), object);
    } else {
        selection.objects[object.id];
    }
    if (!io.KeyShift) anchor_ = row;
    services_.actions.later([this, id = object.id, selection = std::move(selection)] {
        if (editor_.offerToTool(id)) return;
        editor_.finishPending();
        editor_.document().select(selection);
    });
}

/// Scrolls to an object that has just been selected, or is about to be renamed.
void ObjectTree::revealSelection() {
    const Selection& selection = editor_.workspace().selection();
    // Of several, only those that have just been added are worth a scroll.
    const ObjectId newest = editor_.scene().lastId;
    const bool added = std::exchange(newestSeen_, newest) < newest && selection.has(newest);
    const ObjectId item = editor_.workspace().selectedItem();
    const ObjectId id = item == 0 && added ? newest : item;
    if (renaming_ == 0) focused_ = 0;
    if ((std::exchange(revealed_, id) == id && renaming_ == focused_) || id == 0) return;
    const Scene& scene = editor_.scene();
    if (renaming_ != 0 && !rows_.rowOf(scene, id)) filter.clear();
    if (renaming_ != 0) rows_.reveal(scene, *scene.find(id));
    rows_.update(scene, filter);
    // A folded group stays folded, and stands for its member.
    std::optional<std::size_t> row;
    for (const Object* shown = scene.find(id).get(); shown != nullptr && !row; shown = scene.parentOf(*shown))
        row = rows_.rowOf(scene, shown->id);
    if (!row) return;
    anchor_ = *row;
    scrollToRow(anchor_, scaled(rowHeight));
}

void ObjectTree::drawRow(std::size_t row) {
    const Object& object = objectIn(row);
    const TreeNode node = rows_.rows()[row];
    ImGui::PushID(static_cast<int>(object.id));
    const Vec2 corner = cursorPosition();
    const Vec2 size(availableWidth(), scaled(rowHeight));
    const bool selected = editor_.selection().has(object.id);
    const bool hovered =
        ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(toImGui(corner), toImGui(corner + size));
    const double strength = editor_.selection().has(object.parent.id) ? 0.25 : 0.65;
    if (selected || hovered)
        paintRect({corner, corner + size}, selected ? theme::accentFill.faded(strength) : theme::raised, 4);
    const bool group = isGroup(object);
    const float indent = indentOf(node.depth) + (group ? scaled(indentStep) : 0) +
                         (node.depth > 0 && !group ? scaled(indentStep) : 0);
    const Vec2 pen = corner + Vec2(indent + scaled(6), (size.y - ImGui::GetFontSize()) / 2);
    const bool visible = editor_.scene().isVisible(object);
    const bool current = group && object.id == editor_.document().currentGroup();
    paintText(pen, current ? icons::openGroup : iconFor(object),
              current ? theme::accent : iconColorFor(object).faded(visible ? 1 : 0.45));
    if (group) drawFoldArrow(object, corner + Vec2(indentOf(node.depth), 0));
    const float width = std::max(1.0F, toImGui(size).x - 2 * scaled(rowHeight));
    if (renaming_ == object.id) {
        drawRenaming(object, indent, width);
    } else {
        handleName(row, width);
        const bool namedAfterClass = object.name.starts_with(object.objectClass.name());
        const std::string note = group             ? fmt::format("({})", grouped(node.descendants))
                                 : namedAfterClass ? ""
                                                   : fitted(object.objectClass.name(), width / 3);
        const std::string name = fitted(object.name, width - indent - scaled(40) - measureText(note).x);
        paintText(pen + Vec2(scaled(24), 0), name, visible ? theme::text : theme::muted.faded(0.8));
        paintText(pen + Vec2(scaled(32) + measureText(name).x, 0), note, theme::faint);
    }
    drawToggles(object, selected || hovered);
    ImGui::PopID();
}

/// It comes before the row's own button, and so takes the clicks where the two overlap.
void ObjectTree::drawFoldArrow(const Object& group, Vec2 corner) {
    const Vec2 rowStart = cursorPosition();
    const bool folded = filter.empty() && rows_.isFolded(group.id);
    ImGui::SetCursorScreenPos(toImGui(corner));
    if (ImGui::InvisibleButton("fold", {scaled(20), scaled(rowHeight)})) rows_.setFolded(group.id, !folded);
    paintText(corner + Vec2(scaled(3), (scaled(rowHeight) - ImGui::GetFontSize()) / 2),
              folded ? icons::collapsed : icons::expand, ImGui::IsItemHovered() ? theme::text : theme::muted);
    ImGui::SetCursorScreenPos(toImGui(rowStart));
}

void ObjectTree::handleName(std::size_t row, float width) {
    const ObjectId id = objectIn(row).id;
    const bool released = ImGui::InvisibleButton("name", {width, scaled(rowHeight)});
    const bool adding = ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift;
    // A press on a selected row may start dragging all of them, so the selection narrows only on release.
    if (ImGui::IsItemActivated())
        choosesOnRelease_ =
            !adding && editor_.selection().hasWhole(id) && !editor_.selection().has(objectIn(row).parent.id);
    if (choosesOnRelease_ ? released && !dragging_ : ImGui::IsItemActivated()) chooseRow(row);
    if (ImGui::IsItemActivated() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && !adding)
        renaming_ = id;
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, scaled(rowHeight / 2)) &&
        editor_.selection().has(id))
        dragging_ = true;
    if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
        if (!editor_.selection().hasWhole(id))
            editLater([id](Document& document) { document.select(Selection::of(id)); });
        menuAsked_ = true;
    }
}

void ObjectTree::drawRenaming(const Object& object, float indent, float width) {
    ImGui::Dummy({indent + scaled(26), scaled(rowHeight)});
    ImGui::SameLine();
    if (focused_ != object.id && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
        focused_ = object.id;
        typing_ = false;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {scaled(4), (scaled(rowHeight) - ImGui::GetFontSize()) / 2});
    if (const auto name = services_.form.textBox("rename", object.name, width - indent - scaled(26)))
        services_.actions.later(
            [this, id = object.id, name] { renameObject(editor_.document(), id, *name); });
    ImGui::PopStyleVar();
    if (std::exchange(typing_, ImGui::IsItemActive()) && !typing_) renaming_ = 0;
}

/// A flag that only comes from a group is shown faintly.
void ObjectTree::drawToggles(const Object& object, bool highlighted) {
    const auto toggle = [&](const char* icon, bool isSet, const char* help, auto set, bool value) {
        ImGui::SameLine(0, 0);
        const Color color = isSet ? theme::text : theme::faint.faded(highlighted ? 1 : 0.55);
        if (iconButton(icon, {rowHeight, false, color}))
            editLater([=, id = object.id](Document& document) { set(document, Selection::of(id), value); });
        showTooltip(help);
    };
    const bool locked = editor_.scene().isLocked(object);
    const bool visible = editor_.scene().isVisible(object);
    toggle(locked ? icons::locked : icons::unlocked, object.locked,
           object.locked ? "Unlock"
           : locked      ? "Its group is locked"
                         : "Lock, so that clicks pass through it",
           setLocked, !object.locked);
    toggle(visible ? icons::visible : icons::hidden, !object.visible,
           !object.visible ? "Show"
           : !visible      ? "Its group is hidden"
                           : "Hide. It is still tested and exported.",
           setVisible, !object.visible);
}

}  // namespace ropewalk
