#include "ui/inspectors/property_control.h"

#include <fmt/format.h>

#include "base/text.h"
#include "editor/edits/organising/properties.h"

namespace ropewalk {
namespace {

std::optional<PropertyValue> drawChoices(const ShownProperty& shown, float width) {
    const std::string current = plainText(shown.value);
    if (!beginDropDown("value", shown.mixed ? "mixed" : current, width,
                       shown.mixed ? theme::faint : theme::text))
        return {};
    std::optional<PropertyValue> chosen;
    for (const std::string& text : *shown.choices) {
        if (dropDownItem(text, !shown.mixed && text == current)) chosen = text;
    }
    ImGui::EndCombo();
    return chosen;
}

std::optional<PropertyValue> drawCheckbox(const ShownProperty& shown, float width) {
    bool ticked = !shown.mixed && std::get<bool>(shown.value);
    const float start = ImGui::GetCursorPosX();
    const bool changed = ImGui::Checkbox(shown.mixed ? "mixed###value" : "###value", &ticked);
    ImGui::SameLine(start + width);
    ImGui::Dummy({0, 0});
    return changed ? std::optional<PropertyValue>(ticked) : std::nullopt;
}

}  // namespace

std::optional<PropertyValue> drawPropertyControl(Form& form, const ShownProperty& shown, float width) {
    if (shown.choices != nullptr) return drawChoices(shown, width);
    if (std::holds_alternative<bool>(shown.value)) return drawCheckbox(shown, width);
    const bool number = holdsNumber(shown.value);
    const bool onlyText = shown.typed && !number;
    const std::string text = shown.mixed ? ""
                             : onlyText  ? plainText(shown.value)
                                         : spellProperty(shown.value);
    const std::optional<std::string> typed = form.textBox("value", text, width, shown.mixed ? "mixed" : "");
    if (!shown.typed)
        showTooltip("A number, true, false or text. Put quotes around anything to keep it text.");
    if (!typed || onlyText) return typed;
    PropertyValue value = number ? parseNumberProperty(*typed, shown.value) : parseProperty(*typed);
    if (!shown.typed || holdsNumber(value)) return value;
    form.complain(fmt::format("That property must be a number, not {}.", inQuotes(*typed)));
    return {};
}

std::optional<std::pair<std::string, PropertyValue>> drawNewProperty(Form& form, float width) {
    const auto typed = form.textBox("new property", "", width, "Add one:  name = value");
    showTooltip(
        "Your own data, which goes into the exports. Godot also heeds collision_layer, collision_mask, "
        "groups and one_way.");
    if (!typed) return {};
    const std::size_t split = typed->find_first_of(typed->find('=') == std::string::npos ? ":" : "=");
    const std::string key(trimmed(std::string_view(*typed).substr(0, split)));
    if (key.empty()) return {};
    return std::pair(key, parseProperty(split == std::string::npos ? "" : typed->substr(split + 1)));
}

const std::vector<std::string>* choicesFor(const ObjectClass& definition, const std::string& key) {
    const auto found = definition.choices.find(key);
    return found == definition.choices.end() ? nullptr : &found->second;
}

}  // namespace ropewalk
