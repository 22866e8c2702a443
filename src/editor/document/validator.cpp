#include "editor/document/validator.h"

#include <algorithm>
#include <chrono>
#include <future>
#include <optional>
#include <utility>

#include "evaluate/survey.h"

namespace ropewalk {
namespace {

Validator::Results validateScene(const Scene& scene, Evaluator& evaluator, const Progress& progress) {
    evaluator.prune();
    evaluator.images.refresh();
    evaluator.budgetImages(scene.objects);
    Survey survey(scene, evaluator);
    Validator::Results results;
    for (const ObjectPtr& object : scene.objects) {
        progress.reach(0);
        if (object->as<Polygon>() != nullptr) evaluator.fill(object, progress);
        const ObjectReport& report = results.report[object->id] = examine(object, survey);
        for (const Problem& problem : report.problems)
            results.problems.push_back({object->id, object->name, problem});
    }
    std::ranges::stable_partition(results.problems,
                                  [](const Validator::Entry& entry) { return entry.problem.serious; });
    return results;
}

}  // namespace

ObjectReport examine(const ObjectPtr& object, Survey& survey) {
    const auto* polygon = object->as<Polygon>();
    if (polygon == nullptr) return {.problems = survey.problems(object)};
    return {survey.evaluator.fill(object).area, perimeterOf(polygon->outline.vertices),
            survey.evaluator.pieces(object).size(), survey.problems(object)};
}

void Validator::update(const ScenePtr& scene) {
    const auto collect = [&](int milliseconds) {
        if (!running() ||
            running_.wait_for(std::chrono::milliseconds(milliseconds)) != std::future_status::ready)
            return;
        std::optional<Results> found = running_.get();
        found ? static_cast<void>(results_ = std::move(*found)) : validated_.reset();
    };
    collect(0);
    if (validated_.lock() == scene) return;
    outdated_ = running();
    if (running()) return;
    validated_ = scene;
    running_ = std::async(std::launch::async, [this, scene]() -> std::optional<Results> {
        try {
            return validateScene(*scene, evaluator_, Progress([this](double /*share*/) {
                if (outdated_) throw Cancelled();
            }));
        } catch (const Cancelled&) {
            return {};
        }
    });
    collect(4);
}

}  // namespace ropewalk
