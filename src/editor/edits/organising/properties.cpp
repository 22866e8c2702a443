#include "editor/edits/organising/properties.h"

#include <charconv>
#include <cmath>
#include <cstdint>
#include <optional>
#include <variant>

#include <fmt/format.h>

#include "base/parsing/arithmetic.h"
#include "base/text.h"
#include "editor/edits/edits.h"
#include "scene/inheritance.h"

namespace ropewalk {

PropertyValue parseProperty(std::string_view typed) {
    const std::string_view text = trimmed(typed);
    if (text.size() > 1 && text.front() == '"' && text.back() == '"')
        return std::string(text.substr(1, text.size() - 2));
    if (equalIgnoringCase(text, "true") || equalIgnoringCase(text, "false"))
        return equalIgnoringCase(text, "true");
    if (text.find_first_not_of("-0123456789") == std::string_view::npos) {
        // A code such as 007, or a number too long to hold, would lose digits.
        std::int64_t whole = 0;
        std::from_chars(text.data(), text.data() + text.size(), whole);
        return std::to_string(whole) == text ? PropertyValue(whole) : std::string(text);
    }
    const std::optional<double> real = parseNumber(text);
    return real ? PropertyValue(*real) : std::string(text);
}

PropertyValue parseNumberProperty(std::string_view typed, const PropertyValue& old) {
    PropertyValue plain = parseProperty(typed);
    const bool real = std::holds_alternative<double>(old);
    const std::optional<double> number = evaluateArithmetic(typed);
    if (!number || (holdsNumber(plain) && !real)) return plain;
    const bool whole = !real && *number == std::floor(*number) && std::abs(*number) < 1e15;
    return whole ? PropertyValue(static_cast<std::int64_t>(*number)) : *number;
}

void renameProperty(Properties& properties, const std::string& key, const std::string& newKey) {
    if (!properties.contains(key) || newKey == key) return;
    if (newKey.empty() || properties.contains(newKey))
        throw Error("A property needs a name that no other has.");
    properties[newKey] = properties.extract(key).mapped();
}

void setLink(Document& document, const std::string& key, ObjectId target) {
    const Scene& scene = document.scene();
    const auto set = [&](Object& object, const PointSet& /*points*/) {
        if (!scene.isLocked(object)) object.properties[key] = Link{{target}};
    };
    document.apply("Set " + oneLine(key),
                   withEachSelected(scene, settingTargets(scene, document.selection()), set));
}

std::string spellProperty(const PropertyValue& value) {
    std::string plain = plainText(value);
    if (parseProperty(plain) == value) return plain;
    return std::holds_alternative<double>(value) ? plain + ".0" : '"' + plain + '"';
}

bool matchesFilter(const Object& object, std::string_view filter) {
    const KindTraits traits = traitsOf(object.shape);
    std::string text =
        fmt::format("{} {} {} {}", object.name, traits.type, traits.defaultName, object.objectClass.name());
    const Solidity* solid = solidityOf(object.shape);
    if (solid != nullptr ? static_cast<bool>(*solid) : isModel(object) && object.as<Model>()->solid)
        text += " solid";
    for (const auto& [key, value] : propertiesOf(object))
        text += fmt::format(" {}={}", key, spellProperty(value));
    return hasEveryWord(text, filter);
}

}  // namespace ropewalk
