#include "editor/document/validator.h"

#include <algorithm>
#include <chrono>
#include <future>
#include <optional>
#include <utility>

#include "evaluate/survey.h"

namespace ropewalk {
namespace {

Review::Results reviewScene(const Scene& scene, Derived& derived, const Progress& progress) {
    derived.prune();
    derived.images.refresh();
    derived.budgetImages(scene.objects);
    Survey survey(scene, derived);
    Review::Results results;
    for (const ObjectPtr& object : scene.objects) {
        progress.reach(0);
        if (object->as<Polygon>() != nullptr) derived.fill(object, progress);
        const Findings& findings = results.findings[object->id] = examine(object, survey);
        for (const Problem& problem : findings.problems)
            results.problems.push_back({object->id, object->name, problem});
    }
    std::ranges::stable_partition(results.problems,
                                  [](const Review::Entry& entry) { return entry.problem.serious; });
    return results;
}

}  // namespace

Findings examine(const ObjectPtr& object, Survey& survey) {
    const auto* polygon = object->as<Polygon>();
    if (polygon == nullptr) return {.problems = survey.problems(object)};
    return {survey.derived.fill(object).area, perimeterOf(polygon->rings),
            survey.derived.pieces(object).size(), survey.problems(object)};
}

void Review::update(const ScenePtr& scene) {
    const auto collect = [&](int milliseconds) {
        if (!running() ||
            running_.wait_for(std::chrono::milliseconds(milliseconds)) != std::future_status::ready)
            return;
        std::optional<Results> found = running_.get();
        found ? static_cast<void>(results_ = std::move(*found)) : reviewed_.reset();
    };
    collect(0);
    if (reviewed_.lock() == scene) return;
    outdated_ = running();
    if (running()) return;
    reviewed_ = scene;
    running_ = std::async(std::launch::async, [this, scene]() -> std::optional<Results> {
        try {
            return reviewScene(*scene, derived_, Progress([this](double /*share*/) {
                if (outdated_) throw Cancelled();
            }));
        } catch (const Cancelled&) {
            return {};
        }
    });
    collect(4);
}

}  // namespace ropewalk
