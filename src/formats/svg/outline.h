#pragma once

#include <functional>
#include <glm/mat3x3.hpp>
#include <vector>
#include "geometry/vec.h"

namespace ropewalk {

using Affine2 = glm::dmat3;

inline Vec2 mapped(const Affine2& map, Vec2 point) {
    return Vec2(map * Vec3(point, 1));
}

inline Affine2 scaledAndMoved(Vec2 scale, Vec2 shift) {
    return {scale.x, 0, 0, 0, scale.y, 0, shift.x, shift.y, 1};
}

struct Subpath {
    std::vector<Vec2> points;
    bool closed = false;
};

/// Flattens SVG drawing commands, in absolute user coordinates, into polylines on the page.
class SvgOutline {
public:
    /// `tolerance` is in page units. `onGrowth` gets the new point count before each point is added.
    SvgOutline(const Affine2& toPage, double tolerance, std::function<void(std::size_t)> onGrowth)
        : toPage_(toPage), tolerance_(tolerance), onGrowth_(std::move(onGrowth)) {}

    Vec2 pen() const { return pen_; }
    std::vector<Subpath>& subpaths() { return subpaths_; }

    void moveTo(Vec2 point);
    void lineTo(Vec2 point);
    void cubicTo(Vec2 first, Vec2 second, Vec2 end);
    /// `tilt` is in radians.
    void arcTo(Vec2 radii, double tilt, bool large, bool sweep, Vec2 end);
    void close();

private:
    /// `bend` bounds the second derivative of `at` on the page, for t from 0 to 1.
    void curveTo(const std::function<Vec2(double)>& at, double bend, int fewest, Vec2 end);

    Affine2 toPage_;
    double tolerance_;
    std::function<void(std::size_t)> onGrowth_;
    std::vector<Subpath> subpaths_;
    std::size_t count_ = 0;
    Vec2 start_{0};
    Vec2 pen_{0};
};

}  // namespace ropewalk
