#include "geometry/color.h"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>

namespace ropewalk {

std::optional<Color> Color::parse(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    if (text.size() != 3 && text.size() != 4 && text.size() != 6 && text.size() != 8) return {};
    const std::size_t digits = text.size() < 6 ? 1 : 2;
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (std::size_t i = 0; i * digits < text.size(); ++i) {
        const char* first = text.data() + i * digits;
        if (std::from_chars(first, first + digits, channels[i], 16).ptr != first + digits) return {};
        if (digits == 1) channels[i] = static_cast<std::uint8_t>(channels[i] * 17);
    }
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

std::string Color::hex() const {
    const std::string solid = fmt::format("#{:02x}{:02x}{:02x}", red, green, blue);
    return alpha == 255 ? solid : fmt::format("{}{:02x}", solid, alpha);
}

Color mixed(Color from, Color to, double share) {
    const auto channel = [share](double first, double second) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(first, second, share)));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

Vec3 linearLight(Color color) {
    const auto decoded = [](std::uint8_t channel) {
        const double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return {decoded(color.red), decoded(color.green), decoded(color.blue)};
}

std::uint8_t srgbChannel(double light) {
    const double value = light <= 0.0031308 ? light * 12.92 : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
    return static_cast<std::uint8_t>(std::lround(255 * value));
}

}  // namespace ropewalk
