#pragma once

#include <optional>
#include <string>
#include <vector>
#include "evaluate/evaluator.h"

namespace ropewalk {

/// Something about an object that its user would want to know before shipping it.
struct Problem {
    std::string sentence;
    std::optional<Vec3> place;
    /// Whether it fails a check, and is not only a warning.
    bool serious = false;
};

/// Those of a polygon's outline and convex pieces, or of a rope's mesh and texture.
std::vector<Problem> problemsOf(const ObjectPtr& object, Derived& derived);

/// "(1.5, 0, -2)", to the millimetre.
std::string describePlace(Vec3 place);

}  // namespace ropewalk
