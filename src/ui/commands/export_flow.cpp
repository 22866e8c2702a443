#include "ui/commands/export_flow.h"

#include <fmt/format.h>

#include "base/text.h"
#include "editor/edits/backdrops/pictures.h"
#include "editor/playback/poses.h"
#include "formats/exporting/files/export_conflicts.h"
#include "formats/formats.h"
#include "scene/flat_view.h"
#include "scene/references.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/export_options.h"
#include "ui/dialogs/file_request.h"
#include "ui/dialogs/prompt.h"

namespace ropewalk {
namespace {

std::string nameOf(const Path& file) {
    return file.filename();
}

std::string describeConflict(const ExportConflict& conflict, const Path& target) {
    const std::string name = nameOf(conflict.file);
    switch (conflict.cause) {
        case ExportConflict::Cause::Changed:
            return fmt::format("{} has been changed since it was last exported.", name);
        case ExportConflict::Cause::OtherScene:
            return fmt::format("{} belongs to another scene, {}.", name,
                               Path(conflict.scene).relativeTo(baseFolder(target)).string());
        case ExportConflict::Cause::EditedInTiled:
            return fmt::format(
                "This export would undo what was done in Tiled to {}. To keep that, cancel and use File > "
                "Update from the Map first.",
                conflict.objects);
        case ExportConflict::Cause::Foreign: break;
    }
    if (conflict.file == target) return fmt::format("{} is not as this scene last exported it.", name);
    return fmt::format("{} needs a {}, and the one beside it was made or edited outside Ropewalk.",
                       nameOf(target), name);
}

bool isFlatLevel(const Workspace& workspace) {
    return workspace.showPixels ||
           (workspace.camera.view() == View::Front && liesInFrontPlane(workspace.scene()));
}

/// The target with a number, such as map-2.tmj, chosen so that its companion files are new too.
Path unusedTarget(const Path& target) {
    const std::vector<Path> taken = listFolder(baseFolder(target)).paths;
    const std::string name = nameOf(target);
    const std::size_t dot = name.size() - exporterFor(target).ending.size();
    for (int number = 2;; ++number) {
        const std::string start = fmt::format("{}-{}.", name.substr(0, dot), number);
        if (std::ranges::none_of(taken, [&](const Path& file) {
                return lowerCase(nameOf(file)).starts_with(lowerCase(start));
            }))
            return target.parent() / (start + name.substr(dot + 1));
    }
}

}  // namespace

/// An export written under temporary names. Destroying it uncommitted removes those files.
struct ExportFlow::FinishedExport {
    PreparedExport prepared;
    std::vector<ExportLog::Entry> written;
};

/// The files at the `kept` paths stay as they are.
void ExportFlow::commitExport(const ExportRequest& request, FinishedExport& finished,
                              const std::vector<Path>& kept) {
    const ExportSettings& settings = request.settings;
    const bool merges = exporterFor(settings.target).options.merges;
    const MapState before = merges ? stateOfMap(settings.target) : MapState();
    finished.prepared.output.commit(kept);
    std::erase_if(finished.written,
                  [&](const ExportLog::Entry& entry) { return std::ranges::count(kept, entry.file) > 0; });
    ExportLog(logFile_).add(finished.written);
    if (merges) maps_.recordExport(document().scene(), settings.target, before);
    if (request.remembered) {
        document().rememberExport(settings);
        recent_ = settings;
        recentWasFlat_ = isFlatLevel(editor_.workspace());
    }
    services_.notices.clear();
    services_.notices.warn(finished.prepared.warnings);
    services_.status.show("Exported " + nameOf(settings.target));
}

void ExportFlow::askToReplace(const std::vector<ExportConflict>& conflicts, const ExportRequest& request,
                              const std::shared_ptr<FinishedExport>& finished) {
    const ExportSettings& settings = request.settings;
    const Path target = settings.target;
    constexpr std::size_t mostNamed = 3;
    const bool one = conflicts.size() == 1;
    std::string text;
    for (std::size_t i = 0; i < std::min(conflicts.size(), mostNamed); ++i)
        text += describeConflict(conflicts[i], target) + (one ? " " : "\n\n");
    if (conflicts.size() > mostNamed)
        text += fmt::format("The same goes for {}.\n\n", counted(conflicts.size() - mostNamed, "more file"));
    text += one ? "Replacing it cannot be undone." : "Replacing them cannot be undone.";

    std::vector<PromptButton> answers{
        {"Export As…", [=, this] { showExportDialog(settings, unusedTarget(target)); }},
        {"Replace", [=, this] { commitExport(request, *finished); }},
        {"Cancel", {}}};
    std::vector<Path> files(conflicts.size());
    std::ranges::transform(conflicts, files.begin(), &ExportConflict::file);
    if (std::ranges::count(files, target) == 0) {
        text += " Keep Mine exports the rest.";
        answers.insert(answers.begin() + 1,
                       {"Keep Mine", [=, this] { commitExport(request, *finished, files); }});
    }
    ask(services_, fmt::format("Replace {}?", one ? nameOf(files[0]) : counted(files.size(), "file")), text,
        answers);
}

void ExportFlow::writeExport(const ScenePtr& scene, const ExportRequest& request) {
    ImageCache& images = editor_.workspace().evaluator.images;
    images.refresh();
    const auto write = [this, scene, request, images, models = editor_.workspace().evaluator.models,
                        original = document().original(), scenePath = document().path(), logFile = logFile_,
                        maps = maps_](const Progress& progress) -> Action {
        Evaluator evaluator(images, models);
        const auto finished = std::make_shared<FinishedExport>(FinishedExport{
            prepareExport(*scene, evaluator, request.settings, scenePath, progress.part(0, 0.9))});
        const OutputSet& output = finished->prepared.output;
        for (const OutputSet::File& file : output.files())
            finished->written.push_back({file.path, file.newChecksum(), scenePath});
        if (!exporterFor(request.settings.target).options.merges)
            std::ranges::move(maps.noticesFor(*scene), std::back_inserter(finished->prepared.warnings));
        const ExportLog log(logFile);
        const std::vector<ExportConflict> conflicts = conflictsOf(
            output, request.settings, {log, scenePath, request.targetApproved, original, maps, *scene},
            progress.part(0.9, 1));
        if (conflicts.empty()) return [this, request, finished] { commitExport(request, *finished); };
        return [this, conflicts, request, finished] { askToReplace(conflicts, request, finished); };
    };
    startJob(services_, "Exporting " + nameOf(request.settings.target), write);
}

/// Asks first if playing has moved an exported rope away from its stored pose.
void ExportFlow::runExport(const ExportRequest& request) {
    Workspace& workspace = editor_.workspace();
    std::vector<ObjectPtr> moved = ropesWithUnkeptPose(workspace.scene(), workspace.playback);
    const std::vector<std::string> only = namesOf(request.settings.only, workspace.scene());
    std::erase_if(moved, [&](const ObjectPtr& rope) {
        return !only.empty() && std::ranges::count(only, rope->name) == 0;
    });
    const Action asStored = [this, request] { writeExport(document().snapshot(), request); };
    // A loop starts from rest in the wind, wherever playing has taken the ropes.
    if (moved.empty() || request.settings.loopSeconds > 0) return asStored();

    workspace.playback.setPlaying(false);
    const Action asShown = [this, &workspace, request] {
        // `keepPoses` skips locked ropes, but they too are exported as shown.
        const auto shown =
            std::make_shared<const Scene>(workspace.playback.simulation(workspace.evaluated()).posed());
        keepPoses(workspace.document, workspace.playback, workspace.evaluator);
        writeExport(shown, request);
    };
    const bool one = moved.size() == 1;
    ask(services_, one ? "Export the rope as you see it?" : "Export the ropes as you see them?",
        fmt::format(
            "Playing has moved {}. Keep the new pose in the scene and export that, or export the shape "
            "from before you played.",
            one ? inQuotes(moved[0]->name) : counted(moved.size(), "rope")),
        {{"Keep and Export", asShown}, {"Export Old Shape", asStored}, {"Cancel", {}}});
}

/// The scene's own target, or else its name in the folder and format of the last export.
Path ExportFlow::suggestedTarget() {
    if (const std::string& own = document().scene().settings.lastExport.target; !own.empty()) return own;
    const ObjectPtr map = firstMap(editor_.workspace());
    const Path scene = !document().path().empty() ? document().path()
                       : map                      ? Path(map->as<Picture>()->path)
                                                  : Path("scene");
    // What suited a 3D level does not suit a 2D one.
    const bool flat = isFlatLevel(editor_.workspace());
    const Format* recent = flat == recentWasFlat_ ? findExporter(recent_.target) : nullptr;
    const std::string_view usual = flat ? ".tscn" : ".glb";
    const Path target = recent != nullptr
                            ? Path(recent_.target).parent() / (scene.stem() + std::string(recent->ending))
                            : scene.withExtension(usual);
    // A scene is often named after its model, and level.glb must not be offered in place of that.
    const auto sharesName = [&](const std::string& model) { return Path(model).stem() == scene.stem(); };
    return std::ranges::any_of(modelsOf(document().scene().objects), sharesName) ? unusedTarget(target)
                                                                                 : target;
}

void ExportFlow::showExportDialog(const ExportSettings& settings, const Path& target) {
    std::vector<FileType> types;
    for (const Format& format : formats()) {
        if (format.write != nullptr)
            types.push_back({std::string(format.title), {std::string(format.ending)}, format.options.merges});
    }
    const auto choices = std::make_shared<ExportChoices>(ExportChoices{settings});
    choices->followEngineOf(settings.target.empty() ? recent_ : settings);
    for (const ObjectPtr& object : document().scene().objects) {
        const EvaluatedObject item = editor_.workspace().evaluate(object);
        choices->sceneHasModels |= isModel(*object);
        choices->sceneHasPictures |= item.picture().has_value();
        choices->sceneHasHidden |= !object->visible && !isBackdrop(*object);
        choices->sceneHasTriggers |= isArc(*object) || (item.area() && !item.area()->solid);
        choices->canSway |= isSimulated(*object);
    }
    choices->gusty = Wind(document().scene().settings).isGusty();
    const Format* earlier = findExporter(settings.target);
    choices->sways = choices->canSway &&
                     (earlier != nullptr && canAnimate(*earlier, settings.engine) ? settings.loopSeconds > 0
                                                                                  : choices->gusty);
    choices->settings.loopSeconds = editor_.workspace().loopSeconds;
    for (const ObjectPtr& object : editor_.workspace().selectedObjects())
        choices->selected.push_back(object->name);
    choices->selectionOnly =
        !choices->selected.empty() && choices->selected == namesOf(settings.only, document().scene());
    const auto accept = [this, choices](const Path& chosen) {
        editor_.workspace().loopSeconds = choices->settings.loopSeconds;
        runExport({choices->settingsFor(chosen), true});
    };
    const auto options = [this, choices](std::string_view ending) {
        drawExportOptions(services_.form, *choices, formatWithEnding(ending));
    };
    const Path folder = target.parent().empty() ? startFolder(document().path()) : baseFolder(target);
    chooseFile(
        services_,
        {{"Export the Scene", "Export", folder, types, /*saving=*/true, nameOf(target)}, accept, options});
}

void ExportFlow::chooseExport() {
    editor_.finishPending();
    showExportDialog(document().scene().settings.lastExport, suggestedTarget());
}

void ExportFlow::exportAgain() {
    editor_.finishPending();
    ExportSettings settings = document().scene().settings.lastExport;
    // Deleted objects drop out, unless that would turn a selection into everything.
    const auto deleted = [](const ObjectRef& reference) { return reference.id == 0; };
    if (!std::ranges::all_of(settings.only, deleted)) std::erase_if(settings.only, deleted);
    // The export may be compared with the saved file, where names are valid but ids are not.
    settings.only = referencesByName(namesOf(settings.only, document().scene()));
    if (settings.target.empty()) return chooseExport();
    runExport({settings, false});
}

void ExportFlow::exportToMap() {
    editor_.finishPending();
    if (const ObjectPtr map = mapInFocus(editor_.workspace()))
        runExport({.settings = {map->as<Picture>()->path}, .targetApproved = true, .remembered = false});
}

void ExportFlow::noteSaved(const ExportSettings& exported, const Path& scene, bool wasUntitled) {
    if (wasUntitled) ExportLog(logFile_).claim(exported.target, scene);
    if (exported.target.empty()) return;
    recent_ = exported;
    recentWasFlat_ = isFlatLevel(editor_.workspace());
}

}  // namespace ropewalk
