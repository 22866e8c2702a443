#pragma once

#include "scene/scene.h"
#include "ui/widgets/form.h"

namespace ropewalk {

/// How the inspector shows one key of the scene file. The key's `Field` gives the control, range and tooltip.
struct FieldRow {
    std::string_view key;
    const char* label;
    /// A number's unit, the text beside a checkbox, or the letters of a vector's boxes.
    const char* text = "";
    /// Gives a number a slider.
    std::optional<SliderScale> slider;
    /// The labels of an enumeration's values.
    std::vector<const char*> choices;
    /// What to show for a number that is not set.
    double fallback = 0;
    /// What the undo step calls it, if not `label`.
    const char* undoName = nullptr;

    std::string undoLabel() const {
        return std::string("Change ") + (undoName != nullptr ? undoName : label);
    }
};

/// Draws the row. Returns the edit that applies the user's change, or an empty function if there is none.
std::function<void(Shape&)> drawField(Form& form, const Shape& shape, const FieldRow& row);
std::function<void(Settings&)> drawField(Form& form, const Settings& settings, const FieldRow& row);

/// The value of a key that is shown as a tick. Empty for any other key.
std::optional<bool> flagOf(const Shape& shape, std::string_view key);

}  // namespace ropewalk
