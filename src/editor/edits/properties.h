#pragma once

#include <string>
#include <string_view>

#include "scene/object.h"

namespace ropewalk {

/// Reads typed text as a boolean, an integer, a real number, or else a string. Quotes force a string.
PropertyValue parseProperty(std::string_view typed);
/// The text that `parseProperty` reads back as this value.
std::string spellProperty(const PropertyValue& value);

/// Whether each word of the filter is somewhere in the object's name, type or properties, in any letter case.
bool matchesFilter(const Object& object, std::string_view filter);

}  // namespace ropewalk
