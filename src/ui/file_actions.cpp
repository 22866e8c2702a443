#include "ui/file_actions.h"

#include "base/text.h"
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

void show(Workbench& bench, Document document, const Warnings& warnings = {}) {
    bench.notices.clear();
    bench.notices.warn(warnings);
    bench.renaming = 0;
    bench.editor.open(std::move(document));
}

void load(Workbench& bench, const Path& path) {
    bench.job.start("Opening " + path.filename().string(),
                    [&bench, path](const Progress& progress) -> Action {
                        return [&bench, path, loaded = loadScene(path, progress)] {
                            show(bench, {loaded.scene, path}, loaded.warnings);
                        };
                    });
}

void saveTo(Workbench& bench, const Path& path, const Action& then) {
    bench.document().save(path);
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
    bench.document().path().empty() ? saveAs(bench, then) : saveTo(bench, bench.document().path(), then);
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

}  // namespace ropewalk
