#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "scene/object_class.h"
#include "ui/widgets/form.h"

// The controls that an object's and a class's properties share.
namespace ropewalk {

/// The value that a property's control shows.
struct ShownProperty {
    /// It also gives the type. It is not a link.
    PropertyValue value;
    /// Whether the selected objects differ in it.
    bool mixed = false;
    /// Whether a class has fixed its type. Otherwise typed text may give it another.
    bool typed = false;
    /// Null unless it is one of a list.
    const std::vector<std::string>* choices = nullptr;
};

/// Draws a checkbox, a list, or a box for a number or text. Returns the value that the user gave.
std::optional<PropertyValue> drawPropertyControl(Form& form, const ShownProperty& shown, float width);

/// Draws the box that takes "name = value". Without a value the property is an empty text.
std::optional<std::pair<std::string, PropertyValue>> drawNewProperty(Form& form, float width);

/// Null if the class has none for this key.
const std::vector<std::string>* choicesFor(const ObjectClass& definition, const std::string& key);

}  // namespace ropewalk
