#include "editor/review.h"

#include <algorithm>
#include <chrono>

#include "regions/survey.h"

namespace ropewalk {
namespace {

Review::Results reviewScene(const Scene& scene, Derived& derived) {
    derived.prune();
    derived.images.refresh();
    Survey survey(scene, derived);
    Review::Results results;
    for (const ObjectPtr& object : scene.objects) {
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
        if (running() &&
            running_.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready)
            results_ = running_.get();
    };
    collect(0);
    if (running() || reviewed_.lock() == scene) return;
    reviewed_ = scene;
    running_ = std::async(std::launch::async, [this, scene] { return reviewScene(*scene, derived_); });
    collect(4);
}

}  // namespace ropewalk
