#include "editor/document/validator.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace ropewalk {
namespace {

Validator::Results validateScene(const Scene& scene, Evaluator& evaluator, const Progress& progress) {
    evaluator.prune(scene);
    evaluator.images.refresh();
    evaluator.budgetImages(scene.objects);
    Validator::Results results;
    for (const ObjectPtr& object : scene.objects) {
        progress.reach(0);
        const EvaluatedObject item = EvaluatedScene{scene, evaluator}[object];
        if (item.area()) item.fill(progress);
        const ObjectReport& report = results.reports[object->id] = examine(item);
        for (const Problem& problem : report.problems)
            results.problems.push_back({object->id, object->name, problem});
    }
    std::ranges::stable_partition(results.problems,
                                  [](const Validator::Entry& entry) { return entry.problem.serious; });
    return results;
}

}  // namespace

ObjectReport examine(const EvaluatedObject& item) {
    const std::optional<Area> area = item.area();
    if (!area) return {.problems = item.problems()};
    return {item.fill().area, perimeterOf(*area->rings), item.convexPieces().size(), item.problems()};
}

void Validator::update(const ScenePtr& scene, const ModelCache& models) {
    const auto collect = [&](int milliseconds) {
        if (!running() || !running_->endsWithin(std::chrono::milliseconds(milliseconds))) return;
        const auto ended = std::move(running_);
        try {
            results_ = ended->take();
        } catch (const Cancelled&) {
            validated_.reset();
        }
    };
    collect(0);
    if (validated_.lock() == scene && modelRevision_ == models.revision()) return;
    // The next run waits for this one to give up the evaluator.
    if (running()) return running_->cancel();
    validated_ = scene;
    modelRevision_ = models.revision();
    evaluator_->models = models;
    running_ =
        std::make_unique<BackgroundTask<Results>>([scene, evaluator = evaluator_](const Progress& progress) {
            return validateScene(*scene, *evaluator, progress);
        });
    collect(4);
}

}  // namespace ropewalk
