#pragma once

#include <string>
#include <string_view>

#include "editor/document/document.h"

namespace ropewalk {

/// Reads typed text as a boolean, an integer, a real number, or else a string. Quotes force a string.
PropertyValue parseProperty(std::string_view typed);
/// The same for a value that was a number: "10*2" is worked out, and a real number stays real.
PropertyValue parseNumberProperty(std::string_view typed, const PropertyValue& old);
/// The text that `parseProperty` reads back as this value, unless that is a link.
std::string spellProperty(const PropertyValue& value);

/// Does nothing if there is no such key. An empty or taken name is an `Error`.
void renameProperty(Properties& properties, const std::string& key, const std::string& newKey);
/// Points a link of the selected objects at `target`.
void setLink(Document& document, const std::string& key, ObjectId target);

/// Whether each word of the filter is somewhere in the object's name, type, class or properties, in any
/// letter case.
bool matchesFilter(const Object& object, std::string_view filter);

}  // namespace ropewalk
