#pragma once

#include <optional>
#include <string>

#include "scene/scene.h"

// What the reader would refuse in values that are already in memory. Each gives the cause, or nothing.
namespace ropewalk {

/// The rules that tie one of a rope's fields to another.
std::optional<std::string> validationError(const RopePath& path);
/// Those rules, the range of each number, and the fewest points.
std::optional<std::string> validationError(const Object& object);
std::optional<std::string> validationError(const Settings& settings);

}  // namespace ropewalk
