#include "base/text.h"
#include "editor/edits/backdrops/pictures.h"
#include "editor/edits/copying.h"
#include "editor/edits/curve_edits.h"
#include "editor/edits/edits.h"
#include "editor/edits/expectations.h"
#include "editor/edits/moving/arranging.h"
#include "editor/edits/moving/transform.h"
#include "editor/edits/organising/classes.h"
#include "editor/edits/organising/groups.h"
#include "editor/edits/organising/properties.h"
#include "scene/checks/expectation_count.h"
#include "scene/inheritance.h"
#include "scene/ties/tie_graph.h"
#include "ui/commands/menu_commands.h"

namespace ropewalk {
namespace {

std::size_t countBrokenLinks(const Scene& scene) {
    std::size_t count = 0;
    for (const ObjectPtr& object : scene.objects) {
        forEachProperty(*object, [&](const std::string& /*key*/, const PropertyValue& value) {
            count += isBrokenLink(value, scene) ? 1 : 0;
        });
    }
    return count;
}

/// The knots of the remaining ropes whose host is gone.
std::size_t countUntiedKnots(const Scene& before, const Scene& after) {
    std::size_t count = 0;
    for (const ObjectPtr& object : before.objects) {
        if (!hasTies(*object) || !after.find(object->id)) continue;
        for (const ControlPoint& point : object->as<Rope>()->path.points)
            count += point.tie && !after.find(point.tie->to.id) ? 1 : 0;
    }
    return count;
}

void deleteAndReport(Document& document, UiServices& services) {
    const ScenePtr before = document.snapshot();
    deleteSelection(document);
    const std::size_t wereBroken = countBrokenLinks(*before);
    if (const std::size_t broken = countBrokenLinks(document.scene()); broken > wereBroken)
        services.status.show(fmt::format("That broke {}; see Problems", counted(broken - wereBroken, "link")),
                             /*success=*/false);
    if (const std::size_t knots = countUntiedKnots(*before, document.scene()); knots > 0)
        services.status.show(fmt::format("That untied {} of other ropes", counted(knots, "knot")),
                             /*success=*/false);
}

/// Whether any selected object passes a test, as a function for a command's `enabled`.
template <class Test>
std::function<bool()> anySelected(const Editor& editor, Test test) {
    return [&editor, test] { return std::ranges::any_of(editor.workspace().selectedObjects(), test); };
}

/// The same without the members of selected groups.
template <class Test>
std::function<bool()> anyTopmost(const Editor& editor, Test test) {
    return [&editor, test] {
        return std::ranges::any_of(topmostSelected(editor.scene(), editor.selection()), test);
    };
}

std::function<bool()> hasSelection(const Editor& editor) {
    return [&editor] { return !editor.selection().empty(); };
}

/// Adds a command to both the Edit menu and the context menu.
Command& addContextual(CommandTable& table, const char* name, Keystroke key, Action run,
                       std::function<bool()> enabled = {}) {
    Command& command = table.add({"Edit", name, {key}, std::move(run), std::move(enabled)});
    command.contextual = true;
    return command;
}

void addHistoryCommands(CommandTable& table, Editor& editor, Notices& notices) {
    const Document& document = editor.document();
    const auto naming = [](const char* verb, std::string_view step) {
        return step.empty() ? verb : fmt::format("{} {}", verb, step);
    };
    const auto undoLabel = [&, naming] {
        return naming("Undo", editor.tool().busy() ? "Last Point" : document.undoLabel());
    };
    const auto undo = [&] {
        if (!editor.busy()) notices.dropEditWarnings();
        editor.undo();
    };
    table.add({.menu = "Edit",
               .name = "Undo",
               .keys = {control('Z')},
               .run = undo,
               .enabled = [&] { return editor.busy() || !document.undoLabel().empty(); },
               .label = undoLabel,
               .icon = icons::undo});
    table.add({.menu = "Edit",
               .name = "Redo",
               .keys = {controlShift('Z'), control('Y')},
               .run = [&] { editor.redo(); },
               .enabled = [&] { return !document.redoLabel().empty(); },
               .label = [&, naming] { return naming("Redo", document.redoLabel()); },
               .icon = icons::redo});
}

void addClipboardCommands(CommandTable& table, Editor& editor, UiServices& services,
                          const Clipboard& clipboard) {
    const auto copy = [&](Document& document) {
        clipboard.write(copiedText(document));
        document.cutWithTies.clear();
        services.status.show("Copied " + counted(document.selection().objects.size(), "object"));
    };
    const auto cut = [copy, &services](Document& document) {
        copy(document);
        prepareCut(document);
        deleteAndReport(document, services);
    };
    const auto paste = [&](Document& document) {
        services.notices.warnOfEdit(pasteText(document, clipboard.read()));
        services.status.show("Pasted in place");
    };
    addContextual(table, "Cut", control('X'), editing(editor, cut), hasSelection(editor)).startsGroup = true;
    addContextual(table, "Copy", control('C'), editing(editor, copy), hasSelection(editor));
    addContextual(table, "Paste", control('V'), editing(editor, paste));
    addContextual(table, "Duplicate", control('D'), editing(editor, duplicateSelection),
                  hasSelection(editor));
}

void selectAllAndReport(Document& document, std::string_view filter, UiServices& services) {
    selectAll(document, filter);
    const auto isLeftOut = [&](const ObjectPtr& object) {
        return !isGroup(*object) && !isBackdrop(*object) && !document.selection().has(object->id) &&
               matchesFilter(*object, filter);
    };
    if (const auto count =
            static_cast<std::size_t>(std::ranges::count_if(document.scene().objects, isLeftOut));
        count > 0)
        services.status.show(fmt::format("Left out {}: locked or hidden", counted(count, "object")),
                             /*success=*/false);
}

void addSelectionCommands(CommandTable& table, Editor& editor, UiServices& services, Outliner& outliner) {
    const Document& document = editor.document();
    addContextual(
        table, "Select All", control('A'),
        editing(editor, [&](Document& edited) { selectAllAndReport(edited, outliner.filter(), services); }))
        .startsGroup = true;
    const auto hasClass = [](const ObjectPtr& object) { return object->objectClass.get() != nullptr; };
    addContextual(table, "Select All of This Class", controlShift('A'), editing(editor, selectSameClass),
                  anySelected(editor, hasClass));
    table.add({"Edit", "Filter the Outliner", {control('F')}, [&] { outliner.focusFilter(); }});
    const auto rename = [&](Workspace& edited) { outliner.startRenaming(edited.selectedItem()); };
    const auto hasOne = [&] { return editor.workspace().selectedItem() != 0; };
    addContextual(table, "Rename", {Key::F2}, editing(editor, rename), hasOne).startsGroup = true;

    const auto anyVisible = anyTopmost(editor, &Object::visible);
    const auto hide = [=](Document& edited) { setVisible(edited, edited.selection(), !anyVisible()); };
    addContextual(table, "Hide or Show", plain('H'), editing(editor, hide), hasSelection(editor)).label =
        [&, anyVisible] { return anyVisible() || document.selection().empty() ? "Hide" : "Show"; };
    const auto anyLocked = anyTopmost(editor, &Object::locked);
    const auto lock = [=](Document& edited) { setLocked(edited, edited.selection(), !anyLocked()); };
    addContextual(table, "Lock or Unlock", plain('L'), editing(editor, lock), hasSelection(editor)).label =
        [=] { return anyLocked() ? "Unlock" : "Lock"; };

    Command& remove = addContextual(
        table, "Delete", {Key::Delete},
        editing(editor, [&](Document& edited) { deleteAndReport(edited, services); }), hasSelection(editor));
    remove.icon = icons::remove;
    remove.label = [&] {
        const Selection& selection = document.selection();
        return selection.empty() ? "Delete" : "Delete " + describeSelection(document.scene(), selection);
    };
}

void addGroupAndClassCommands(CommandTable& table, Editor& editor, UiServices& services, Outliner& outliner) {
    const auto group = [&](Document& document) {
        groupSelection(document);
        outliner.tab = OutlinerTab::Objects;
        services.status.show("Grouped. F2 names it.");
    };
    addContextual(table, "Group", control('G'), editing(editor, group), hasSelection(editor)).startsGroup =
        true;
    addContextual(table, "Ungroup", controlShift('G'), editing(editor, ungroupSelection),
                  anyTopmost(editor, &Object::as<Group>));
    const auto newGroup = [&](Document& document) {
        document.select({});
        outliner.startRenaming(groupSelection(document));
    };
    table.add({"Edit", "New Group", {}, editing(editor, newGroup)}).icon = icons::newGroup;
    const auto newClass = [&](Document& document) {
        addClass(document, /*fromSelection=*/false);
        document.select({});
        outliner.tab = OutlinerTab::Classes;
        services.awaitsName = "";
    };
    table.add({"Edit", "New Class", {}, editing(editor, newClass)});
}

void addAligningCommands(CommandTable& table, Editor& editor) {
    const auto add = [&](const char* name, const char* icon, std::size_t fewest, auto edit) {
        const auto enough = [&editor, fewest] { return editor.selection().objects.size() >= fewest; };
        table.add({"Edit/Align", name, {}, editing(editor, edit), enough}).icon = icon;
    };
    const auto addAlignment = [&](const char* name, const char* icon, Alignment alignment) {
        add(name, icon, 2, [alignment](Workspace& edited) { alignSelection(edited, alignment); });
    };
    addAlignment("Align Left", icons::alignLeft, Alignment::Left);
    addAlignment("Align Horizontal Centres", icons::alignCentre, Alignment::Centre);
    addAlignment("Align Right", icons::alignRight, Alignment::Right);
    addAlignment("Align Top", icons::alignTop, Alignment::Top);
    addAlignment("Align Vertical Centres", icons::alignMiddle, Alignment::Middle);
    addAlignment("Align Bottom", icons::alignBottom, Alignment::Bottom);
    add("Distribute Horizontally", icons::spreadAcross, 3,
        [](Workspace& edited) { distributeSelection(edited, 0); });
    add("Distribute Vertically", icons::spreadDown, 3,
        [](Workspace& edited) { distributeSelection(edited, 1); });
}

void addArrangingCommands(CommandTable& table, Editor& editor) {
    const auto add = [&](const char* name, Keystroke key, const char* icon, auto edit) {
        table.add({"Edit/Arrange", name, {key}, editing(editor, edit), hasSelection(editor)}).icon = icon;
    };
    add("Flip Horizontally", shift('H'), icons::flipAcross,
        [](Workspace& edited) { flipSelection(edited, 0); });
    add("Flip Vertically", shift('V'), icons::flipDown, [](Workspace& edited) { flipSelection(edited, 1); });
    add("Rotate 90° Clockwise", shift('R'), icons::turn,
        [](Workspace& edited) { turnSelection(edited, -90); });
    bool& each = editor.workspace().pivotsEach;
    table.add(
        {"Edit/Arrange", "Pivot Each on Its Middle", {}, [&] { each = !each; }, {}, [&] { return each; }});
    add("Earlier in the List", {Key::PageUp}, nullptr, [](Document& edited) { stepInOrder(edited, false); });
    add("Later in the List", {Key::PageDown}, nullptr, [](Document& edited) { stepInOrder(edited, true); });

    addAligningCommands(table, editor);
    const auto anyWithResult = anySelected(editor, [](const ObjectPtr& object) {
        return object->as<Probe>() != nullptr || isArc(*object) || expectationCount(*object) > 0;
    });
    const auto pin = [](Workspace& workspace) { pinResults(workspace.document, workspace.evaluator); };
    addContextual(table, "Pin This Result", plain('K'), editing(editor, pin), anyWithResult).startsGroup =
        true;
    table.add({"Edit", "Unpin Result", {}, editing(editor, unpinResults), anyWithResult});
}

void addShapeCommands(CommandTable& table, Editor& editor) {
    const auto add = [&](ShapeOperation kind, char key, std::function<bool()> enabled) {
        table.add({.menu = "Shape",
                   .name = fmt::format("{}…", titleOf(kind)),
                   .keys = {shift(key)},
                   .run = [&editor, kind] { editor.beginShapePreview(kind); },
                   .enabled = std::move(enabled),
                   .startsGroup = kind == ShapeOperation::Grow || kind == ShapeOperation::Round ||
                                  kind == ShapeOperation::Outline,
                   .contextual = true});
    };
    const auto anyPolygon = anySelected(editor, &Object::as<Polygon>);
    const auto several = [&, anyPolygon] { return editor.selection().objects.size() > 1 && anyPolygon(); };
    add(ShapeOperation::Union, 'U', several);
    add(ShapeOperation::Subtract, 'D', several);
    add(ShapeOperation::Intersect, 'I', several);
    add(ShapeOperation::Grow, 'G', anyPolygon);
    add(ShapeOperation::Simplify, 'S', anyPolygon);
    add(ShapeOperation::Separate, 'P', anyPolygon);
    const auto convert = [](Workspace& edited) { convertToOutlines(edited.document, edited.evaluator); };
    const auto isBox = [](const ObjectPtr& object) { return boxOf(object->shape) != nullptr; };
    table
        .add({"Shape",
              "Convert to Free Outline",
              {shift('F')},
              editing(editor, convert),
              anySelected(editor, isBox)})
        .contextual = true;
    add(ShapeOperation::Round, 'C',
        anySelected(editor, [](const ObjectPtr& object) { return hasCorners(object->shape); }));
    const auto anyCurvable =
        anySelected(editor, [](const ObjectPtr& object) { return canCurve(object->shape); });
    for (const bool smooth : {true, false}) {
        const auto set = [smooth](Document& edited) { setSelectionSmooth(edited, smooth); };
        table.add({"Shape", smooth ? "Make Smooth" : "Make Corner", {}, editing(editor, set), anyCurvable})
            .contextual = true;
    }
    add(ShapeOperation::Outline, 'O', anySelected(editor, &Object::as<Rope>));
    add(ShapeOperation::Trace, 'T',
        [&] { return std::ranges::any_of(editor.scene().objects, &Object::as<Picture>); });
    add(ShapeOperation::TileColliders, 'L', [&] { return firstMap(editor.workspace()) != nullptr; });
}

}  // namespace

void addEditCommands(CommandTable& table, Editor& editor, UiServices& services, Outliner& outliner,
                     const Clipboard& clipboard) {
    addHistoryCommands(table, editor, services.notices);
    addClipboardCommands(table, editor, services, clipboard);
    addSelectionCommands(table, editor, services, outliner);
    addGroupAndClassCommands(table, editor, services, outliner);
    addArrangingCommands(table, editor);
    addShapeCommands(table, editor);
}

}  // namespace ropewalk
