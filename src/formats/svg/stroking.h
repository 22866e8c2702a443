#pragma once

#include "formats/svg/outline.h"
#include "geometry/sweep/stroke.h"

namespace ropewalk {

/// How SVG strokes a line.
struct SvgPen {
    /// In the pen's own space, where it is round.
    double width = 1;
    Affine2 toPage{1};
    Join join = Join::Miter;
    Cap cap = Cap::Butt;
    /// The longest mitre, in widths. A sharper corner is bevelled.
    double miterLimit = 4;

    /// How wide it draws a line that runs this way on the page.
    double widthAlong(Vec2 direction) const;
    /// The most that it reaches from its line on the page, corners and caps aside.
    double reach() const;
};

/// What the pen covers along a line, as rings on the page to fill by the non-zero rule. `tolerance` is in
/// page units.
Rings strokeRings(const std::vector<Vec2>& points, bool closed, const SvgPen& pen, double tolerance);

}  // namespace ropewalk
