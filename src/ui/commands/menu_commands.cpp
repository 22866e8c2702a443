#include "ui/commands/menu_commands.h"

#include "editor/edits/backdrops/models.h"
#include "editor/edits/backdrops/pictures.h"
#include "ui/commands/import_actions.h"
#include "ui/commands/map_actions.h"
#include "ui/dialogs/command_palette.h"
#include "ui/dialogs/help.h"

namespace ropewalk {
namespace {

void addTools(CommandTable& table, Editor& editor) {
    const auto add = [&](ToolId id, const char* name, char key, const char* icon) {
        table.add({.menu = "Tools",
                   .name = name,
                   .keys = {plain(key)},
                   .run = [&editor, id] { editor.setTool(id); },
                   .checked = [&editor, id] { return editor.toolId() == id; },
                   .icon = icon});
    };
    add(ToolId::Select, "Select", 'V', icons::select);
    add(ToolId::Transform, "Scale and Rotate", 'T', icons::transform);
    add(ToolId::Polygon, "Polygon", 'P', icons::polygon);
    add(ToolId::Rectangle, "Rectangle", 'M', icons::rectangle);
    add(ToolId::Ellipse, "Ellipse", 'E', icons::ellipse);
    add(ToolId::Hole, "Hole", 'O', icons::hole);
    add(ToolId::Rope, "Rope", 'R', icons::rope);
    add(ToolId::Pen, "Pen", 'Q', icons::edit);
    add(ToolId::Arc, "Arc", 'A', icons::arc);
    add(ToolId::Probe, "Probe", 'B', icons::probe);
    add(ToolId::Stamp, "Stamp", 'D', icons::stamp);
}

}  // namespace

void addFileCommands(CommandTable& table, Editor& editor, UiServices& services, SceneFileActions& files,
                     ExportFlow& exports, ModelActions& models) {
    table.add({"File", "New", {control('N')}, [&] { files.newScene(); }});
    table.add({"File", "Open…", {control('O')}, [&] { files.chooseSceneToOpen(); }});
    for (std::size_t i = 0; i < Preferences::mostRecent; ++i) {
        const auto path = [&files, i] { return Path(files.recent()[i]); };
        const auto label = [path] { return path().filename() + " in " + path().parent().filename(); };
        table.add({.menu = "File/Open Recent",
                   .name = fmt::format("Recent Scene {}", i + 1),
                   .run = [&files, path] { files.openSceneFile(path()); },
                   .label = label,
                   .listed = [&files, i] { return i < files.recent().size(); }});
    }
    for (const Example& example : examples())
        table.add({"File/Examples", std::string(example.title), {}, [&] { files.openExample(example); }});
    table.add({"File", "Save", {control('S')}, [&] { files.save(); }}).startsGroup = true;
    table.add({"File", "Save As…", {controlShift('S')}, [&] { files.saveAs(); }});
    table.add({"File", "Add Picture…", {controlShift('I')}, [&] { choosePicture(editor, services); }})
        .startsGroup = true;
    table.add({"File", "Add Model…", {control('M')}, [&] { models.chooseModel(); }});
    table.add({.menu = "File",
               .name = "Reload Models",
               .run = [&] { models.reload(); },
               .listed = [&] { return models.isWatching(); }});
    const auto modelSelected = [&] {
        return models.isWatching() &&
               std::ranges::any_of(editor.workspace().selectedObjects(), &Object::as<Model>);
    };
    table.add({.menu = "File",
               .name = "Replace Model File…",
               .run = [&] { models.chooseReplacement(); },
               .enabled = modelSelected,
               .listed = [&] { return models.isWatching(); }});
    addClassFileCommands(table, editor, services);
    table.add({"File", "Import…", {control('I')}, [&] { chooseImport(editor, services, files, models); }});
    table.add({"File", "Export…", {control('E')}, [&] { exports.chooseExport(); }});
    table.add({"File", "Export Again", {{Key::F5}, controlShift('E')}, [&] { exports.exportAgain(); }})
        .label = [&] {
        const Path target = editor.scene().settings.lastExport.target;
        return target.empty() ? "Export Again" : "Export Again to " + target.filename();
    };
    table.add({.menu = "File",
               .name = "Export to the Map",
               .keys = {{Key::F5, {.shift = true}}},
               .run = [&] { exports.exportToMap(); },
               .listed = [&] { return firstMap(editor.workspace()) != nullptr; }});
    table.add(
        {.menu = "File",
         .name = "Update from the Map",
         .run = [&] { updateFromMap(editor, services, exports.maps(), mapInFocus(editor.workspace())); },
         .listed = [&] { return firstMap(editor.workspace()) != nullptr; }});
    table.add({"File", "Quit", {control('Q')}, [&] { files.quit(); }}).startsGroup = true;
}

void addViewCommands(CommandTable& table, Editor& editor, Viewport& viewport, Outliner& outliner) {
    addTools(table, editor);
    Workspace& workspace = editor.workspace();
    const auto addView = [&](View view, const char* name, char key) {
        table.add({"View", name, {plain(key)}, [&, view] { workspace.camera.setView(view); }}).checked =
            [&, view] { return workspace.camera.view() == view; };
    };
    addView(View::Perspective, "3D", '5');
    addView(View::Top, "Top", '7');
    addView(View::Front, "Front", '1');
    addView(View::Side, "Side", '3');
    table.add(
        {.menu = "View",
         .name = "Frame",
         .keys = {plain('F')},
         .run = [&] { editor.frameSelection(); },
         .label = [&] { return workspace.selection().empty() ? "Frame Everything" : "Frame the Selection"; },
         .icon = icons::frame,
         .startsGroup = true,
         .contextual = true});

    // On many keyboards + needs Shift, and on some - does.
    table.add({"View", "Zoom In", {plain('+'), shift('+'), control('+')}, [&] { editor.zoom(2); }});
    table.add({"View", "Zoom Out", {plain('-'), shift('-'), control('-')}, [&] { editor.zoom(-2); }});
    const auto addToggle = [&](const char* menu, const char* name, std::vector<Keystroke> keys,
                               bool& flag) -> Command& {
        return table.add({menu, name, std::move(keys), [&] { flag = !flag; }, {}, [&] { return flag; }});
    };
    addToggle("View/Overlays", "Grid", {plain('G')}, viewport.options.grid);
    addToggle("View/Overlays", "Names and Links", {plain('I')}, workspace.overlays.names);
    addToggle("View/Overlays", "Wireframe", {plain('W')}, viewport.options.wireframe);
    addToggle("View/Overlays", "Normals", {plain('N')}, viewport.options.normals);
    addToggle("View/Overlays", "UV Checker", {plain('U')}, viewport.options.uvChecker);
    addToggle("View/Overlays", "Convex Pieces", {plain('C')}, workspace.overlays.pieces);
    addToggle("View/Overlays", "Tension", {plain('Y')}, workspace.overlays.tension);
    addToggle("View/Overlays", "Reach of a Throw", {}, workspace.overlays.reach);
    addToggle("View/Overlays", "Focus and Directrix", {}, workspace.overlays.construction);
    table.add({.menu = "View/Overlays",
               .name = "See Through Models",
               .keys = {plain('Z')},
               .run = editing(editor, toggleSeeThrough),
               .enabled = [&] { return std::ranges::any_of(workspace.scene().objects, &Object::as<Model>); },
               .checked = [&] { return hasSeeThroughModel(workspace.scene()); }});
    addToggle("View/Snap To", "Grid Points", {}, workspace.snapping.grid);
    addToggle("View/Snap To", "Vertices", {}, workspace.snapping.vertices);
    addToggle("View/Snap To", "Edges", {}, workspace.snapping.edges);
    addToggle("View", "Snap", {plain('S')}, workspace.snapping.enabled);
    addToggle("View", "Measure in Pixels", {plain('X')}, workspace.showPixels);
    addToggle("View", "Statistics", {}, viewport.showStatistics).startsGroup = true;
    const auto addTab = [&](const char* name, char key, OutlinerTab tab) {
        const auto toggle = [&outliner, tab] {
            outliner.tab = outliner.tab == tab ? OutlinerTab::Objects : tab;
        };
        table.add({"View", name, {controlShift(key)}, toggle, {}, [&outliner, tab] {
                       return outliner.tab == tab;
                   }});
    };
    addTab("Classes", 'C', OutlinerTab::Classes);
    addTab("Problems", 'M', OutlinerTab::Problems);
}

void addHelpCommands(CommandTable& table, DialogQueue& dialogs) {
    table.add({"Help", "Find a Command…", {control('K')}, [&] { showCommandPalette(dialogs, table); }});
    table.add({"Help", "Keys and Mouse", {{Key::F1}}, [&] { showKeysAndMouse(dialogs, table); }});
    table.add({"Help", "About Ropewalk", {}, [&] { showAbout(dialogs); }});
}

}  // namespace ropewalk
