#pragma once

#include "evaluate/evaluator.h"

namespace ropewalk {

/// How to make each result of one kind of object. A null member means that the kind has no such result.
struct Recipe {
    Bounds (*bounds)(const EvaluatedObject&);
    /// It is called on every request. Rings that it makes itself must be cached, because `index` borrows
    /// them.
    Area (*area)(const EvaluatedObject&);
    SweptLine (*sweep)(const EvaluatedObject&);
    Vec3 (*marker)(const EvaluatedObject&);
    Backdrop (*backdrop)(const EvaluatedObject&);
    std::vector<Flight> (*flights)(const EvaluatedObject&);
    std::optional<Problem> (*penetration)(const EvaluatedObject&);
    void (*addProblems)(const EvaluatedObject&, std::vector<Problem>&);
};

const Recipe& recipeFor(const Polygon& polygon);
const Recipe& recipeFor(const Probe& probe);
const Recipe& recipeFor(const Rope& rope);
const Recipe& recipeFor(const Picture& picture);

/// The swept line of a rope that is in no scene.
SweptLine buildRope(const Rope& rope);

}  // namespace ropewalk
