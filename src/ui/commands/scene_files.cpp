#include "ui/commands/scene_files.h"

#include <fmt/core.h>

#include "scene/file/scene_file.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/file_dialog.h"
#include "ui/dialogs/prompt.h"

namespace ropewalk {
namespace {

FileType sceneType() {
    return {"Ropewalk scene", {".json"}};
}

}  // namespace

void SceneFiles::guardUnsaved(const Action& proceed) {
    editor_.finishPending();
    Document& document = editor_.document();
    document.checkFile();
    if (!document.modified()) return proceed();
    const std::vector<Answer> answers{
        {"Save", [this, proceed] { save(proceed); }}, {"Don't Save", proceed}, {"Cancel", {}}};
    if (document.edited()) {
        ask(shell_, fmt::format("Save the changes to {}?", document.title()),
            "They will be lost if you don't.", answers);
    } else {
        ask(shell_, fmt::format("Save {} again?", document.title()),
            fmt::format("Its file has been {}, so this window may have the only copy.",
                        document.changedOnDisk() ? "written by another program" : "deleted or moved"),
            answers);
    }
}

void SceneFiles::show(Document opened, const Warnings& warnings, Evaluator evaluator) {
    shell_.notices.clear();
    shell_.notices.warn(warnings);
    editor_.open(std::move(opened), std::move(evaluator));
}

void SceneFiles::load(const Path& path) {
    const auto read = [this, path,
                       agreed = std::weak_ptr(document().snapshot())](const Progress& progress) -> Action {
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
        const Action replace = [this, path, stamp, evaluator, loaded] {
            show({loaded->scene, path, stamp}, loaded->warnings, std::move(*evaluator));
            preferences_.addRecent(path);
        };
        // If the scene was edited during loading, ask again before it is closed.
        return [this, agreed, replace] {
            if (agreed.lock() == document().snapshot()) return replace();
            guardUnsaved(replace);
        };
    };
    startJob(shell_, "Opening " + path.filename().string(), read);
}

void SceneFiles::saveTo(const Path& path, const Action& then) {
    const std::string target = document().scene().settings.lastExport.target;
    const bool untitled = document().path().empty();
    const Warnings warnings = document().save(path);
    exports_.noteSaved(target, path, untitled);
    preferences_.addRecent(path);
    shell_.notices.clear();
    shell_.notices.warn(warnings);
    shell_.status.show("Saved " + document().title());
    if (then) shell_.actions.later(then);
}

void SceneFiles::newScene() {
    guardUnsaved([this] { show({}); });
}

void SceneFiles::chooseSceneToOpen() {
    guardUnsaved([this] {
        const auto accept = [this](const Path& path) { load(path); };
        chooseFile(shell_, {"Open a Scene", "Open", baseFolder(document().path()), {sceneType()}, accept});
    });
}

void SceneFiles::openSceneFile(const Path& path) {
    guardUnsaved([this, path] { load(path); });
}

void SceneFiles::openExample(const Example& example) {
    guardUnsaved([this, example] { show({example.load(), {}}); });
}

void SceneFiles::openAtStart(const Path& path) {
    if (pathKind(path) != PathKind::Missing) return load(path);
    show({Scene(), path});
}

void SceneFiles::save(const Action& then) {
    editor_.finishPending();
    const Path path = document().path();
    if (path.empty()) return saveAs(then);
    if (!document().changedOnDisk()) return saveTo(path, then);
    ask(shell_, fmt::format("{} has changed on disk", document().title()),
        "Another program has written it since you opened or saved it. Overwriting it loses those changes.",
        {{"Save As…", [this, then] { saveAs(then); }},
         {"Overwrite", [this, path, then] { saveTo(path, then); }},
         {"Cancel", {}}});
}

void SceneFiles::saveAs(const Action& then) {
    editor_.finishPending();
    const Path& path = document().path();
    const auto accept = [this, then](const Path& chosen) { saveTo(chosen, then); };
    FileRequest request{"Save the Scene", "Save", baseFolder(path), {sceneType()}, accept};
    request.saving = true;
    request.name = path.empty() ? "scene.json" : path.filename().string();
    chooseFile(shell_, std::move(request));
}

void SceneFiles::quit() {
    guardUnsaved([this] { quitting_ = true; });
}

void SceneFiles::offerRecovery(const Path& folder, const Path& scene) {
    const std::vector<Recovery> all = findRecoveries(folder);
    if (all.empty()) return;
    const auto own =
        std::ranges::find_if(all, [&](const Recovery& other) { return sameFile(other.origin, scene); });
    const Recovery recovery = own == all.end() ? all[0] : *own;
    const auto recover = [this, recovery] {
        show(recovery.load());
        autosave_.adopt(recovery);
        shell_.status.show("Recovered");
    };
    ask(shell_,
        fmt::format("Recover the unsaved work on {}?",
                    recovery.origin.empty() ? "an untitled scene" : recovery.origin.filename().string()),
        "Ropewalk did not end normally last time. No file changes until you save.",
        {{"Recover", recover}, {"Discard", [recovery] { recovery.discard(); }}, {"Not Now", {}}});
}

void SceneFiles::noticeChangeOnDisk() {
    const Path path = document().path();
    document().checkFile();
    if (shell_.dialogs.isOpen() || editor_.busy() || !document().changedOnDisk()) return;
    if (const std::string stamp = stampOf(path); std::exchange(notifiedStamp_, stamp) == stamp) return;
    const Answer reload{"Reload", [this, path] { load(path); }};
    const Answer keep{"Keep Mine", [this] { document().markModified(); }};
    const bool edited = document().edited();
    ask(shell_, fmt::format("{} has changed on disk", document().title()),
        edited ? "Reloading it discards your unsaved changes." : "Another program has written it.",
        edited ? std::vector{keep, reload, {"Not Now", {}}} : std::vector{reload, keep});
}

}  // namespace ropewalk
