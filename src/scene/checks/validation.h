#pragma once

#include <optional>
#include <string>

#include "scene/scene.h"

// These say why the reader would refuse a value that is already in memory, or give nothing if it is valid.
namespace ropewalk {

/// Checks only the rules that tie fields together, and the minimum number of points.
std::optional<std::string> shapeError(const Shape& shape);
/// Checks the range of each number too.
std::optional<std::string> validationError(const Object& object);
std::optional<std::string> validationError(const Settings& settings);

}  // namespace ropewalk
