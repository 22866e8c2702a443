#include "formats/godot/godot_text.h"

#include <cstring>

#include <fmt/format.h>

#include "base/generic/overloaded.h"
#include "base/text.h"

namespace ropewalk {
namespace {

template <class Real>
std::string withPoint(Real value) {
    std::string text = fmt::format("{}", value + 0);
    if (text.find_first_of(".e") == std::string::npos) text += ".0";
    return text;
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
    return fmt::format("Vector2({}, {})", static_cast<float>(value.x + 0.0),
                       static_cast<float>(value.y + 0.0));
}

std::string godotColor(Color color) {
    return fmt::format("Color({:.6g}, {:.6g}, {:.6g}, {:.6g})", color.red / 255.0, color.green / 255.0,
                       color.blue / 255.0, color.alpha / 255.0);
}

std::string godotNodePath(std::string_view path) {
    return fmt::format("NodePath({})", godotString(path));
}

std::string godotValue(const PropertyValue& value) {
    return std::visit(Overloaded{[](const std::string& text) { return godotString(text); },
                                 [](double real) { return withPoint(real); },
                                 [](const Link& /*link*/) { return godotNodePath(""); },
                                 [](auto other) { return fmt::format("{}", other); }},
                      value);
}

std::string godotNodeName(const std::string& name) {
    return replacedIf(oneLine(name), '_',
                      [](unsigned char c) { return std::strchr(".:@/%\"\\", c) != nullptr; });
}

}  // namespace ropewalk
