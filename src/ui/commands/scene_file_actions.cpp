#include "ui/commands/scene_file_actions.h"

#include <fmt/format.h>

#include "editor/edits/backdrops/pictures.h"
#include "evaluate/draped_ties.h"
#include "formats/formats.h"
#include "scene/file/scene_file.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/file_request.h"
#include "ui/dialogs/prompt.h"

namespace ropewalk {
namespace {

FileType sceneType() {
    return {"Ropewalk scene", {".json"}};
}

/// Where a scene over a map is offered to be saved.
Path sceneFileFor(const Path& map) {
    return map.withExtension(isMapFile(map.withExtension(".json")) ? ".scene.json" : ".json");
}

LoadedScene sceneOverMap(const Path& map, const MapBaselines& baselines, const Progress& progress) {
    LoadedScene loaded = importFile({map}, progress);
    if (pathExists(sceneFileFor(map))) {
        loaded.warnings.push_back(
            fmt::format("This is a new scene over {}. To go on with your earlier work, open {}.",
                        map.filename(), sceneFileFor(map).filename()));
    }
    baselines.startRecords(loaded.scene);
    return loaded;
}

/// Returns their sources.
std::vector<std::string> readModelsOf(const Scene& scene, ModelCache& models, const Progress& progress) {
    const std::set<std::string> named = modelsOf(scene.objects);
    std::vector<std::string> sources(named.begin(), named.end());
    models.read(sources, progress);
    return sources;
}

}  // namespace

void SceneFileActions::guardUnsaved(const Action& proceed) {
    editor_.finishPending();
    Document& document = editor_.document();
    document.checkFile();
    if (!document.modified()) return proceed();
    const std::vector<PromptButton> answers{
        {"Save", [this, proceed] { save(proceed); }}, {"Don't Save", proceed}, {"Cancel", {}}};
    if (document.edited()) {
        ask(services_, fmt::format("Save the changes to {}?", document.title()),
            "They will be lost if you don't.", answers);
    } else {
        ask(services_, fmt::format("Save {} again?", document.title()),
            fmt::format("Its file has been {}, so this window may have the only copy.",
                        document.changedOnDisk() ? "written by another program" : "deleted or moved"),
            answers);
    }
}

void SceneFileActions::show(Document opened, const Warnings& warnings, Evaluator evaluator) {
    services_.notices.clear();
    services_.notices.warn(warnings);
    editor_.open(std::move(opened), std::move(evaluator));
}

void SceneFileActions::load(const Path& path) {
    const auto read = [this, path, maps = maps(),
                       agreed = std::weak_ptr(document().snapshot())](const Progress& progress) -> Action {
        const std::string stamp = stampOf(path);
        const bool map = isMapFile(path);
        const auto loaded = std::make_shared<LoadedScene>(
            map ? sceneOverMap(path, maps, progress.part(0, 0.3)) : loadScene(path, progress.part(0, 0.3)));
        if (!map) std::ranges::move(maps.noticesFor(loaded->scene), std::back_inserter(loaded->warnings));
        const auto evaluator = std::make_shared<Evaluator>(ImageCache(), ModelCache::forWindow());
        for (const std::string& source :
             readModelsOf(loaded->scene, evaluator->models, progress.part(0.3, 0.8))) {
            if (const std::string& problem = evaluator->models.get(source).problem; !problem.empty())
                loaded->warnings.push_back(problem);
        }
        followDrapedTies(loaded->scene, *evaluator);
        // Meshes and the images' headers are made here, or the first frame would wait for them.
        const ObjectList& objects = loaded->scene.objects;
        evaluator->budgetImages(objects);
        for (std::size_t index = 0; index < objects.size(); ++index) {
            progress.part(0.8, 1).reach(index, objects.size());
            EvaluatedScene{loaded->scene, *evaluator}[objects[index]].bounds();
        }
        const Action replace = [this, path, stamp, evaluator, loaded, map] {
            // A map gives an untitled scene, so that saving cannot write over the map.
            show({loaded->scene, map ? Path() : path, map ? "" : stamp}, loaded->warnings,
                 std::move(*evaluator));
            preferences_.addRecent(path);
        };
        // If the scene was edited during loading, ask again before it is closed.
        return [this, agreed, replace] {
            if (agreed.lock() == document().snapshot()) return replace();
            guardUnsaved(replace);
        };
    };
    startJob(services_, "Opening " + path.filename(), read);
}

void SceneFileActions::saveTo(const Path& path, const Action& then) {
    const ExportSettings exported = document().scene().settings.lastExport;
    const bool untitled = document().path().empty();
    const Warnings warnings = document().save(path);
    exports_.noteSaved(exported, path, untitled);
    preferences_.addRecent(path);
    services_.notices.clear();
    services_.notices.warn(warnings);
    services_.status.show("Saved " + document().title());
    if (then) services_.actions.later(then);
}

void SceneFileActions::newScene() {
    guardUnsaved([this] { show({}); });
}

void SceneFileActions::chooseSceneToOpen() {
    guardUnsaved([this] {
        const auto accept = [this](const Path& path) { load(path); };
        FileType type{"Ropewalk scene or Tiled map", sceneType().endings};
        type.endings.insert(type.endings.end(), mapEndings.begin(), mapEndings.end());
        chooseFile(services_, {{"Open a Scene", "Open", startFolder(document().path()), {type}}, accept});
    });
}

void SceneFileActions::openSceneFile(const Path& path) {
    guardUnsaved([this, path] { load(path); });
}

void SceneFileActions::openExample(const Example& example) {
    guardUnsaved([this, example] {
        Scene scene = example.load();
        Evaluator evaluator({}, ModelCache::forWindow());
        readModelsOf(scene, evaluator.models, {});
        show({std::move(scene), {}}, {}, std::move(evaluator));
    });
}

void SceneFileActions::openAtStart(const Path& path) {
    if (pathKind(path) != PathKind::Missing || isMapFile(path)) return load(path);
    show({Scene(), path});
}

void SceneFileActions::save(const Action& then) {
    editor_.finishPending();
    const Path path = document().path();
    if (path.empty()) return saveAs(then);
    if (!document().changedOnDisk()) return saveTo(path, then);
    ask(services_, fmt::format("{} has changed on disk", document().title()),
        "Another program has written it since you opened or saved it. Overwriting it loses those changes.",
        {{"Save As…", [this, then] { saveAs(then); }},
         {"Overwrite", [this, path, then] { saveTo(path, then); }},
         {"Cancel", {}}});
}

void SceneFileActions::saveAs(const Action& then) {
    editor_.finishPending();
    Path path = document().path();
    if (const ObjectPtr map = firstMap(editor_.workspace()); map && path.empty())
        path = sceneFileFor(map->as<Picture>()->path);
    const auto accept = [this, then](const Path& chosen) { saveTo(chosen, then); };
    FileRequest request{{"Save the Scene", "Save", startFolder(path), {sceneType()}}, accept};
    request.saving = true;
    request.name = path.empty() ? "scene.json" : path.filename();
    chooseFile(services_, std::move(request));
}

void SceneFileActions::quit() {
    guardUnsaved([this] { quitting_ = true; });
}

void SceneFileActions::offerRecovery(const Path& folder, const Path& scene) {
    const std::vector<Recovery> all = findRecoveries(folder);
    if (all.empty()) return;
    const auto own =
        std::ranges::find_if(all, [&](const Recovery& other) { return sameFile(other.origin, scene); });
    const Recovery recovery = own == all.end() ? all[0] : *own;
    const auto recover = [this, recovery] {
        show(recovery.load());
        autosave_.adopt(recovery);
        services_.status.show("Recovered");
    };
    ask(services_,
        fmt::format("Recover the unsaved work on {}?",
                    recovery.origin.empty() ? "an untitled scene" : recovery.origin.filename()),
        "Ropewalk did not end normally last time. No file changes until you save.",
        {{"Recover", recover}, {"Discard", [recovery] { recovery.discard(); }}, {"Not Now", {}}});
}

void SceneFileActions::noticeChangeOnDisk() {
    const Path path = document().path();
    document().checkFile();
    if (services_.dialogs.isOpen() || editor_.busy() || document().inGesture()) return;
    services_.notices.warn(document().reloadClasses());
    if (!document().changedOnDisk()) return;
    if (const std::string stamp = stampOf(path); std::exchange(notifiedStamp_, stamp) == stamp) return;
    const PromptButton reload{"Reload", [this, path] { load(path); }};
    const PromptButton keep{"Keep Mine", [this] { document().markModified(); }};
    const bool edited = document().edited();
    ask(services_, fmt::format("{} has changed on disk", document().title()),
        edited ? "Reloading it discards your unsaved changes." : "Another program has written it.",
        edited ? std::vector{keep, reload, {"Not Now", {}}} : std::vector{reload, keep});
}

}  // namespace ropewalk
