#pragma once

#include <vector>
#include "regions/problems.h"

namespace ropewalk {

/// Answers what depends on a whole scene, and not on one object alone. It lasts no longer than the scene.
class Survey {
public:
    Survey(const Scene& surveyed, Derived& cache) : scene(surveyed), derived(cache) {}

    const Scene& scene;
    Derived& derived;

    std::vector<Problem> problems(const ObjectPtr& object) { return problemsOf(object, derived); }
};

}  // namespace ropewalk
