#include "formats/svg/outline.h"

#include "geometry/bounds.h"
#include "geometry/curves/centre_line.h"

namespace ropewalk {

void Subpath::mendClosure(double tolerance) {
    if (points.size() < 4) return;
    const Vec2 gap = points.front() - points.back();
    const Vec2 lastEdge = points.back() - points[points.size() - 2];
    const double shorterEdge = std::min(glm::length(lastEdge), glm::distance(points[0], points[1]));
    const bool backward = glm::dot(gap, lastEdge) < 0 || glm::dot(gap, points[1] - points[0]) < 0;
    const double allowed = backward ? std::min(std::max(tolerance, 0.5), 0.25 * shorterEdge)
                                    : std::min(tolerance / 10, 0.01 * glm::length(lastEdge));
    if (glm::length(gap) > allowed) return;
    onCurve[0] = onCurve[0] || onCurve.back();
    points.pop_back();
    onCurve.pop_back();
    if (nodes.size() < 2) return;
    nodes[0].in = nodes.back().in;
    nodes.pop_back();
}

Ring Subpath::thinned(double leastEdge, double tolerance) const {
    if (std::find(onCurve.begin(), onCurve.end(), true) == onCurve.end()) return points;
    Rect box;
    for (const Vec2 point : points) box.add(point);
    // A small shape keeps its form, however large the tolerance is.
    const double unnoticed = std::min(tolerance, 0.002 * glm::length(box.size()));
    const auto isSpare = [&](std::size_t before, std::size_t index, std::size_t after) {
        const Vec2 in = points[index] - points[before];
        const Vec2 out = points[after] - points[index];
        if (std::min(glm::length(in), glm::length(out)) >= leastEdge) return false;
        // The circle through three points has the radius abc / 2|in × out|.
        const bool gentle =
            onCurve[index] && glm::dot(in, out) > 0 &&
            std::abs(cross(in, out)) * 8 * leastEdge <=
                glm::length(in) * glm::length(out) * std::min(glm::length(in + out), 4 * leastEdge);
        return gentle || distanceToSegment(points[index], points[before], points[after]) <= unnoticed;
    };
    std::vector<std::size_t> kept;
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (kept.empty() || !isSpare(kept.back(), index, (index + 1) % points.size())) kept.push_back(index);
    }
    if (kept.size() > 3 && isSpare(kept.back(), kept[0], kept[1])) kept.erase(kept.begin());
    Ring ring;
    ring.reserve(kept.size());
    for (const std::size_t index : kept) ring.push_back(points[index]);
    return ring;
}

void SvgOutline::moveTo(Vec2 point) {
    start_ = point;
    subpaths_.emplace_back();
    addPoint(point, false);
    if (keepsNodes_) subpaths_.back().nodes.push_back({mapped(toPage_, point)});
}

Subpath& SvgOutline::openSubpath() {
    if (subpaths_.empty() || subpaths_.back().closed) moveTo(pen_);
    return subpaths_.back();
}

void SvgOutline::addPoint(Vec2 point, bool onCurve) {
    onGrowth_(++count_);
    subpaths_.back().points.push_back(mapped(toPage_, pen_ = point));
    subpaths_.back().onCurve.push_back(onCurve);
}

void SvgOutline::addNode(Vec2 out, Vec2 in, Vec2 end) {
    std::vector<Subpath::Node>& nodes = openSubpath().nodes;
    if (!keepsNodes_) return;
    nodes.back().out = glm::dmat2(toPage_) * out;
    nodes.push_back({mapped(toPage_, end), glm::dmat2(toPage_) * in});
}

void SvgOutline::lineTo(Vec2 point) {
    // A line of no length matters only where it is all there is: its caps make a dot.
    if (openSubpath().points.size() > 1 && point == pen_) return;
    addNode(Vec2(0), Vec2(0), point);
    addPoint(point, false);
}

void SvgOutline::close() {
    if (subpaths_.empty() || subpaths_.back().closed) return;
    subpaths_.back().mendClosure(tolerance_);
    subpaths_.back().closed = true;
    pen_ = start_;
}

void SvgOutline::curveTo(const std::function<Vec2(double)>& at, double bend, int fewest, Vec2 end) {
    const double needed = std::ceil(std::sqrt(bend / (8 * tolerance_)));
    const int segments =
        needed < mostSegmentsPerSpan ? std::max(fewest, static_cast<int>(needed)) : mostSegmentsPerSpan;
    openSubpath().onCurve.back() = true;
    for (int i = 1; i < segments; ++i) addPoint(at(static_cast<double>(i) / segments), true);
    addPoint(end, true);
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
    addNode(first - start, second - end, end);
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
    // A Bézier follows a quarter of a circle to within 0.03% of its radius.
    const int spans = static_cast<int>(std::ceil(std::abs(turn) / (pi / 2) - 1e-9));
    const auto handle = [&](int span) {
        const double angle = first + turn * span / spans;
        return axes * Vec2(-std::sin(angle), std::cos(angle)) * (4 * std::tan(turn / spans / 4) / 3);
    };
    for (int span = 1; span <= spans; ++span)
        addNode(handle(span - 1), -handle(span), span == spans ? end : at(static_cast<double>(span) / spans));
    const glm::dmat2 onPage = glm::dmat2(toPage_) * axes;
    curveTo(at, turn * turn * std::max(glm::length(onPage[0]), glm::length(onPage[1])),
            static_cast<int>(std::ceil(std::abs(turn) / (pi / 8) - 1e-9)), end);
}

}  // namespace ropewalk
