#pragma once

#include <optional>
#include <string>

#include "geometry/color.h"

namespace ropewalk {

/// A value of `fill` or `stroke`.
struct Paint {
    enum class Kind { None, Color, CurrentColor, ContextFill, ContextStroke };

    /// With a `server`, this is what is used if that is missing.
    Kind kind = Kind::None;
    Color color;
    /// The url() of a gradient or a pattern, or empty.
    std::string server;
};

/// Empty if it is not valid.
std::optional<Paint> parsePaint(std::string_view text);
/// By name, in hex, or as rgb() or hsl(), with alpha or not. Any other function counts as black.
std::optional<Color> parseCssColor(std::string_view text);
/// From 0 to 1. It is 1 if it is absent or not valid.
double parseOpacity(std::string_view text);

}  // namespace ropewalk
