#include "base/text.h"
#include "editor/edits/edits.h"
#include "editor/overlays/selected_throw.h"
#include "evaluate/throws/clearance.h"
#include "formats/throw_scripts/throw_code.h"
#include "ui/commands/menu_commands.h"
#include "ui/dialogs/background_job.h"

namespace ropewalk {
namespace {

/// Why no arch is clear, as a sentence.
std::string causeOfBlock(const EvaluatedObject& arc) {
    const Rope& rope = *arc.object->as<Rope>();
    const CollisionWorld& world = arc.scene.collisionWorld();
    for (const ControlPoint& point : rope.path.points) {
        const double skin = 2 * MeshCollider::roundingAt(point.position);
        const auto touched = world.closestSolid(point.position, rope.ball.radius - skin, {arc.object->id});
        if (const ObjectId solid =
                touched ? touched->solid : world.solidAround(point.position, skin, arc.object->id))
            return fmt::format("At one of its points the ball is in {}.",
                               inQuotes(arc.scene.find(solid)->name));
    }
    return "Whether flat or high, the ball hits something on its way.";
}

void clearObstacles(Workspace& workspace, UiServices& services) {
    const Flight* flight = selectedThrow(workspace);
    if (flight == nullptr) return;
    const ObjectPtr arc = workspace.selectedObject();
    // From an arch that rises by an eightieth of its range, to one twenty times as high as it is long.
    const double range = flight->curve.parabola.range();
    const double flattest = focalRange.nearest(10 * range);
    const bool wasClear = !untilBlocked(workspace.evaluate(arc).flights()).back().blocked();
    const Job search = [=, &workspace, &services, world = workspace.evaluated().collisionWorld(),
                        gravity = flight->curve.path.gravity](const Progress& progress) -> Action {
        const auto focal =
            lowestClearFocal(world, *arc, gravity, flattest, focalRange.nearest(range / 160), progress);
        return [=, &workspace, &services] {
            if (workspace.scene().find(arc->id) != arc) return;
            if (!focal) throw Error("No arc clears the obstacles. {}", causeOfBlock(workspace.evaluate(arc)));
            if (wasClear && *focal > flattest * 0.999)
                return services.status.show("Nothing is between the arc's ends");
            workspace.document.aim.reset();
            workspace.document.apply(
                "Clear Obstacles",
                withChanged<Rope>(workspace.scene(), arc->id, [&](Rope& rope) { rope.path.focal = *focal; }));
            services.status.show("This is the lowest arc that clears");
        };
    };
    startJob(services, "Looking for a clear arc", search);
}

struct ThrowScript {
    const char* command;
    std::string (*write)(const EvaluatedObject&, const ArcCurve&);
    const char* use;
};

constexpr std::array throwScripts{
    ThrowScript{"Copy as GDScript", throwAsGdScript, "a rigid body in Godot 4"},
    ThrowScript{"Copy as C#", throwAsCSharp, "a rigid body in Unity"},
    ThrowScript{"Copy as Jump Pad", jumpPadAsGdScript, "a new area in Godot 4"}};

void copyThrow(Workspace& workspace, UiServices& services, const Clipboard& clipboard,
               const ThrowScript& script) {
    const Flight* flight = selectedThrow(workspace);
    if (flight == nullptr) return;
    clipboard.write(script.write(workspace.evaluate(workspace.selectedObject()), flight->curve));
    services.status.show(fmt::format("Copied a script for {}", script.use));
}

}  // namespace

void addThrowCommands(CommandTable& table, Editor& editor, UiServices& services, const Clipboard& clipboard) {
    Workspace& workspace = editor.workspace();
    const auto hasThrow = [&] { return selectedThrow(workspace) != nullptr; };
    table.add(
        {.menu = "Play",
         .name = "Clear Obstacles",
         .run = editing(editor, [&](Workspace& edited) { clearObstacles(edited, services); }),
         .enabled =
             [&, hasThrow] { return hasThrow() && !workspace.scene().isLocked(*workspace.selectedObject()); },
         .startsGroup = true,
         .contextual = true});
    for (const ThrowScript& script : throwScripts) {
        table.add({.menu = "Play",
                   .name = script.command,
                   .run = [&, script] { copyThrow(workspace, services, clipboard, script); },
                   .enabled = hasThrow,
                   .contextual = true});
    }
}

}  // namespace ropewalk
