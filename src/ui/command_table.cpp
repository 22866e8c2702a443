#include <algorithm>
#include "editor/edits.h"
#include "ui/commands.h"
#include "ui/exchange_actions.h"
#include "ui/file_actions.h"
#include "ui/icons.h"

namespace ropewalk {
namespace {

using Table = std::vector<Command>;

constexpr Keystroke plain(char key) {
    return {Key{key}};
}

constexpr Keystroke control(char key) {
    return {Key{key}, {.control = true}};
}

constexpr Keystroke controlShift(char key) {
    return {Key{key}, {.shift = true, .control = true}};
}

bool hasSelection(const Workbench& bench) {
    return !bench.selection().empty();
}

bool anySelected(const Workbench& bench, bool Object::*flag, bool value) {
    return std::ranges::any_of(selectedObjects(bench.scene(), bench.selection()),
                               [&](const ObjectPtr& object) { return (*object).*flag == value; });
}

/// Makes a command of an edit, which must find the scene with no gesture under way.
template <class Edit>
std::function<void(Workbench&)> editing(Edit edit) {
    return [edit](Workbench& bench) {
        bench.editor.settle();
        edit(bench.document());
    };
}

void addFileCommands(Table& table) {
    table.push_back({"File", "New", {control('N')}, newScene});
    table.push_back({"File", "Open…", {control('O')}, chooseSceneToOpen});
    for (const Example& example : examples()) {
        table.push_back({"File/Examples", std::string(example.title), {}, [&example](Workbench& bench) {
                             openExample(bench, example);
                         }});
    }
    table.push_back({.menu = "File",
                     .name = "Save",
                     .keys = {control('S')},
                     .run = [](Workbench& bench) { save(bench); },
                     .startsGroup = true});
    table.push_back({"File", "Save As…", {controlShift('S')}, [](Workbench& bench) { saveAs(bench); }});
    table.push_back({.menu = "File",
                     .name = "Import…",
                     .keys = {control('I')},
                     .run = chooseImport,
                     .startsGroup = true});
    table.push_back({"File", "Export…", {control('E')}, chooseExport});
    table.push_back({.menu = "File",
                     .name = "Export Again",
                     .keys = {{Key::F5}, controlShift('E')},
                     .run = exportAgain,
                     .label = [](const Workbench& bench) {
                         const Path target = bench.scene().settings.lastExport.target;
                         return target.empty() ? "Export Again"
                                               : "Export Again to " + target.filename().string();
                     }});
    table.push_back(
        {.menu = "File", .name = "Quit", .keys = {control('Q')}, .run = quit, .startsGroup = true});
}

void addHistoryCommands(Table& table) {
    const auto naming = [](const char* verb, std::string_view step) {
        return step.empty() ? verb : fmt::format("{} {}", verb, step);
    };
    table.push_back({.menu = "Edit",
                     .name = "Undo",
                     .keys = {control('Z')},
                     .run = [](Workbench& bench) { bench.editor.undo(); },
                     .enabled =
                         [](const Workbench& bench) {
                             return bench.editor.tool().busy() || !bench.document().undoLabel().empty();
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

void addSelectionCommands(Table& table) {
    table.push_back({.menu = "Edit",
                     .name = "Select All",
                     .keys = {control('A')},
                     .run = editing(selectAll),
                     .startsGroup = true,
                     .contextual = true});
    table.push_back({.menu = "Edit",
                     .name = "Rename",
                     .keys = {{Key::F2}},
                     .run = [](Workbench& bench) { bench.renaming = bench.selection().single(); },
                     .enabled = [](const Workbench& bench) { return bench.selection().single() != 0; },
                     .startsGroup = true,
                     .contextual = true});
    table.push_back(
        {.menu = "Edit",
         .name = "Hide or Show",
         .keys = {plain('H')},
         .run =
             [](Workbench& bench) {
                 bench.editor.settle();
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
                             bench.editor.settle();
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

void addTools(Table& table) {
    const auto add = [&](ToolId id, const char* name, char key, const char* icon) {
        table.push_back({.menu = "Tools",
                         .name = name,
                         .keys = {plain(key)},
                         .run = [id](Workbench& bench) { bench.editor.setTool(id); },
                         .checked = [id](const Workbench& bench) { return bench.editor.toolId() == id; },
                         .icon = icon});
    };
    add(ToolId::Select, "Select", 'V', icons::select);
    add(ToolId::Polygon, "Polygon", 'P', icons::polygon);
    add(ToolId::Rope, "Rope", 'R', icons::rope);
    add(ToolId::Arc, "Arc", 'A', icons::arc);
    add(ToolId::Probe, "Probe", 'B', icons::probe);
}

void addViewCommands(Table& table) {
    const auto addView = [&](View view, const char* name, char key) {
        table.push_back(
            {.menu = "View",
             .name = name,
             .keys = {plain(key)},
             .run = [view](Workbench& bench) { bench.editor.camera().setView(view); },
             .checked =
                 [view](const Workbench& bench) { return bench.editor.workspace().camera.view() == view; }});
    };
    addView(View::Perspective, "3D", '5');
    addView(View::Top, "Top", '7');
    addView(View::Front, "Front", '1');
    table.push_back({.menu = "View",
                     .name = "Frame",
                     .keys = {plain('F')},
                     .run = [](Workbench& bench) { bench.editor.frameSelection(); },
                     .label =
                         [](const Workbench& bench) {
                             return hasSelection(bench) ? "Frame the Selection" : "Frame Everything";
                         },
                     .icon = icons::frame,
                     .startsGroup = true,
                     .contextual = true});

    const auto addOverlay = [&](bool ViewOptions::*option, const char* name, char key) {
        table.push_back({.menu = "View/Overlays",
                         .name = name,
                         .keys = {plain(key)},
                         .run = [option](Workbench& bench) { bench.view.*option = !(bench.view.*option); },
                         .checked = [option](const Workbench& bench) { return bench.view.*option; }});
    };
    addOverlay(&ViewOptions::grid, "Grid", 'G');
    addOverlay(&ViewOptions::wireframe, "Wireframe", 'W');
    addOverlay(&ViewOptions::normals, "Normals", 'N');
    addOverlay(&ViewOptions::uvChecker, "UV Checker", 'U');
    table.push_back({.menu = "View/Overlays",
                     .name = "Convex Pieces",
                     .keys = {plain('C')},
                     .run = [](Workbench& bench) { bench.editor.workspace().showPieces ^= true; },
                     .checked = [](const Workbench& bench) { return bench.editor.workspace().showPieces; }});
}

Table buildTable() {
    Table table;
    addFileCommands(table);
    addHistoryCommands(table);
    addSelectionCommands(table);
    addTools(table);
    addViewCommands(table);
    table.push_back(
        {"Help", "Keys and Mouse", {{Key::F1}}, [](Workbench& bench) { bench.help = HelpPage::Keys; }});
    table.push_back({"Help", "About Ropewalk", {}, [](Workbench& bench) { bench.help = HelpPage::About; }});
    return table;
}

}  // namespace

const std::vector<Command>& commands() {
    static const Table table = buildTable();
    return table;
}

}  // namespace ropewalk
