#include "editor/edits/properties.h"

#include <charconv>
#include <cstdint>
#include <optional>
#include <variant>

#include <fmt/format.h>

#include "base/text.h"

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

std::string spellProperty(const PropertyValue& value) {
    std::string plain = std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
    if (parseProperty(plain) == value) return plain;
    return std::holds_alternative<double>(value) ? plain + ".0" : '"' + plain + '"';
}

bool matchesFilter(const Object& object, std::string_view filter) {
    std::string text = fmt::format("{} {}", object.name, traitsOf(object.shape).type);
    const auto isSolid = []<class Kind>(const Kind& kind) {
        if constexpr (requires { kind.solid; }) return kind.solid;
        return false;
    };
    if (std::visit(isSolid, object.shape)) text += " solid";
    for (const auto& [key, value] : object.properties)
        text += fmt::format(" {}={}", key, spellProperty(value));
    return hasEveryWord(text, filter);
}

}  // namespace ropewalk
