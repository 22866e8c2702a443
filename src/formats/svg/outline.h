#pragma once

#include <functional>
#include <glm/mat3x3.hpp>
#include <vector>
#include "geometry/plane.h"

namespace ropewalk {

using Affine2 = glm::dmat3;

inline Vec2 mapped(const Affine2& map, Vec2 point) {
    return Vec2(map * Vec3(point, 1));
}

inline Affine2 scaledAndMoved(Vec2 scale, Vec2 shift) {
    return {scale.x, 0, 0, 0, scale.y, 0, shift.x, shift.y, 1};
}

/// On the page.
struct Subpath {
    /// A point of a Bézier path. Its handles are offsets.
    struct Node {
        Vec2 at;
        Vec2 in{0};
        Vec2 out{0};
    };

    /// The flattened line.
    std::vector<Vec2> points;
    /// For each of those, whether it is on a curve, and not between two straight edges.
    std::vector<bool> onCurve;
    /// The same line as Béziers, if they were asked for.
    std::vector<Node> nodes;
    bool closed = false;

    /// Drops a last point that stands for the first: one that relative coordinates have left a hair away, or
    /// that overshoots it a little and would make the outline cross itself. `tolerance` is in page units.
    void mendClosure(double tolerance);
    /// The points of a curved outline without those that are nearer than `leastEdge` to a neighbour, where
    /// the curve's radius is at least four times that, or the outline moves by less than `tolerance`.
    Ring thinned(double leastEdge, double tolerance) const;
};

/// Flattens SVG drawing commands, in absolute user coordinates, into polylines on the page.
class SvgOutline {
public:
    /// `tolerance` is in page units. `onGrowth` gets the new point count before each point is added.
    SvgOutline(const Affine2& toPage, double tolerance, bool keepsNodes,
               std::function<void(std::size_t)> onGrowth)
        : toPage_(toPage), tolerance_(tolerance), keepsNodes_(keepsNodes), onGrowth_(std::move(onGrowth)) {}

    Vec2 pen() const { return pen_; }
    std::vector<Subpath>& subpaths() { return subpaths_; }

    void moveTo(Vec2 point);
    void lineTo(Vec2 point);
    void cubicTo(Vec2 first, Vec2 second, Vec2 end);
    /// `tilt` is in radians.
    void arcTo(Vec2 radii, double tilt, bool large, bool sweep, Vec2 end);
    void close();

private:
    /// After a closed subpath, drawing goes on in a new one.
    Subpath& openSubpath();
    void addPoint(Vec2 point, bool onCurve);
    /// Adds a Bézier span to `end`. The handles are offsets from its two ends.
    void addNode(Vec2 out, Vec2 in, Vec2 end);
    /// `bend` bounds the second derivative of `at` on the page, for t from 0 to 1.
    void curveTo(const std::function<Vec2(double)>& at, double bend, int fewest, Vec2 end);

    Affine2 toPage_;
    double tolerance_;
    bool keepsNodes_;
    std::function<void(std::size_t)> onGrowth_;
    std::vector<Subpath> subpaths_;
    std::size_t count_ = 0;
    Vec2 start_{0};
    Vec2 pen_{0};
};

}  // namespace ropewalk
