#include "ui/commands/command_table.h"

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "ui/commands/export_actions.h"
#include "ui/commands/file_actions.h"
#include "ui/commands/import_actions.h"
#include "ui/dialogs/command_palette.h"
#include "ui/dialogs/help.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

void addFileCommands(CommandTable& table) {
    table.push_back({"File", "New", {control('N')}, newScene});
    table.push_back({"File", "Open…", {control('O')}, chooseSceneToOpen});
    for (std::size_t i = 0; i < Preferences::mostRecent; ++i) {
        const auto path = [i](const Workbench& bench) { return Path(bench.preferences.recent[i]); };
        table.push_back(
            {.menu = "File/Open Recent",
             .name = fmt::format("Recent Scene {}", i + 1),
             .run = [path](Workbench& bench) { openSceneFile(bench, path(bench)); },
             .label =
                 [path](const Workbench& bench) {
                     return fmt::format("{} in {}", path(bench).filename().string(),
                                        path(bench).parent_path().filename().string());
                 },
             .listed = [i](const Workbench& bench) { return i < bench.preferences.recent.size(); }});
    }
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
                     .name = "Add Picture…",
                     .keys = {controlShift('I')},
                     .run = choosePicture,
                     .startsGroup = true});
    table.push_back({"File", "Import…", {control('I')}, chooseImport});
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

void addTools(CommandTable& table) {
    const auto add = [&](ToolId id, const char* name, char key, const char* icon) {
        table.push_back({.menu = "Tools",
                         .name = name,
                         .keys = {plain(key)},
                         .run = [id](Workbench& bench) { bench.editor.setTool(id); },
                         .checked = [id](const Workbench& bench) { return bench.editor.toolId() == id; },
                         .icon = icon});
    };
    add(ToolId::Select, "Select", 'V', icons::select);
    add(ToolId::Transform, "Scale and Rotate", 'T', icons::transform);
    add(ToolId::Polygon, "Polygon", 'P', icons::polygon);
    add(ToolId::Rectangle, "Rectangle", 'M', icons::rectangle);
    add(ToolId::Ellipse, "Ellipse", 'E', icons::ellipse);
    add(ToolId::Hole, "Hole", 'O', icons::hole);
    add(ToolId::Rope, "Rope", 'R', icons::rope);
    add(ToolId::Arc, "Arc", 'A', icons::arc);
    add(ToolId::Probe, "Probe", 'B', icons::probe);
}

void addViewCommands(CommandTable& table) {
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
}

void addViewToggles(CommandTable& table) {
    const auto add = [&](const char* menu, const char* name, char key, auto flagOf) {
        table.push_back({.menu = menu,
                         .name = name,
                         .keys = key == 0 ? std::vector<Keystroke>() : std::vector{plain(key)},
                         .run = [flagOf](Workbench& bench) { flagOf(bench) ^= true; },
                         .checked = [flagOf](const Workbench& bench) { return flagOf(bench); }});
    };
    add("View/Overlays", "Grid", 'G', [](auto& bench) -> auto& { return bench.view.grid; });
    add("View/Overlays", "Wireframe", 'W', [](auto& bench) -> auto& { return bench.view.wireframe; });
    add("View/Overlays", "Normals", 'N', [](auto& bench) -> auto& { return bench.view.normals; });
    add("View/Overlays", "UV Checker", 'U', [](auto& bench) -> auto& { return bench.view.uvChecker; });
    add("View/Overlays", "Convex Pieces", 'C',
        [](auto& bench) -> auto& { return bench.editor.workspace().showPieces; });
    add("View/Overlays", "Tension", 'Y',
        [](auto& bench) -> auto& { return bench.editor.workspace().showTension; });
    add("View/Snap To", "Grid Points", 0,
        [](auto& bench) -> auto& { return bench.editor.workspace().snapping.grid; });
    add("View/Snap To", "Vertices", 0,
        [](auto& bench) -> auto& { return bench.editor.workspace().snapping.vertices; });
    add("View/Snap To", "Edges", 0,
        [](auto& bench) -> auto& { return bench.editor.workspace().snapping.edges; });
    add("View", "Snap", 'S', [](auto& bench) -> auto& { return bench.editor.workspace().snapping.enabled; });
    add("View", "Measure in Pixels", 'X',
        [](auto& bench) -> auto& { return bench.editor.workspace().showPixels; });
    add("View", "Statistics", 0, [](auto& bench) -> auto& { return bench.showStatistics; });
    table.back().startsGroup = true;
    add("View", "Problems", 0, [](auto& bench) -> auto& { return bench.showProblems; });
    table.back().keys = {controlShift('M')};
}

CommandTable buildTable() {
    CommandTable table;
    addFileCommands(table);
    addEditCommands(table);
    addTools(table);
    addViewCommands(table);
    addViewToggles(table);
    addPlayCommands(table);
    table.push_back({"Help", "Find a Command…", {control('K')}, showPalette});
    table.push_back({"Help", "Keys and Mouse", {{Key::F1}}, showKeysAndMouse});
    table.push_back({"Help", "About Ropewalk", {}, showAbout});
    return table;
}

}  // namespace

const std::vector<Command>& commands() {
    static const CommandTable table = buildTable();
    return table;
}

}  // namespace ropewalk
