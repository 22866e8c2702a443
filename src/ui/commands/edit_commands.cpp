#include <algorithm>
#include <functional>
#include <string_view>

#include <fmt/core.h>

#include "base/text.h"
#include "editor/edits/copying.h"
#include "editor/edits/edits.h"
#include "editor/edits/expectations.h"
#include "editor/edits/transform.h"
#include "ui/commands/command_table.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

bool anySelected(const Workbench& bench, bool Object::*flag, bool value) {
    return std::ranges::any_of(selectedObjects(bench.scene(), bench.selection()),
                               [&](const ObjectPtr& object) { return (*object).*flag == value; });
}

void addHistoryCommands(CommandTable& table) {
    const auto naming = [](const char* verb, std::string_view step) {
        return step.empty() ? verb : fmt::format("{} {}", verb, step);
    };
    table.push_back({.menu = "Edit",
                     .name = "Undo",
                     .keys = {control('Z')},
                     .run = [](Workbench& bench) { bench.editor.undo(); },
                     .enabled =
                         [](const Workbench& bench) {
                             return bench.editor.busy() || !bench.document().undoLabel().empty();
                         },
                     .label =
                         [=](const Workbench& bench) {
                             return naming("Undo", bench.editor.tool().busy() ? "Last Point"
                                                                              : bench.document().undoLabel());
                         },
                     .icon = icons::undo});
    table.push_back(
        {.menu = "Edit",
         .name = "Redo",
         .keys = {controlShift('Z'), control('Y')},
         .run = [](Workbench& bench) { bench.editor.redo(); },
         .enabled = [](const Workbench& bench) { return !bench.document().redoLabel().empty(); },
         .label = [=](const Workbench& bench) { return naming("Redo", bench.document().redoLabel()); },
         .icon = icons::redo});
}

void addSelectionCommands(CommandTable& table) {
    table.push_back({.menu = "Edit",
                     .name = "Select All",
                     .keys = {control('A')},
                     .run = editing(selectAll),
                     .startsGroup = true,
                     .contextual = true});
    table.push_back({"Edit", "Filter the Outliner", {control('F')}, [](Workbench& bench) {
                         bench.showProblems = false;
                         bench.filterAsked = true;
                     }});
    table.push_back({.menu = "Edit",
                     .name = "Rename",
                     .keys = {{Key::F2}},
                     .run = editing([](Workbench& bench) {
                         bench.showProblems = false;
                         bench.renaming = bench.selection().single();
                     }),
                     .enabled = [](const Workbench& bench) { return bench.selection().single() != 0; },
                     .startsGroup = true,
                     .contextual = true});
    table.push_back(
        {.menu = "Edit",
         .name = "Hide or Show",
         .keys = {plain('H')},
         .run =
             [](Workbench& bench) {
                 bench.editor.finishPending();
                 setVisible(bench.document(), bench.selection(), !anySelected(bench, &Object::visible, true));
             },
         .enabled = hasSelection,
         .label =
             [](const Workbench& bench) {
                 return anySelected(bench, &Object::visible, true) || !hasSelection(bench) ? "Hide" : "Show";
             },
         .contextual = true});
    table.push_back({.menu = "Edit",
                     .name = "Lock or Unlock",
                     .keys = {plain('L')},
                     .run =
                         [](Workbench& bench) {
                             bench.editor.finishPending();
                             setLocked(bench.document(), bench.selection(),
                                       !anySelected(bench, &Object::locked, true));
                         },
                     .enabled = hasSelection,
                     .label =
                         [](const Workbench& bench) {
                             return anySelected(bench, &Object::locked, true) ? "Unlock" : "Lock";
                         },
                     .contextual = true});
    table.push_back({.menu = "Edit",
                     .name = "Delete",
                     .keys = {{Key::Delete}},
                     .run = editing(deleteSelection),
                     .enabled = hasSelection,
                     .label =
                         [](const Workbench& bench) {
                             return hasSelection(bench)
                                        ? "Delete " + describeSelection(bench.scene(), bench.selection())
                                        : "Delete";
                         },
                     .icon = icons::remove,
                     .contextual = true});
}

void copySelection(Workbench& bench) {
    bench.clipboard.write(copiedText(bench.document()));
    bench.report("Copied " + counted(bench.selection().objects.size(), "object"));
}

void cutSelection(Workbench& bench) {
    copySelection(bench);
    Selection whole = bench.selection();
    for (auto& [id, points] : whole.objects) points.clear();
    bench.document().select(whole);
    deleteSelection(bench.document());
}

void addClipboardCommands(CommandTable& table) {
    const auto paste = [](Workbench& bench) {
        bench.notices.warn(pasteText(bench.document(), bench.clipboard.read()));
    };
    table.push_back({.menu = "Edit",
                     .name = "Cut",
                     .keys = {control('X')},
                     .run = editing(cutSelection),
                     .enabled = hasSelection,
                     .startsGroup = true,
                     .contextual = true});
    table.push_back({.menu = "Edit",
                     .name = "Copy",
                     .keys = {control('C')},
                     .run = editing(copySelection),
                     .enabled = hasSelection,
                     .contextual = true});
    table.push_back(
        {.menu = "Edit", .name = "Paste", .keys = {control('V')}, .run = editing(paste), .contextual = true});
    table.push_back({.menu = "Edit",
                     .name = "Duplicate",
                     .keys = {control('D')},
                     .run = editing(duplicateSelection),
                     .enabled = hasSelection,
                     .contextual = true});
}

void addArrangingCommands(CommandTable& table) {
    const auto add = [&](const char* name, Keystroke key, auto edit, const char* icon = nullptr) {
        table.push_back({.menu = "Edit/Arrange",
                         .name = name,
                         .keys = {key},
                         .run = editing(edit),
                         .enabled = hasSelection,
                         .icon = icon});
    };
    add(
        "Flip Horizontally", shift('H'), [](Workspace& workspace) { flipSelection(workspace, 0); },
        icons::flipAcross);
    add(
        "Flip Vertically", shift('V'), [](Workspace& workspace) { flipSelection(workspace, 1); },
        icons::flipDown);
    add(
        "Rotate 90° Clockwise", shift('R'), [](Workspace& workspace) { turnSelection(workspace, -90); },
        icons::turn);
    add("Earlier in the List", {Key::PageUp}, [](Document& document) { stepInOrder(document, false); });
    add("Later in the List", {Key::PageDown}, [](Document& document) { stepInOrder(document, true); });
    table.push_back(
        {.menu = "Edit",
         .name = "Pin This Result",
         .keys = {plain('K')},
         .run = editing([](Workspace& workspace) { pinResults(workspace.document, workspace.evaluator); }),
         .enabled = hasSelected<Probe>,
         .startsGroup = true,
         .contextual = true});
    table.push_back({.menu = "Edit",
                     .name = "Unpin Result",
                     .run = editing(unpinResults),
                     .enabled = hasSelected<Probe>});
}

void addShapeCommands(CommandTable& table) {
    const auto add = [&](ShapeOperation kind, char key, std::function<bool(const Workbench&)> enabled) {
        table.push_back({.menu = "Shape",
                         .name = fmt::format("{}…", titleOf(kind)),
                         .keys = {shift(key)},
                         .run = [kind](Workbench& bench) { bench.editor.beginShapePreview(kind); },
                         .enabled = std::move(enabled),
                         .startsGroup = kind == ShapeOperation::Grow || kind == ShapeOperation::Outline,
                         .contextual = true});
    };
    const auto several = [](const Workbench& bench) {
        return bench.selection().objects.size() > 1 && hasSelected<Polygon>(bench);
    };
    add(ShapeOperation::Union, 'U', several);
    add(ShapeOperation::Subtract, 'D', several);
    add(ShapeOperation::Intersect, 'I', several);
    add(ShapeOperation::Grow, 'G', hasSelected<Polygon>);
    add(ShapeOperation::Simplify, 'S', hasSelected<Polygon>);
    add(ShapeOperation::Separate, 'P', hasSelected<Polygon>);
    add(ShapeOperation::Outline, 'O', hasSelected<Rope>);
    add(ShapeOperation::Trace, 'T', [](const Workbench& bench) {
        return std::ranges::any_of(bench.scene().objects, &Object::as<Picture>);
    });
}

}  // namespace

void addEditCommands(CommandTable& table) {
    addHistoryCommands(table);
    addClipboardCommands(table);
    addSelectionCommands(table);
    addArrangingCommands(table);
    addShapeCommands(table);
}

}  // namespace ropewalk
