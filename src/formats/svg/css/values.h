#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/svg/outline.h"
#include "geometry/bounds.h"

// CSS's lengths, angles and transforms. Each parser returns nothing for text that is not valid.
namespace ropewalk {

/// What relative lengths refer to, in pixels.
struct LengthBasis {
    /// The nearest viewport, for percentages.
    Vec2 viewport{0};
    Vec2 page{0};
    double fontSize = 16;
    double rootFontSize = 16;

    /// What a percentage that has no direction refers to.
    double diagonal() const { return glm::length(viewport) / std::numbers::sqrt2; }
};

/// Returns pixels of 1/96 inch. Percentages refer to `whole`.
std::optional<double> parseLength(std::string_view text, double whole, const LengthBasis& basis);
/// Whether its unit is one that only the viewer's font or window could give exactly.
bool dependsOnViewer(std::string_view length);
/// `basis` is the parent's.
std::optional<double> parseFontSize(std::string_view text, const LengthBasis& basis);
/// Returns degrees.
std::optional<double> parseAngle(std::string_view text);

struct CssFunction {
    /// In lower case.
    std::string name;
    std::vector<std::string> arguments;
};
/// Removes a call such as `rgb(1, 2, 3)` from the start of the text.
std::optional<CssFunction> takeFunction(std::string_view& text);

/// In the attribute's syntax, or in CSS's with its units. Percentages refer to `box`.
std::optional<Affine2> parseCssTransform(std::string_view text, const Rect& box, const LengthBasis& basis);
std::optional<Vec2> parseTransformOrigin(std::string_view text, const Rect& box, const LengthBasis& basis);

}  // namespace ropewalk
