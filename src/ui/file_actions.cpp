#include "ui/file_actions.h"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/text.h"
#include "editor/autosave.h"
#include "scene/scene_file.h"

namespace ropewalk {
namespace {

FileType sceneType() {
    return {"Ropewalk scene", {".json"}};
}

void guardUnsaved(Workbench& bench, const Action& proceed) {
    bench.editor.settle();
    if (!bench.document().modified()) {
        proceed();
        return;
    }
    bench.prompt = {
        fmt::format("Save the changes to {}?", bench.document().title()),
        "They will be lost if you don't.",
        {{"Save", [&bench, proceed] { save(bench, proceed); }}, {"Don't Save", proceed}, {"Cancel", {}}}};
}

void show(Workbench& bench, Document document, const Warnings& warnings = {}, Derived derived = {}) {
    bench.notices.clear();
    bench.notices.warn(warnings);
    bench.renaming = 0;
    bench.editor.open(std::move(document), std::move(derived));
}

void load(Workbench& bench, const Path& path) {
    bench.job.start("Opening " + path.filename().string(),
                    [&bench, path](const Progress& progress) -> Action {
                        const std::string stamp = stampOf(path);
                        LoadedScene loaded = loadScene(path, progress.part(0, 0.7));
                        const auto derived = std::make_shared<Derived>();
                        derived->measure(loaded.scene, progress.part(0.7, 1));
                        return [&bench, path, stamp, derived, loaded = std::move(loaded)] {
                            show(bench, {loaded.scene, path, stamp}, loaded.warnings, std::move(*derived));
                            bench.preferences.addRecent(path);
                        };
                    });
}

void saveTo(Workbench& bench, const Path& path, const Action& then) {
    bench.document().save(path);
    bench.preferences.addRecent(path);
    bench.notices.clear();
    bench.report("Saved " + bench.document().title());
    if (then) bench.later(then);
}

}  // namespace

void newScene(Workbench& bench) {
    guardUnsaved(bench, [&bench] { show(bench, {}); });
}

void chooseSceneToOpen(Workbench& bench) {
    guardUnsaved(bench, [&bench] {
        bench.fileDialog.open({"Open a Scene",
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
    bench.editor.settle();
    const Path path = bench.document().path();
    if (!bench.document().changedOnDisk()) {
        path.empty() ? saveAs(bench, then) : saveTo(bench, path, then);
        return;
    }
    bench.prompt = {
        fmt::format("{} has changed on disk", bench.document().title()),
        "Another program has written it since you opened or saved it. Overwriting it loses those changes.",
        {{"Save As…", [&bench, then] { saveAs(bench, then); }},
         {"Overwrite", [&bench, path, then] { saveTo(bench, path, then); }},
         {"Cancel", {}}}};
}

void saveAs(Workbench& bench, const Action& then) {
    bench.editor.settle();
    const Path& path = bench.document().path();
    bench.fileDialog.open({"Save the Scene",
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
    bench.prompt = {
        fmt::format("Recover the unsaved work on {}?",
                    recovery.origin.empty() ? "an untitled scene" : recovery.origin.filename().string()),
        "Ropewalk did not end normally last time. No file changes until you save.",
        {{"Recover", recover}, {"Discard", [recovery] { recovery.discard(); }}, {"Not Now", {}}}};
}

void noticeChangeOnDisk(Workbench& bench) {
    const Path path = bench.document().path();
    if (bench.dialogIsOpen() || bench.editor.busy() || !bench.document().changedOnDisk()) return;
    if (const std::string stamp = stampOf(path); std::exchange(bench.toldStamp, stamp) == stamp) return;
    const Prompt::Answer reload{"Reload", [&bench, path] { load(bench, path); }};
    const Prompt::Answer keep{"Keep Mine", [&bench] { bench.document().markModified(); }};
    // Enter, which may already be on its way, must not discard anything.
    const bool modified = bench.document().modified();
    bench.prompt = {
        fmt::format("{} has changed on disk", bench.document().title()),
        modified ? "Reloading it discards your unsaved changes." : "Another program has written it.",
        modified ? std::vector{keep, reload, {"Not Now", {}}} : std::vector{reload, keep}};
}

}  // namespace ropewalk
