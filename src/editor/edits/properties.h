#pragma once

#include <string>
#include <string_view>

#include "scene/object.h"

namespace ropewalk {

/// What typed text stands for: true or false, a whole number, a number, or else text. Quotes make anything
/// text.
PropertyValue parseProperty(std::string_view typed);
/// The text that `parseProperty` reads back as this value.
std::string spellProperty(const PropertyValue& value);

/// Whether each word of the filter is somewhere in the object's name, type or properties, in any letter case.
bool matchesFilter(const Object& object, std::string_view filter);

}  // namespace ropewalk
