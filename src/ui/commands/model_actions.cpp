#include "ui/commands/model_actions.h"

#include <thread>

#include "base/text.h"
#include "editor/edits/backdrops/models.h"
#include "editor/edits/edits.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/file_request.h"

namespace ropewalk {
namespace {

using namespace std::chrono_literals;

/// The sources whose files have changed. It waits while one is still being written.
std::vector<std::string> settledChanges(ModelCache models, const Progress& progress) {
    std::vector<std::string> sources = models.outdated();
    for (std::vector<std::string> changing = sources; !changing.empty(); changing = models.outdated()) {
        progress.reach(0);
        for (const std::string& source : changing) models.put(source, models.get(source).restamped());
        std::this_thread::sleep_for(200ms);
    }
    return sources;
}

}  // namespace

void ModelActions::read(const std::vector<std::string>& sources, const Action& then,
                        const std::string& outgoing) {
    const std::string what =
        sources.size() == 1 ? Path(sources[0]).filename() : counted(sources.size(), "Model");
    startJob(services_, "Loading " + what,
             [this, sources, then, outgoing, known = cache()](const Progress& progress) -> Action {
                 ModelCache models = known;
                 models.put(outgoing, {});
                 models.read(sources, progress);
                 return [this, sources, then, models]() mutable {
                     for (const std::string& source : sources) cache().put(source, models.get(source));
                     then();
                 };
             });
}

void ModelActions::choose(const char* title, const char* verb,
                          const std::function<void(const Path&)>& accept) {
    editor_.finishPending();
    const FileType type{"3D model", {modelEndings.begin(), modelEndings.end()}};
    chooseFile(services_, {{title, verb, startFolder(editor_.document().path()), {type}}, accept});
}

void ModelActions::chooseModel() {
    choose("Add a Model to Work On", "Add", [this](const Path& path) { add({path}); });
}

void ModelActions::add(const std::vector<Path>& paths) {
    std::vector<std::string> sources;
    sources.reserve(paths.size());
    for (const Path& path : paths) sources.push_back(absolutePath(path).normal().string());
    read(sources, [this, sources] {
        services_.notices.clear();
        for (const std::string& source : sources) {
            services_.actions.later([this, source] {
                editor_.setTool(ToolId::Select);
                const bool lostGround = addModel(editor_.workspace(), source);
                editor_.camera().setView(View::Perspective);
                editor_.frameSelection();
                services_.notices.warnOfEdit(cache().get(source).asset->warnings);
                services_.status.show(lostGround ? "Added. It goes below y = 0, so Ground is now off"
                                                 : "Added " + Path(source).filename());
            });
        }
    });
}

void ModelActions::chooseReplacement() {
    choose("Replace the Model's File", "Replace", [this](const Path& path) {
        const Model* outgoing = editor_.workspace().selectedObjects().at(0)->as<Model>();
        const std::string source = absolutePath(path).normal().string();
        read(
            {source},
            [this, source] {
                if (!cache().get(source).asset) throw Error("{}", cache().get(source).problem);
                const auto replace = [&](Object& object, const PointSet& /*points*/) {
                    if (auto* model = std::get_if<Model>(&object.shape)) model->path = source;
                };
                editor_.document().apply("Replace Model",
                                         withEachSelected(editor_.scene(), editor_.selection(), replace));
            },
            outgoing != nullptr ? outgoing->path : "");
    });
}

void ModelActions::readForScene(const std::vector<std::string>& sources) {
    read(sources, [this, sources] {
        services_.notices.clear();
        for (const std::string& source : sources) {
            const LoadedModel& model = cache().get(source);
            if (model.asset) services_.status.show("Loaded " + Path(source).filename());
            if (!model.asset) services_.notices.warn({model.problem});
        }
    });
}

void ModelActions::reload() {
    editor_.finishPending();
    const std::set<std::string> sources = modelsOf(editor_.scene().objects);
    readForScene({sources.begin(), sources.end()});
}

bool ModelActions::pollFiles() {
    if (watching_ && watching_->endsWithin(0ms)) {
        if (watchedRevision_ == cache().revision()) outdated_ = watching_->take();
        watching_.reset();
    }
    const auto now = std::chrono::steady_clock::now();
    if (!watching_ && isWatching() && outdated_.empty() && now - watchedAt_ > 400ms) {
        watchedAt_ = now;
        watchedRevision_ = cache().revision();
        watching_.emplace(std::bind_front(settledChanges, cache()));
    }
    return !outdated_.empty() && !services_.dialogs.isOpen() && !editor_.holdsPointer();
}

void ModelActions::update() {
    if (services_.dialogs.isOpen() || editor_.holdsPointer()) return;
    const ObjectList& objects = editor_.scene().objects;
    models_.update(objects, usesModelFiles);
    std::set<std::string> needed;
    for (const std::size_t index : models_.indices()) {
        for (const std::string_view source : traitsOf(objects[index]->shape).models) needed.emplace(source);
    }
    for (const std::string& source : std::exchange(requested_, {})) {
        if (!cache().has(source))
            cache().put(source, {.problem = source + ": loading was cancelled; use File > Reload Models"});
    }
    cache().keepOnly(needed);
    pollFiles();
    const std::vector<std::string> changed = std::exchange(outdated_, {});
    for (const std::string& source : needed) {
        if (cache().has(source) && std::ranges::count(changed, source) == 0) continue;
        // If the user cancels, the old model stays until its file changes again.
        if (cache().has(source)) cache().put(source, cache().get(source).restamped());
        requested_.insert(source);
    }
    if (!requested_.empty()) readForScene({requested_.begin(), requested_.end()});
}

}  // namespace ropewalk
