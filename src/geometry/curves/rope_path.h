#pragma once

#include <optional>
#include <vector>

#include "base/generic/boxed.h"
#include "base/object_ref.h"
#include "geometry/curves/catenary.h"
#include "geometry/curves/cubic.h"

#include "geometry/ballistics/arc_curve.h"
#include "geometry/vec.h"

namespace ropewalk {

enum class Curve { Polyline, Parabola, Catenary, Spline, Simulated, Bezier };

/// Holds a control point to another rope.
struct Tie {
    ObjectRef to;
    /// The share of that rope's length, from 0 to 1.
    double along = 0.5;

    bool operator==(const Tie&) const = default;
};

struct ControlPoint {
    Vec3 position{0};
    /// Multiplies the rope's width here. Unset counts as 1.
    std::optional<double> widthFactor;
    /// Overrides the path's slack for the span that leaves this point.
    std::optional<double> slack;
    /// Only a Bézier path uses them.
    BezierHandles handles;
    /// Degrees of roll about the path. Positive lowers the right edge.
    double bank = 0;
    /// The position of a tied point is kept up to date by `TieFollower`.
    Boxed<Tie> tie;
    /// Only a simulated rope uses these two. The mass is a weight on the point, in kilograms.
    double mass = 0;
    bool pinned = true;

    /// Whether the file lists it as [x, y, z], and not as an object.
    bool isPlain() const { return handles.empty() && bank == 0 && !tie && mass == 0 && pinned; }

    bool operator==(const ControlPoint&) const = default;
};

/// Where a rope goes: its control points, and the kind of curve in each span between two of them.
struct RopePath {
    std::vector<ControlPoint> points;
    Curve curve = Curve::Polyline;
    bool closed = false;
    /// A parabola's distance from focus to directrix: positive arches, negative sags, zero is automatic.
    double focal = 0;
    /// A hanging span's extra length, as a fraction of the distance between its ends.
    double slack = 0.1;
    /// Segments per curved span; zero divides by curvature.
    int segments = 0;
    /// A simulated rope's pose: equally many links for each span. Without it the rope hangs as a catenary.
    std::vector<Vec3> nodes;
    /// How far the centre line may stray from the curve, in metres. With zero that follows from the width.
    double tolerance = 0;
    /// An arch's air drag, in 1/s.
    double drag = 0;
    /// The scene's gravity if there is drag, since the shape then depends on it, and otherwise 0. It is not
    /// saved: `bindGravity` keeps it up to date.
    double gravity = 0;

    std::size_t spanCount() const { return closed || points.empty() ? points.size() : points.size() - 1; }
    /// The index of the point at which a span ends.
    std::size_t next(std::size_t point) const { return point + 1 == points.size() ? 0 : point + 1; }
    const Vec3& position(std::size_t point) const { return points[point].position; }
    Vec3 spanEnd(std::size_t span) const { return position(next(span)); }
    double slackOf(std::size_t span) const { return points[span].slack.value_or(slack); }
    double widthFactor(std::size_t point) const { return points[point].widthFactor.value_or(1); }
    double widthFactorAlong(std::size_t span, double share) const {
        return std::lerp(widthFactor(span), widthFactor(next(span)), share);
    }
    /// Whether any point has a width factor of its own.
    bool isTapered() const;
    bool hasHandles() const;
    /// The unstretched length of a span of a catenary or a simulated rope.
    double restLength(std::size_t span) const {
        return glm::distance(position(span), spanEnd(span)) * (1 + slackOf(span));
    }
    /// Empty if one end of the span is straight above the other.
    std::optional<ArcCurve> arcOf(std::size_t span) const { return arcOf(span, gravity); }
    /// The same curve, with the launch and the times that this gravity gives it.
    std::optional<ArcCurve> arcOf(std::size_t span, double sceneGravity) const {
        return ArcCurve::through(position(span), spanEnd(span), focal, sceneGravity, drag);
    }
    Catenary catenaryOf(std::size_t span) const { return {position(span), spanEnd(span), slackOf(span)}; }
    Cubic cubicOf(std::size_t span) const {
        return {position(span), points[span].handles.out, points[next(span)].handles.in, spanEnd(span)};
    }

    /// Whether its curve comes from its points alone, and not from physics.
    bool isDrawnByHand() const {
        return curve == Curve::Polyline || curve == Curve::Spline || curve == Curve::Bezier;
    }
    bool isPosed() const { return curve == Curve::Simulated && !nodes.empty(); }
    /// How many links each span has when the rope is simulated.
    std::size_t linksPerSpan() const {
        if (isPosed()) return (nodes.size() - 1) / spanCount();
        return segments > 0 ? static_cast<std::size_t>(segments) : 32;
    }

    bool operator==(const RopePath&) const = default;
};

std::vector<ControlPoint> controlPointsAt(const std::vector<Vec3>& positions);
bool samePositions(const RopePath& a, const RopePath& b);

// The scene file lists these apart from the points. Setting a list of the wrong length is an `Error`.

/// One number for all spans, or one for each.
std::vector<double> slacksOf(const RopePath& path);
void setSlacks(RopePath& path, const std::vector<double>& slacks);
/// Empty, or one number for each point.
std::vector<double> widthFactorsOf(const RopePath& path);
void setWidthFactors(RopePath& path, const std::vector<double>& factors);

}  // namespace ropewalk
