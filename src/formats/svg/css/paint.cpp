#include "formats/svg/css/paint.h"

#include <array>

#include "base/text.h"
#include "formats/svg/attributes.h"
#include "formats/svg/css/values.h"

namespace ropewalk {
namespace {

/// A number out of `whole`, or a percentage, as a share from 0 to 1.
std::optional<double> shareIn(std::string_view text, double whole) {
    const bool percent = text.ends_with('%');
    const std::optional<double> number = parseNumber(text.substr(0, text.size() - (percent ? 1 : 0)));
    return number ? std::optional(std::clamp(*number / (percent ? 100 : whole), 0.0, 1.0)) : std::nullopt;
}

Vec3 fromHsl(double hue, double saturation, double lightness) {
    const Vec3 pure = glm::clamp(glm::abs(glm::mod(hue / 60 + Vec3(0, 4, 2), 6.0) - 3.0) - 1.0, 0.0, 1.0);
    return lightness + saturation * (pure - 0.5) * (1 - std::abs(2 * lightness - 1));
}

std::optional<Color> colorFromFunction(bool hsl, const std::vector<std::string>& arguments) {
    if (arguments.size() != 3 && arguments.size() != 4) return {};
    std::array<double, 4> parts{0, 0, 0, 1};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::optional<double> part = hsl && i == 0 ? parseAngle(arguments[i])
                                                         : shareIn(arguments[i], i == 3 ? 1
                                                                                 : hsl  ? 100
                                                                                        : 255);
        if (!part) return {};
        parts[i] = *part;
    }
    const Vec3 shares =
        hsl ? fromHsl(std::fmod(parts[0], 360), parts[1], parts[2]) : Vec3(parts[0], parts[1], parts[2]);
    const auto byte = [](double share) { return static_cast<std::uint8_t>(std::lround(255 * share)); };
    return Color{byte(shares.x), byte(shares.y), byte(shares.z), byte(parts[3])};
}

}  // namespace

std::optional<Color> parseCssColor(std::string_view text) {
    const std::string lower = lowerCase(trimmed(text));
    const std::string_view value = trimmed(std::string_view(lower).substr(0, lower.find("icc-color")));
    if (value == "transparent") return Color{0, 0, 0, 0};
    if (value.starts_with('#')) return Color::parse(value);
    std::string_view rest = value;
    const std::optional<CssFunction> function = takeFunction(rest);
    if (!function) return namedColor(value);
    if (!function->name.starts_with("rgb") && !function->name.starts_with("hsl")) return Color();
    return colorFromFunction(function->name.starts_with("hsl"), function->arguments);
}

std::optional<Paint> parsePaint(std::string_view text) {
    Paint paint;
    if (const std::size_t end = text.find(')');
        equalIgnoringCase(text.substr(0, 4), "url(") && end != std::string_view::npos) {
        paint.server = text.substr(0, end + 1);
        text.remove_prefix(end + 1);
    }
    const std::string word = lowerCase(trimmed(text));
    if (word == "none" || word.empty()) return paint;
    paint.kind = word == "currentcolor"     ? Paint::Kind::CurrentColor
                 : word == "context-fill"   ? Paint::Kind::ContextFill
                 : word == "context-stroke" ? Paint::Kind::ContextStroke
                                            : Paint::Kind::Color;
    if (paint.kind != Paint::Kind::Color) return paint;
    const std::optional<Color> color = parseCssColor(word);
    if (!color) return {};
    paint.color = *color;
    return paint;
}

double parseOpacity(std::string_view text) {
    return shareIn(trimmed(text), 1).value_or(1);
}

}  // namespace ropewalk
