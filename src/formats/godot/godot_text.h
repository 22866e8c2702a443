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

/// With what a node's name may not hold as underscores.
std::string godotNodeName(const std::string& name);

/// A node's lines for metadata, given each key's value as Godot spells it: once for Godot 3 and once for
/// Godot 4.
std::string godotMetadata(const std::map<std::string, std::string>& values);

}  // namespace ropewalk
