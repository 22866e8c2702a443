#include "ui/commands/export_actions.h"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "base/text.h"
#include "editor/playback/poses.h"
#include "formats/exporting/export_conflicts.h"
#include "formats/formats.h"
#include "scene/references.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/export_options.h"
#include "ui/dialogs/file_dialog.h"
#include "ui/dialogs/prompt.h"

namespace ropewalk {
namespace {

struct ExportRequest {
    ExportSettings settings;
    /// Whether the user has just chosen the target, and so has agreed to replace it.
    bool targetApproved;
};

/// Written under temporary names, which are removed if it is dropped.
struct FinishedExport {
    PreparedExport prepared;
    std::vector<ExportLog::Entry> written;
};

std::string nameOf(const Path& file) {
    return file.filename().string();
}

void showExportDialog(Workbench& bench, const ExportSettings& settings, const Path& target);

/// The files at the `kept` paths stay as they are.
void commitExport(Workbench& bench, const ExportSettings& settings, FinishedExport& finished,
                  const std::vector<Path>& kept = {}) {
    finished.prepared.output.commit(kept);
    std::erase_if(finished.written,
                  [&](const ExportLog::Entry& entry) { return std::ranges::count(kept, entry.file) > 0; });
    ExportLog(bench.exportLog).add(finished.written);
    bench.document().rememberExport(settings);
    bench.recentExport = settings.target;
    bench.notices.clear();
    bench.notices.warn(finished.prepared.warnings);
    bench.report("Exported " + nameOf(settings.target));
}

std::string describeConflict(const ExportConflict& conflict, const Path& target) {
    const std::string name = nameOf(conflict.file);
    switch (conflict.cause) {
        case ExportConflict::Cause::Changed:
            return fmt::format("{} has been changed since it was last exported.", name);
        case ExportConflict::Cause::OtherScene:
            return fmt::format("{} belongs to another scene, {}.", name,
                               Path(conflict.scene).lexically_proximate(baseFolder(target)).string());
        case ExportConflict::Cause::Foreign: break;
    }
    if (conflict.file == target) return fmt::format("{} is not as this scene last exported it.", name);
    return fmt::format("{} needs a {}, and the one beside it was made or edited outside Ropewalk.",
                       nameOf(target), name);
}

/// The target with a number, such as map-2.tmj, under which its companions would be new files too.
Path unusedTarget(const Path& target) {
    std::vector<std::string> taken;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(baseFolder(target), ignored))
        taken.push_back(nameOf(entry.path()));
    const std::string name = nameOf(target);
    const std::size_t dot = name.size() - exporterFor(target).ending.size();
    for (int number = 2;; ++number) {
        const std::string start = fmt::format("{}-{}.", name.substr(0, dot), number);
        if (std::ranges::none_of(taken, [&](const std::string& file) { return file.starts_with(start); }))
            return target.parent_path() / (start + name.substr(dot + 1));
    }
}

void askToReplace(Workbench& bench, const std::vector<ExportConflict>& conflicts,
                  const ExportSettings& settings, const std::shared_ptr<FinishedExport>& finished) {
    const Path target = settings.target;
    constexpr std::size_t mostNamed = 3;
    const bool one = conflicts.size() == 1;
    std::string text;
    for (std::size_t i = 0; i < std::min(conflicts.size(), mostNamed); ++i)
        text += describeConflict(conflicts[i], target) + (one ? ' ' : '\n');
    if (conflicts.size() > mostNamed)
        text += fmt::format("The same goes for {}.\n", counted(conflicts.size() - mostNamed, "more file"));
    text += one ? "Replacing it cannot be undone." : "Replacing them cannot be undone.";

    std::vector<Answer> answers{
        {"Export As…", [=, &bench] { showExportDialog(bench, settings, unusedTarget(target)); }},
        {"Replace", [=, &bench] { commitExport(bench, settings, *finished); }},
        {"Cancel", {}}};
    std::vector<Path> files(conflicts.size());
    std::ranges::transform(conflicts, files.begin(), &ExportConflict::file);
    if (std::ranges::count(files, target) == 0) {
        text += " Keep Mine exports the rest.";
        answers.insert(answers.begin() + 1,
                       {"Keep Mine", [=, &bench] { commitExport(bench, settings, *finished, files); }});
    }
    ask(bench, fmt::format("Replace {}?", one ? nameOf(files[0]) : counted(files.size(), "file")), text,
        answers);
}

void writeExport(Workbench& bench, const ScenePtr& scene, const ExportRequest& order) {
    ImageCache& images = bench.editor.workspace().evaluator.images;
    images.refresh();
    const auto write = [&bench, scene, order, images, original = bench.document().original(),
                        scenePath = bench.document().path(),
                        logFile = bench.exportLog](const Progress& progress) -> Action {
        Evaluator evaluator(images);
        const auto finished = std::make_shared<FinishedExport>(FinishedExport{
            prepareExport(*scene, evaluator, order.settings, scenePath, progress.part(0, 0.9))});
        const OutputSet& output = finished->prepared.output;
        for (const OutputSet::File& file : output.files())
            finished->written.push_back({file.path, file.newChecksum(), scenePath});
        const ExportLog log(logFile);
        const std::vector<ExportConflict> conflicts = conflictsOf(
            output, order.settings, {log, scenePath, order.targetApproved, original}, progress.part(0.9, 1));
        if (conflicts.empty())
            return [&bench, order, finished] { commitExport(bench, order.settings, *finished); };
        return [&bench, conflicts, order, finished] {
            askToReplace(bench, conflicts, order.settings, finished);
        };
    };
    startJob(bench, "Exporting " + nameOf(order.settings.target), write);
}

/// Asks first if playing has left an exported rope somewhere else than the scene has it.
void runExport(Workbench& bench, const ExportRequest& order) {
    Workspace& workspace = bench.editor.workspace();
    std::vector<ObjectPtr> moved = ropesWithUnkeptPose(workspace.scene(), workspace.playback);
    const std::vector<std::string> only = namesOf(order.settings.only, workspace.scene());
    std::erase_if(moved, [&](const ObjectPtr& rope) {
        return !only.empty() && std::ranges::count(only, rope->name) == 0;
    });
    const Action asStored = [&bench, order] { writeExport(bench, bench.document().snapshot(), order); };
    if (moved.empty()) return asStored();

    workspace.playback.setPlaying(false);
    const Action asShown = [&bench, &workspace, order] {
        // A locked rope keeps no pose, and is exported in it all the same.
        const auto shown =
            std::make_shared<const Scene>(workspace.playback.simulation(workspace.evaluated()).posed());
        keepPoses(workspace.document, workspace.playback, workspace.evaluator);
        writeExport(bench, shown, order);
    };
    const bool one = moved.size() == 1;
    ask(bench, one ? "Export the rope as you see it?" : "Export the ropes as you see them?",
        fmt::format(
            "Playing has moved {}. Keep the new pose in the scene and export that, or export the shape "
            "from before you played.",
            one ? inQuotes(moved[0]->name) : counted(moved.size(), "rope")),
        {{"Keep and Export", asShown}, {"Export Old Shape", asStored}, {"Cancel", {}}});
}

/// The scene's own target, or else its name in the folder and format of the last export.
Path suggestedTarget(const Workbench& bench) {
    if (const std::string& own = bench.scene().settings.lastExport.target; !own.empty()) return own;
    const Path scene = bench.document().path().empty() ? "scene" : bench.document().path();
    for (const Format& format : formats()) {
        if (format.write != nullptr && lowerCase(nameOf(bench.recentExport)).ends_with(format.ending))
            return bench.recentExport.parent_path() / scene.filename().replace_extension(format.ending);
    }
    return Path(scene).replace_extension(formats()[0].ending);
}

void showExportDialog(Workbench& bench, const ExportSettings& settings, const Path& target) {
    std::vector<FileType> types;
    for (const Format& format : formats()) {
        if (format.write != nullptr)
            types.push_back({std::string(format.title), {std::string(format.ending)}});
    }
    const auto choices = std::make_shared<ExportChoices>(ExportChoices{settings});
    for (const ObjectPtr& object : selectedObjects(bench.scene(), bench.selection()))
        choices->selected.push_back(object->name);
    choices->selectionOnly =
        !choices->selected.empty() && choices->selected == namesOf(settings.only, bench.scene());
    chooseFile(bench, {"Export the Scene", "Export", true, baseFolder(target), nameOf(target), types,
                       [&bench, choices](const Path& chosen) {
                           runExport(bench, {choices->settingsFor(chosen), true});
                       },
                       [&bench, choices](std::string_view ending) {
                           drawExportOptions(bench.form, *choices, formatWithEnding(ending));
                       }});
}

}  // namespace

void chooseExport(Workbench& bench) {
    bench.editor.finishPending();
    showExportDialog(bench, bench.scene().settings.lastExport, suggestedTarget(bench));
}

void exportAgain(Workbench& bench) {
    bench.editor.finishPending();
    ExportSettings settings = bench.scene().settings.lastExport;
    // Deleted objects drop out, unless that would turn a selection into everything.
    const auto deleted = [](const ObjectRef& reference) { return reference.id == 0; };
    if (!std::ranges::all_of(settings.only, deleted)) std::erase_if(settings.only, deleted);
    // Names still mean something in the saved file, with which the export may be compared. Ids do not.
    settings.only = referencesByName(namesOf(settings.only, bench.scene()));
    settings.target.empty() ? chooseExport(bench) : runExport(bench, {settings, false});
}

}  // namespace ropewalk
