#include "ui/export_actions.h"

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "base/text.h"
#include "editor/poses.h"
#include "formats/export_conflicts.h"
#include "formats/formats.h"
#include "ui/background_job.h"
#include "ui/export_options.h"
#include "ui/file_dialog.h"
#include "ui/prompt.h"

namespace ropewalk {
namespace {

struct ExportOrder {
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

void commitExport(Workbench& bench, const ExportSettings& settings, FinishedExport& finished) {
    finished.prepared.output.commit();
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
    return fmt::format(
        "Exporting {} also writes {}. The one in that folder is not Ropewalk's, or has been edited.",
        nameOf(target), name);
}

void askToReplace(Workbench& bench, const std::vector<ExportConflict>& conflicts, const Path& target,
                  const Action& replace) {
    constexpr std::size_t mostNamed = 3;
    const bool one = conflicts.size() == 1;
    std::string text;
    for (std::size_t i = 0; i < std::min(conflicts.size(), mostNamed); ++i)
        text += describeConflict(conflicts[i], target) + (one ? ' ' : '\n');
    if (conflicts.size() > mostNamed)
        text += fmt::format("The same goes for {}.\n", counted(conflicts.size() - mostNamed, "more file"));
    text += one ? "Replacing it loses what it holds now." : "Replacing them loses what they hold now.";
    ask(bench,
        fmt::format("Replace {}?", one ? nameOf(conflicts[0].file) : counted(conflicts.size(), "file")), text,
        {{"Export As…", [&bench] { chooseExport(bench); }}, {"Replace", replace}, {"Cancel", {}}});
}

void writeExport(Workbench& bench, const ScenePtr& scene, const ExportOrder& order) {
    ImageCache& images = bench.editor.workspace().derived.images;
    images.refresh();
    const auto write = [&bench, scene, order, images, original = bench.document().original(),
                        scenePath = bench.document().path(),
                        logFile = bench.exportLog](const Progress& progress) -> Action {
        Derived derived;
        derived.images = images;
        const auto finished = std::make_shared<FinishedExport>(
            FinishedExport{prepareExport(*scene, derived, order.settings, scenePath, progress.part(0, 0.9))});
        const OutputSet& output = finished->prepared.output;
        for (const OutputSet::File& file : output.files())
            finished->written.push_back({file.path, file.newChecksum(), scenePath});
        const ExportLog log(logFile);
        const std::vector<ExportConflict> conflicts = conflictsOf(
            output, order.settings, {log, scenePath, order.targetApproved, original}, progress.part(0.9, 1));
        const Action commit = [&bench, order, finished] { commitExport(bench, order.settings, *finished); };
        if (conflicts.empty()) return commit;
        return [&bench, conflicts, order, commit] {
            askToReplace(bench, conflicts, order.settings.target, commit);
        };
    };
    startJob(bench, "Exporting " + nameOf(order.settings.target), write);
}

/// Asks first if playing has left an exported rope somewhere else than the scene has it.
void runExport(Workbench& bench, const ExportOrder& order) {
    Workspace& workspace = bench.editor.workspace();
    std::vector<ObjectPtr> moved = ropesWithUnkeptPose(workspace.scene(), workspace.playback);
    const std::vector<std::string>& only = order.settings.only;
    std::erase_if(moved, [&](const ObjectPtr& rope) {
        return !only.empty() && std::ranges::count(only, rope->name) == 0;
    });
    const Action asStored = [&bench, order] { writeExport(bench, bench.document().snapshot(), order); };
    if (moved.empty()) return asStored();

    workspace.playback.setPlaying(false);
    const Action asShown = [&bench, &workspace, order] {
        // A locked rope keeps no pose, and is exported in it all the same.
        const auto shown = std::make_shared<const Scene>(
            workspace.playback.simulation(workspace.scene(), workspace.derived.shapes).posed());
        keepPoses(workspace.document, workspace.playback, workspace.derived.shapes);
        writeExport(bench, shown, order);
    };
    const bool one = moved.size() == 1;
    ask(bench, one ? "Export the rope as you see it?" : "Export the ropes as you see them?",
        fmt::format(
            "Playing has moved {}, but the scene does not hold that pose yet. Keep Pose stores it, and "
            "then exports.",
            one ? inQuotes(moved[0]->name) : counted(moved.size(), "rope")),
        {{"Keep Pose", asShown}, {"Export as Stored", asStored}, {"Cancel", {}}});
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

}  // namespace

void chooseExport(Workbench& bench) {
    bench.editor.settle();
    std::vector<FileType> types;
    for (const Format& format : formats()) {
        if (format.write != nullptr)
            types.push_back({std::string(format.title), {std::string(format.ending)}});
    }
    const auto choices = std::make_shared<ExportChoices>(ExportChoices{bench.scene().settings.lastExport});
    for (const ObjectPtr& object : selectedObjects(bench.scene(), bench.selection()))
        choices->selected.push_back(object->name);
    choices->selectionOnly = !choices->selected.empty() && choices->selected == choices->settings.only;
    const Path target = suggestedTarget(bench);
    chooseFile(bench, {"Export the Scene", "Export", true, baseFolder(target), nameOf(target), types,
                       [&bench, choices](const Path& chosen) {
                           runExport(bench, {choices->settingsFor(chosen), true});
                       },
                       [&bench, choices](std::string_view ending) {
                           drawExportOptions(bench.form, *choices, formatWithEnding(ending));
                       }});
}

void exportAgain(Workbench& bench) {
    bench.editor.settle();
    ExportSettings settings = bench.scene().settings.lastExport;
    // Deleted objects drop out, unless that would turn a selection into everything.
    const auto deleted = [&](const std::string& name) { return !bench.scene().find(name); };
    if (!std::ranges::all_of(settings.only, deleted)) std::erase_if(settings.only, deleted);
    settings.target.empty() ? chooseExport(bench) : runExport(bench, {settings, false});
}

}  // namespace ropewalk
