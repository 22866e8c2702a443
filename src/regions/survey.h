#pragma once

#include <string_view>
#include <unordered_set>
#include <vector>

#include "regions/derived.h"
#include "regions/problems.h"
#include "scene/zones.h"

namespace ropewalk {

/// Answers what depends on a whole scene, and not on one object alone. It lasts no longer than the scene.
class Survey {
public:
    Survey(const Scene& surveyed, Derived& cache) : scene(surveyed), derived(cache) {}

    const Scene& scene;
    Derived& derived;

    /// The object's own, and a probe's failed expectations.
    std::vector<Problem> problems(const ObjectPtr& object);

private:
    void checkExpectation(const Probe& probe, std::vector<Problem>& problems);

    std::unordered_set<std::string_view> polygonNames_;
};

}  // namespace ropewalk
