#pragma once

#include "formats/exporting/flat_projection.h"

namespace ropewalk {

// For the line renderers of 2D engines.

/// A tapered line's width factor (y) against the share of its projected length (x), at each control point. A
/// closed line ends with its first point again.
std::vector<Vec2> taperOf(const CentreLine& line, const FlatProjection& projection);

/// How often a texture repeats in a metre along the line (x), and across the line's width (y).
Vec2 textureRepeatsOf(const Stroke& stroke);

/// A rope runs up its texture, but a line renderer runs along a texture from left to right.
Image turnedForLine(const Image& texture);

/// The line along the middle of what is seen of a rope, and how wide that is in metres. Only a section's
/// differs from the rope's own.
std::pair<CentreLine, double> drawnLineOf(const SweptLine& sweep, Plane plane);

}  // namespace ropewalk
