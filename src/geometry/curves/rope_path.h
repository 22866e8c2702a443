#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "geometry/curves/parabola.h"
#include "geometry/vec.h"

namespace ropewalk {

enum class Curve { Polyline, Parabola, Catenary, Spline, Simulated };

/// Where a rope goes: its control points, and the kind of curve in each span between two of them.
struct RopePath {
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
    /// A simulated rope's pose: equally many links for each span. Without it the rope hangs as a catenary.
    std::vector<Vec3> nodes;

    std::size_t spanCount() const { return closed || points.empty() ? points.size() : points.size() - 1; }
    /// The index of the point at which a span ends.
    std::size_t next(std::size_t point) const { return point + 1 == points.size() ? 0 : point + 1; }
    double slackOf(std::size_t span) const { return slack[std::min(span, slack.size() - 1)]; }
    double widthFactor(std::size_t point) const { return widths.empty() ? 1 : widths[point]; }

    /// Of a span of a catenary or a simulated rope.
    double restLength(std::size_t span) const {
        return glm::distance(points[span], points[next(span)]) * (1 + slackOf(span));
    }
    /// Empty for an upright span.
    std::optional<Parabola> arcOf(std::size_t span) const {
        return Parabola::through(points[span], points[next(span)], focal);
    }
    bool isPosed() const { return curve == Curve::Simulated && !nodes.empty(); }
    /// Of a simulated rope.
    std::size_t linksPerSpan() const {
        if (isPosed()) return (nodes.size() - 1) / spanCount();
        return segments > 0 ? static_cast<std::size_t>(segments) : 32;
    }
    bool operator==(const RopePath&) const = default;
};

}  // namespace ropewalk
