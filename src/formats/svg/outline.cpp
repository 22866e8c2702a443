#include "formats/svg/outline.h"

#include "geometry/curves/centre_line.h"

namespace ropewalk {

void SvgOutline::moveTo(Vec2 point) {
    onGrowth_(++count_);
    start_ = pen_ = point;
    subpaths_.push_back({{mapped(toPage_, point)}});
}

void SvgOutline::lineTo(Vec2 point) {
    if (subpaths_.empty() || subpaths_.back().closed) moveTo(pen_);
    onGrowth_(++count_);
    subpaths_.back().points.push_back(mapped(toPage_, pen_ = point));
}

void SvgOutline::close() {
    if (subpaths_.empty()) return;
    // Relative coordinates return to the start only roughly, which would leave a tiny edge.
    std::vector<Vec2>& points = subpaths_.back().points;
    if (points.size() > 2 &&
        glm::distance(points.front(), points.back()) <
            std::min(tolerance_ / 10, 0.01 * glm::distance(points.back(), points[points.size() - 2])))
        points.pop_back();
    subpaths_.back().closed = true;
    pen_ = start_;
}

void SvgOutline::curveTo(const std::function<Vec2(double)>& at, double bend, int fewest, Vec2 end) {
    const double needed = std::ceil(std::sqrt(bend / (8 * tolerance_)));
    const int segments =
        needed < mostSegmentsPerSpan ? std::max(fewest, static_cast<int>(needed)) : mostSegmentsPerSpan;
    for (int i = 1; i < segments; ++i) lineTo(at(static_cast<double>(i) / segments));
    lineTo(end);
}

void SvgOutline::cubicTo(Vec2 first, Vec2 second, Vec2 end) {
    const Vec2 start = pen_;
    const glm::dmat2 linear(toPage_);
    const double chord = glm::distance(start, end);
    const double stray =
        std::max(distanceToSegment(first, start, end), distanceToSegment(second, start, end));
    if (stray <= 1e-4 * chord) return lineTo(end);
    const auto at = [&](double t) {
        const double s = 1 - t;
        return start * (s * s * s) + first * (3 * s * s * t) + second * (3 * s * t * t) + end * (t * t * t);
    };
    const double bend = 6 * std::max(glm::length(linear * (start - 2.0 * first + second)),
                                     glm::length(linear * (first - 2.0 * second + end)));
    curveTo(at, bend, stray > 0.1 * chord ? 4 : 1, end);
}

void SvgOutline::arcTo(Vec2 radii, double tilt, bool large, bool sweep, Vec2 end) {
    if (end == pen_) return;
    if (radii.x == 0 || radii.y == 0) return lineTo(end);
    // In its own axes the ellipse is a unit circle. It is scaled up if too small to join the ends.
    glm::dmat2 axes(Vec2(std::cos(tilt), std::sin(tilt)) * std::abs(radii.x),
                    Vec2(-std::sin(tilt), std::cos(tilt)) * std::abs(radii.y));
    Vec2 half = glm::inverse(axes) * (end - pen_) / 2.0;
    const double growth = std::max(1.0, glm::length(half));
    axes *= growth;
    half /= growth;
    const double reach = std::min(1.0, glm::length(half));
    const Vec2 toCentre =
        half + Vec2(-half.y, half.x) * ((large != sweep ? 1 : -1) * std::sqrt(1 - reach * reach) / reach);
    const double first = std::atan2(-toCentre.y, -toCentre.x);
    const double turn = (sweep ? 1 : -1) * (large ? 2 * pi - 2 * std::asin(reach) : 2 * std::asin(reach));
    if (!std::isfinite(first + turn)) return lineTo(end);
    const auto at = [&, start = pen_](double t) {
        return start + axes * (toCentre + Vec2(std::cos(first + turn * t), std::sin(first + turn * t)));
    };
    const glm::dmat2 onPage = glm::dmat2(toPage_) * axes;
    curveTo(at, turn * turn * std::max(glm::length(onPage[0]), glm::length(onPage[1])),
            static_cast<int>(std::ceil(std::abs(turn) / (pi / 8) - 1e-9)), end);
}

}  // namespace ropewalk
