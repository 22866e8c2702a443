#pragma once

#include <map>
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
std::string godotPoints(std::span<const Vec2> points);
std::string godotColor(Color color);
std::string godotValue(const PropertyValue& value);

/// Replaces the characters that a node's name may not contain with underscores.
std::string godotNodeName(const std::string& name);

/// A node's metadata lines, for both Godot 3 and Godot 4. The values must be in Godot's syntax already.
std::string godotMetadata(const std::map<std::string, std::string>& values);

}  // namespace ropewalk
