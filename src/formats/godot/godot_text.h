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
/// A link's name is taken as a node path.
std::string godotValue(const PropertyValue& value);

/// Replaces the characters that a node's name may not contain with underscores.
std::string godotNodeName(const std::string& name);

}  // namespace ropewalk
