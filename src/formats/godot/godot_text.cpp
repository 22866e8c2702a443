#include "formats/godot/godot_text.h"

#include <fmt/format.h>
#include <cstring>
#include "base/overloaded.h"
#include "base/text.h"

namespace ropewalk {
namespace {

template <class Real>
std::string withPoint(Real value) {
    std::string text = fmt::format("{}", value + 0);
    if (text.find_first_of(".e") == std::string::npos) text += ".0";
    return text;
}

/// Godot 4 takes only identifiers as metadata keys.
std::string identifierFor(std::string key) {
    key = replacedIf(key, '_', [](unsigned char c) { return c >= 0x80 || std::isalnum(c) == 0; });
    return key.empty() || std::isdigit(key[0]) != 0 ? '_' + key : key;
}

}  // namespace

std::string godotString(std::string_view text) {
    std::string quoted = "\"";
    for (char byte : text) {
        if (byte == '"' || byte == '\\') quoted += '\\';
        if (static_cast<unsigned char>(byte) < ' ') {
            quoted += fmt::format("\\u{:04x}", byte == 0 ? 0xFFFD : byte);
        } else {
            quoted += byte;
        }
    }
    return quoted + '"';
}

std::string godotReal(double value) {
    return withPoint(static_cast<float>(value));
}

std::string godotVector(Vec2 value) {
    return fmt::format("Vector2( {}, {} )", static_cast<float>(value.x + 0.0),
                       static_cast<float>(value.y + 0.0));
}

std::string godotPoints(std::span<const Vec2> points) {
    std::string list;
    for (Vec2 point : points) {
        fmt::format_to(std::back_inserter(list), "{}{}, {}", list.empty() ? "" : ", ",
                       static_cast<float>(point.x), static_cast<float>(point.y));
    }
    return fmt::format("PoolVector2Array( {} )", list);
}

std::string godotColor(Color color) {
    return fmt::format("Color( {:.6g}, {:.6g}, {:.6g}, {:.6g} )", color.red / 255.0, color.green / 255.0,
                       color.blue / 255.0, color.alpha / 255.0);
}

std::string godotValue(const PropertyValue& value) {
    return std::visit(Overloaded{[](const std::string& text) { return godotString(text); },
                                 [](double real) { return withPoint(real); },
                                 [](auto other) { return fmt::format("{}", other); }},
                      value);
}

std::string godotNodeName(const std::string& name) {
    return replacedIf(oneLine(name), '_',
                      [](unsigned char c) { return std::strchr(".:@/%\"\\", c) != nullptr; });
}

std::string godotMetadata(const std::map<std::string, std::string>& values) {
    std::string entries;
    std::string lines;
    std::set<std::string> renamed;
    for (const auto& [key, value] : values) {
        entries += fmt::format("{}\n{}: {}", entries.empty() ? "" : ",", godotString(key), value);
        std::string identifier = identifierFor(key);
        for (int number = 2;
             identifier != key && (values.contains(identifier) || !renamed.insert(identifier).second);
             ++number) {
            identifier = fmt::format("{}_{}", identifierFor(key), number);
        }
        lines += fmt::format("metadata/{} = {}\n", identifier, value);
    }
    return values.empty() ? "" : fmt::format("__meta__ = {{{}\n}}\n{}", entries, lines);
}

}  // namespace ropewalk
