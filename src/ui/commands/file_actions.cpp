#include "ui/commands/file_actions.h"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/text.h"
#include "editor/document/autosave.h"
#include "formats/exporting/export_log.h"
#include "scene/file/scene_file.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/file_dialog.h"
#include "ui/dialogs/prompt.h"

namespace ropewalk {
namespace {

FileType sceneType() {
    return {"Ropewalk scene", {".json"}};
}

void guardUnsaved(Workbench& bench, const Action& proceed) {
    bench.editor.finishPending();
    Document& document = bench.document();
    document.checkFile();
    if (!document.modified()) {
        proceed();
        return;
    }
    const std::vector<Answer> answers{
        {"Save", [&bench, proceed] { save(bench, proceed); }}, {"Don't Save", proceed}, {"Cancel", {}}};
    if (document.edited()) {
        ask(bench, fmt::format("Save the changes to {}?", document.title()),
            "They will be lost if you don't.", answers);
    } else {
        ask(bench, fmt::format("Save {} again?", document.title()),
            fmt::format("Its file has been {}, so this window may have the only copy.",
                        document.changedOnDisk() ? "written by another program" : "deleted or moved"),
            answers);
    }
}

void show(Workbench& bench, Document document, const Warnings& warnings = {}, Evaluator evaluator = {}) {
    bench.notices.clear();
    bench.notices.warn(warnings);
    bench.renaming = 0;
    bench.editor.open(std::move(document), std::move(evaluator));
}

void load(Workbench& bench, const Path& path) {
    const auto read = [&bench, path, agreed = std::weak_ptr(bench.document().snapshot())](
                          const Progress& progress) -> Action {
        const std::string stamp = stampOf(path);
        const auto loaded = std::make_shared<LoadedScene>(loadScene(path, progress.part(0, 0.7)));
        const auto evaluator = std::make_shared<Evaluator>();
        // Meshes and the images' headers are made here, or the first frame would wait for them.
        const ObjectList& objects = loaded->scene.objects;
        evaluator->budgetImages(objects);
        for (std::size_t index = 0; index < objects.size(); ++index) {
            progress.part(0.7, 1).reach(index, objects.size());
            EvaluatedScene{loaded->scene, *evaluator}[objects[index]].bounds();
        }
        const Action replace = [&bench, path, stamp, evaluator, loaded] {
            show(bench, {loaded->scene, path, stamp}, loaded->warnings, std::move(*evaluator));
            bench.preferences.addRecent(path);
        };
        // The user has agreed to close the scene only as it was then.
        return [&bench, agreed, replace] {
            agreed.lock() == bench.document().snapshot() ? replace() : guardUnsaved(bench, replace);
        };
    };
    startJob(bench, "Opening " + path.filename().string(), read);
}

void saveTo(Workbench& bench, const Path& path, const Action& then) {
    const std::string target = bench.scene().settings.lastExport.target;
    const bool untitled = bench.document().path().empty();
    const Warnings warnings = bench.document().save(path);
    if (untitled) ExportLog(bench.exportLog).claim(target, path);
    if (!target.empty()) bench.recentExport = target;
    bench.preferences.addRecent(path);
    bench.notices.clear();
    bench.notices.warn(warnings);
    bench.report("Saved " + bench.document().title());
    if (then) bench.later(then);
}

}  // namespace

void newScene(Workbench& bench) {
    guardUnsaved(bench, [&bench] { show(bench, {}); });
}

void chooseSceneToOpen(Workbench& bench) {
    guardUnsaved(bench, [&bench] {
        chooseFile(bench, {"Open a Scene",
                           "Open",
                           false,
                           baseFolder(bench.document().path()),
                           "",
                           {sceneType()},
                           [&bench](const Path& path) { load(bench, path); }});
    });
}

void openSceneFile(Workbench& bench, const Path& path) {
    guardUnsaved(bench, [&bench, path] { load(bench, path); });
}

void openExample(Workbench& bench, const Example& example) {
    guardUnsaved(bench, [&bench, example] { show(bench, {example.load(), {}}); });
}

void openAtStart(Workbench& bench, const Path& path) {
    std::error_code unreadable;
    if (std::filesystem::exists(path, unreadable) || unreadable) {
        load(bench, path);
    } else {
        show(bench, {Scene(), path});
    }
}

void save(Workbench& bench, const Action& then) {
    bench.editor.finishPending();
    const Path path = bench.document().path();
    if (!bench.document().changedOnDisk()) {
        path.empty() ? saveAs(bench, then) : saveTo(bench, path, then);
        return;
    }
    ask(bench, fmt::format("{} has changed on disk", bench.document().title()),
        "Another program has written it since you opened or saved it. Overwriting it loses those changes.",
        {{"Save As…", [&bench, then] { saveAs(bench, then); }},
         {"Overwrite", [&bench, path, then] { saveTo(bench, path, then); }},
         {"Cancel", {}}});
}

void saveAs(Workbench& bench, const Action& then) {
    bench.editor.finishPending();
    const Path& path = bench.document().path();
    chooseFile(bench, {"Save the Scene",
                       "Save",
                       true,
                       baseFolder(path),
                       path.empty() ? "scene.json" : path.filename().string(),
                       {sceneType()},
                       [&bench, then](const Path& chosen) { saveTo(bench, chosen, then); }});
}

void quit(Workbench& bench) {
    guardUnsaved(bench, [&bench] { bench.quitting = true; });
}

void offerRecovery(Workbench& bench, const Path& folder, const Path& scene) {
    const std::vector<Recovery> all = findRecoveries(folder);
    if (all.empty()) return;
    const auto own =
        std::ranges::find_if(all, [&](const Recovery& other) { return sameFile(other.origin, scene); });
    const Recovery recovery = own == all.end() ? all[0] : *own;
    const auto recover = [&bench, recovery] {
        show(bench, recovery.load());
        bench.autosave->adopt(recovery);
        bench.report("Recovered");
    };
    ask(bench,
        fmt::format("Recover the unsaved work on {}?",
                    recovery.origin.empty() ? "an untitled scene" : recovery.origin.filename().string()),
        "Ropewalk did not end normally last time. No file changes until you save.",
        {{"Recover", recover}, {"Discard", [recovery] { recovery.discard(); }}, {"Not Now", {}}});
}

void noticeChangeOnDisk(Workbench& bench) {
    const Path path = bench.document().path();
    bench.document().checkFile();
    if (bench.dialogIsOpen() || bench.editor.busy() || !bench.document().changedOnDisk()) return;
    if (const std::string stamp = stampOf(path); std::exchange(bench.notifiedStamp, stamp) == stamp) return;
    const Answer reload{"Reload", [&bench, path] { load(bench, path); }};
    const Answer keep{"Keep Mine", [&bench] { bench.document().markModified(); }};
    const bool edited = bench.document().edited();
    ask(bench, fmt::format("{} has changed on disk", bench.document().title()),
        edited ? "Reloading it discards your unsaved changes." : "Another program has written it.",
        edited ? std::vector{keep, reload, {"Not Now", {}}} : std::vector{reload, keep});
}

}  // namespace ropewalk
