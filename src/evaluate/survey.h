#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "evaluate/evaluator.h"
#include "evaluate/polygon_locator.h"
#include "evaluate/problems.h"

namespace ropewalk {

/// Answers what depends on a whole scene, and not on one object alone. It lasts no longer than the scene.
class Survey {
public:
    Survey(const Scene& surveyed, Evaluator& cache) : scene(surveyed), evaluator(cache) {}

    const Scene& scene;
    Evaluator& evaluator;

    /// The object's own, a probe's failed expectations, and a simulated rope's `penetration`.
    std::vector<Problem> problems(const ObjectPtr& object);
    /// The problem of a simulated rope that passes through a solid or the ground. Empty for any other object.
    std::optional<Problem> penetration(const Object& object);

private:
    void checkExpectation(const Probe& probe, std::vector<Problem>& problems);

    std::unordered_map<std::string_view, ObjectPtr> polygonsByName_;
};

}  // namespace ropewalk
