#pragma once

#include <span>
#include <string>
#include <string_view>

#include "geometry/color.h"
#include "scene/object.h"

namespace ropewalk {

// Values as Godot's text scenes spell them. Godot's numbers have single precision.

std::string godotString(std::string_view text);
std::string godotReal(double value);
std::string godotVector(Vec2 value);
std::string godotColor(Color color);
std::string godotNodePath(std::string_view path);
/// A link gives an empty path, since only its node can tell the real one.
std::string godotValue(const PropertyValue& value);

/// Replaces the characters that a node's name may not contain with underscores.
std::string godotNodeName(const std::string& name);

}  // namespace ropewalk
