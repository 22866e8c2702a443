#include "editor/playback/poses.h"

#include "editor/edits/rope_presets.h"
#include "ui/commands/menu_commands.h"
#include "ui/dialogs/background_job.h"

namespace ropewalk {
namespace {

/// Starts the simulation if it is not live. A scene in which nothing can move is an `Error`.
Simulation& startSimulation(Workspace& workspace) {
    const auto moves = [](const ObjectPtr& object) { return isSimulated(*object) || isArc(*object); };
    if (!workspace.playback.live() && std::ranges::none_of(workspace.scene().objects, moves))
        throw Error(
            "There is nothing to play. Draw an arc, or select a hanging rope and choose Play > Sway in the "
            "Wind.");
    return workspace.playback.simulation(workspace.evaluated());
}

void stepOnce(Workspace& workspace) {
    startSimulation(workspace).step();
    workspace.playback.setPlaying(false);
}

void settleRopes(Workspace& workspace, UiServices& services, const Action& then = {}) {
    const Job settle = [&, then,
                        settling = startSimulation(workspace)](const Progress& progress) mutable -> Action {
        settling.settle(progress);
        return [&workspace, &services, then, settled = std::move(settling)] {
            workspace.playback.simulation(workspace.evaluated()) = settled;
            const Warnings jams = settled.jamWarnings();
            services.notices.warn(jams);
            if (jams.empty())
                services.status.show(settled.atRest() ? "Settled" : "Still moving after a minute",
                                     settled.atRest());
            if (then) then();
        };
    };
    workspace.playback.setPlaying(false);
    startJob(services, "Settling the ropes", settle);
}

void swayInTheWind(Workspace& workspace, UiServices& services) {
    makeSway(workspace.document);
    const auto play = [&workspace] {
        startSimulation(workspace);
        workspace.playback.setPlaying(true);
    };
    const auto isSunk = [&](const ObjectPtr& object) {
        return workspace.evaluate(object).penetration().has_value();
    };
    if (std::ranges::none_of(workspace.selectedObjects(), isSunk)) return play();
    // Such as a bridge that dips into its banks. Without a pose on top of them, it would be a problem at
    // once.
    settleRopes(workspace, services, [&workspace, play] {
        keepPoses(workspace.document, workspace.playback, workspace.evaluator);
        play();
    });
}

void previewLoop(Workspace& workspace, UiServices& services) {
    if (std::ranges::none_of(workspace.scene().objects,
                             [](const ObjectPtr& object) { return isSimulated(*object); }))
        throw Error("There is nothing to animate. Set a rope's curve to Simulated.");
    if (!Wind(workspace.scene().settings).isGusty())
        throw Error("Nothing would sway. Give the scene {}.", workspace.scene().settings.wind == Vec3(0)
                                                                  ? "a Wind, and then a Gust above 0"
                                                                  : "a Gust above 0");
    const Job record = [&, scene = workspace.document.snapshot(), models = workspace.evaluator.models,
                        seconds = workspace.loopSeconds](const Progress& progress) -> Action {
        Evaluator evaluator(ImageCache(), models);
        const auto loop =
            std::make_shared<const SwayLoop>(EvaluatedScene{*scene, evaluator}, seconds, progress);
        return [&workspace, &services, loop] {
            services.notices.warn(loop->warnings());
            workspace.playback.playLoop(loop);
        };
    };
    services.notices.clear();
    workspace.playback.setPlaying(false);
    startJob(services, "Recording the loop", record);
}

}  // namespace

void addPlayCommands(CommandTable& table, Editor& editor, UiServices& services, const Clipboard& clipboard) {
    Workspace& workspace = editor.workspace();
    Playback& playback = workspace.playback;
    const auto live = [&] { return playback.live(); };
    const auto playOrPause = [&] {
        if (playback.loop() == nullptr) startSimulation(workspace);
        playback.setPlaying(!playback.playing());
    };
    table.add({.menu = "Play",
               .name = "Play or Pause",
               .keys = {{Key::Space}},
               .run = playOrPause,
               .checked = [&] { return playback.playing(); },
               .label = [&] { return playback.playing() ? "Pause" : "Play"; },
               .icon = icons::play});
    table.add({"Play", "Step", {{Key::Space, {.shift = true}}}, editing(editor, stepOnce)}).icon =
        icons::step;
    const auto settle = [&](Workspace& edited) { settleRopes(edited, services); };
    table.add({"Play", "Settle", {{Key::End}}, editing(editor, settle)}).icon = icons::settle;
    const auto reset = [](Workspace& edited) { edited.playback.reset(); };
    table.add({"Play", "Reset", {{Key::Home}}, editing(editor, reset), live}).icon = icons::reset;
    table.add({"Play", "Preview Loop", {}, editing(editor, [&](Workspace& edited) {
                   previewLoop(edited, services);
               })});
    const auto sway = [&](Workspace& edited) { swayInTheWind(edited, services); };
    const auto anyHanging = [&] {
        return std::ranges::any_of(workspace.selectedObjects(), [](const ObjectPtr& object) {
            return isSimulated(*object) || ropeWithCurve(*object, Curve::Catenary) != nullptr;
        });
    };
    table.add({"Play", "Sway in the Wind", {}, editing(editor, sway), anyHanging});
    const auto simulating = [&] { return playback.movesRopes(); };
    const auto keep = [&](Document& document) { keepPoses(document, playback, workspace.evaluator); };
    table.add({"Play", "Keep Pose", {shift('K')}, editing(editor, keep), simulating}).startsGroup = true;
    const auto freeze = [&](Document& document) { freezeRopes(document, playback); };
    const auto anySimulated = [&] {
        return std::ranges::any_of(workspace.selectedObjects(),
                                   [](const ObjectPtr& object) { return isSimulated(*object); });
    };
    table.add({"Play", "Freeze", {}, editing(editor, freeze), anySimulated}).contextual = true;
    addThrowCommands(table, editor, services, clipboard);
}

}  // namespace ropewalk
