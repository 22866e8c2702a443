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
std::optional<Color> parseSvgColor(std::string_view text);
std::optional<std::vector<double>> parseNumberList(std::string_view text);

/// Returns pixels of 1/96 inch. Percentages refer to `whole`.
std::optional<double> parseLength(std::string_view text, double whole);

}  // namespace ropewalk
