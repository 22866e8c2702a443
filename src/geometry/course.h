#pragma once

#include <vector>

#include "geometry/vec.h"

namespace ropewalk {

enum class Curve { Polyline, Parabola, Catenary, Spline };

/// Where a rope goes: its control points, and the kind of curve in each span between two of them.
struct Course {
    std::vector<Vec3> points;
    Curve curve = Curve::Polyline;
    bool closed = false;
    /// A parabola's distance from focus to directrix: positive arches, negative sags, zero is automatic.
    double focal = 0;
    /// A catenary's extra length, as a share of the straight line: one for all spans, or one for each.
    std::vector<double> slack{0.1};
    /// A factor on the width at each control point. Empty means all 1.
    std::vector<double> widths;
    /// Segments per curved span; zero divides by curvature.
    int segments = 0;

    std::size_t spanCount() const { return closed || points.empty() ? points.size() : points.size() - 1; }
    /// The index of the point at which a span ends.
    std::size_t next(std::size_t point) const { return point + 1 == points.size() ? 0 : point + 1; }
    double slackOf(std::size_t span) const { return slack[std::min(span, slack.size() - 1)]; }
    double widthFactor(std::size_t point) const { return widths.empty() ? 1 : widths[point]; }

    bool operator==(const Course&) const = default;
};

}  // namespace ropewalk
