#pragma once

#include <optional>
#include <string_view>
#include <vector>
#include "formats/svg/outline.h"
#include "geometry/color.h"

namespace ropewalk {

// Parsers for SVG attribute values.

/// Draws a `d` attribute. Returns how many of its characters were valid.
std::size_t followPathData(std::string_view data, SvgOutline& outline);

std::optional<Affine2> parseTransform(std::string_view text);
/// From a name in lower case.
std::optional<Color> namedColor(std::string_view text);
/// Removes numbers from the start of the text, for as long as they are valid.
std::vector<double> takeNumberList(std::string_view& text);

}  // namespace ropewalk
