#include <algorithm>
#include <optional>
#include <utility>

#include "base/error.h"
#include "editor/edits/rope_edits.h"
#include "editor/playback/poses.h"
#include "formats/throw_code.h"
#include "ui/commands/command_table.h"
#include "ui/dialogs/background_job.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

Playback& playbackOf(Workbench& bench) {
    return bench.editor.workspace().playback;
}

const Playback& playbackOf(const Workbench& bench) {
    return bench.editor.workspace().playback;
}

Simulation& simulationOf(Workbench& bench) {
    return playbackOf(bench).simulation(bench.editor.workspace().evaluated());
}

void requireMotion(const Workbench& bench) {
    const auto moves = [](const ObjectPtr& object) { return isSimulated(*object) || isArc(*object); };
    if (!playbackOf(bench).live() && std::ranges::none_of(bench.scene().objects, moves))
        throw Error("There is nothing to play. Draw an arc, or set a rope's curve to Simulated.");
}

void playOrPause(Workbench& bench) {
    requireMotion(bench);
    simulationOf(bench);
    playbackOf(bench).setPlaying(!playbackOf(bench).playing());
}

void stepOnce(Workbench& bench) {
    requireMotion(bench);
    playbackOf(bench).setPlaying(false);
    simulationOf(bench).step();
}

void settleRopes(Workbench& bench) {
    requireMotion(bench);
    playbackOf(bench).setPlaying(false);
    startJob(bench, "Settling the ropes",
             [&bench, settling = simulationOf(bench)](const Progress& progress) mutable -> Action {
                 settling.settle(progress);
                 return [&bench, settled = std::move(settling)] {
                     simulationOf(bench) = settled;
                     bench.report(settled.atRest() ? "Settled" : "Still moving after a minute",
                                  settled.atRest());
                 };
             });
}

/// The start and launch of the selected arc's first span, or of the one after its selected point.
std::optional<std::pair<Vec3, Launch>> selectedThrow(const Workbench& bench) {
    const ObjectPtr object = bench.scene().find(bench.selection().single());
    if (!object || !isArc(*object)) return {};
    const RopePath& path = object->as<Rope>()->path;
    const std::size_t span = spanInFocus(path, bench.selection().objects.at(object->id));
    const auto arc = path.arcOf(span);
    const std::optional<Launch> launch = arc ? arc->launch(bench.scene().settings.gravity) : std::nullopt;
    return launch ? std::optional(std::pair(path.position(span), *launch)) : std::nullopt;
}

void copyThrow(Workbench& bench, bool godot) {
    const auto chosen = selectedThrow(bench);
    if (!chosen) return;
    const Settings& settings = bench.scene().settings;
    bench.clipboard.write(godot ? throwAsGdScript(*bench.scene().find(bench.selection().single()),
                                                  chosen->first, chosen->second, settings)
                                : throwAsCSharp(chosen->first, chosen->second, settings));
    bench.report("Copied the throw");
}

}  // namespace

void addPlayCommands(CommandTable& table) {
    const auto live = [](const Workbench& bench) { return playbackOf(bench).live(); };
    const auto throws = [](const Workbench& bench) { return selectedThrow(bench).has_value(); };
    table.push_back(
        {.menu = "Play",
         .name = "Play or Pause",
         .keys = {{Key::Space}},
         .run = playOrPause,
         .checked = [](const Workbench& bench) { return playbackOf(bench).playing(); },
         .label = [](const Workbench& bench) { return playbackOf(bench).playing() ? "Pause" : "Play"; },
         .icon = icons::play});
    table.push_back({.menu = "Play",
                     .name = "Step",
                     .keys = {{Key::Space, {.shift = true}}},
                     .run = editing(stepOnce),
                     .icon = icons::step});
    table.push_back({.menu = "Play",
                     .name = "Settle",
                     .keys = {{Key::End}},
                     .run = editing(settleRopes),
                     .icon = icons::settle});
    table.push_back({.menu = "Play",
                     .name = "Reset",
                     .keys = {{Key::Home}},
                     .run = editing([](Workspace& workspace) { workspace.playback.reset(); }),
                     .enabled = live,
                     .icon = icons::reset});
    table.push_back({.menu = "Play",
                     .name = "Keep Pose",
                     .keys = {shift('K')},
                     .run = editing([](Workspace& workspace) {
                         keepPoses(workspace.document, workspace.playback, workspace.evaluator);
                     }),
                     .enabled = live,
                     .startsGroup = true});
    table.push_back(
        {.menu = "Play",
         .name = "Freeze",
         .run = editing([](Workspace& workspace) { freezeRopes(workspace.document, workspace.playback); }),
         .enabled =
             [](const Workbench& bench) {
                 return std::ranges::any_of(selectedObjects(bench.scene(), bench.selection()),
                                            [](const ObjectPtr& object) { return isSimulated(*object); });
             },
         .contextual = true});
    table.push_back({.menu = "Play",
                     .name = "Copy as GDScript",
                     .run = [](Workbench& bench) { copyThrow(bench, true); },
                     .enabled = throws,
                     .startsGroup = true,
                     .contextual = true});
    table.push_back({.menu = "Play",
                     .name = "Copy as C#",
                     .run = [](Workbench& bench) { copyThrow(bench, false); },
                     .enabled = throws,
                     .contextual = true});
}

}  // namespace ropewalk
