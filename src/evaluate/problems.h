#pragma once

#include <optional>
#include <string>
#include <vector>
#include "evaluate/evaluator.h"

namespace ropewalk {

/// Something about an object that its user would want to know before shipping it.
struct Problem {
    std::string sentence;
    std::optional<Vec3> position;
    /// Whether it fails a check, and is not only a warning.
    bool serious = false;
};

/// Those of a polygon's outline and convex pieces, or of a rope's mesh and texture.
std::vector<Problem> problemsOf(const ObjectPtr& object, Evaluator& evaluator);

/// "(1.5, 0, -2)", to the millimetre.
std::string describePosition(Vec3 position);

}  // namespace ropewalk
