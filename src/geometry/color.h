#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "geometry/vec.h"

namespace ropewalk {

/// In sRGB, with straight alpha.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    /// From 0xrrggbb.
    static constexpr Color rgb(std::uint32_t value) {
        return {static_cast<std::uint8_t>(value >> 16U), static_cast<std::uint8_t>(value >> 8U),
                static_cast<std::uint8_t>(value)};
    }
    /// From `#rrggbb` or `#rrggbbaa`, or their short forms with one digit a channel.
    static std::optional<Color> parse(std::string_view text);

    /// `#rrggbb`, or `#rrggbbaa` unless opaque.
    std::string hex() const;
    /// With its alpha multiplied by `opacity`, from 0 to 1.
    constexpr Color faded(double opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
    }
    constexpr Color opaque() const { return {red, green, blue}; }

    auto operator<=>(const Color&) const = default;
};

/// The opaque colour that is `share` of the way from one to the other, in sRGB.
Color mixed(Color from, Color to, double share);

/// A colour's red, green and blue in linear light, from 0 to 1.
Vec3 linearLight(Color color);
/// The opposite, for one channel.
std::uint8_t srgbChannel(double light);

}  // namespace ropewalk
