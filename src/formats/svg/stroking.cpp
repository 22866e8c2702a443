#include "formats/svg/stroking.h"

#include <utility>

namespace ropewalk {
namespace {

Vec2 leftOf(Vec2 direction) {
    return {-direction.y, direction.x};
}

/// Walks along the right side of a line in the pen's space, which goes round the stroke counter-clockwise.
class StrokeSide {
public:
    StrokeSide(const SvgPen& pen, double tolerance)
        : pen_(pen),
          half_(pen.width / 2),
          step_(std::clamp(std::sqrt(8 * tolerance / pen.reach()), pi / 256, pi / 8)) {}

    /// Adds the corners between the edges. A closed line has one at each point.
    void addCorners(const std::vector<Vec2>& points, bool closed) {
        const std::size_t count = points.size();
        for (std::size_t i = closed ? 0 : 1; i + (closed ? 0 : 1) < count; ++i)
            addCorner(points[i], points[i] - points[(i + count - 1) % count],
                      points[(i + 1) % count] - points[i]);
    }

    void addCap(Vec2 end, Vec2 direction) {
        const Vec2 right = -leftOf(direction) * half_;
        const Vec2 beyond = pen_.cap == Cap::Square ? direction * half_ : Vec2(0);
        ring_.push_back(end + right + beyond);
        if (pen_.cap == Cap::Round) addArc(end, right, pi);
        ring_.push_back(end - right + beyond);
    }

    /// On the page, and still with a positive area there.
    Ring take() {
        for (Vec2& point : ring_) point = mapped(pen_.toPage, point);
        if (glm::determinant(pen_.toPage) < 0) std::ranges::reverse(ring_);
        return std::exchange(ring_, {});
    }

private:
    void addCorner(Vec2 corner, Vec2 in, Vec2 out) {
        const Vec2 before = -leftOf(glm::normalize(in)) * half_;
        const Vec2 after = -leftOf(glm::normalize(out)) * half_;
        const double turn =
            cross(in, out) == 0 && glm::dot(in, out) < 0 ? pi : std::atan2(cross(in, out), glm::dot(in, out));
        const double stretch = 1 / std::cos(turn / 2);
        // The two sides meet in one point on the inside if both edges are long enough, and outside at a
        // mitre.
        const bool meets =
            turn < 0 ? half_ * std::tan(-turn / 2) <= std::min(glm::length(in), glm::length(out)) / 2
                     : turn <= step_ || (pen_.join == Join::Miter && turn < pi && stretch <= pen_.miterLimit);
        if (meets) return ring_.push_back(corner + (before + after) * (stretch * stretch / 2));
        ring_.push_back(corner + before);
        // Going through the corner itself keeps all of the inside covered.
        if (turn < 0) ring_.push_back(corner);
        if (turn > 0 && pen_.join == Join::Round) addArc(corner, before, turn);
        ring_.push_back(corner + after);
    }

    /// Without its two ends.
    void addArc(Vec2 centre, Vec2 start, double turn) {
        const int steps = static_cast<int>(std::ceil(turn / step_));
        for (int i = 1; i < steps; ++i)
            ring_.push_back(centre + start * std::cos(turn * i / steps) +
                            leftOf(start) * std::sin(turn * i / steps));
    }

    const SvgPen& pen_;
    double half_;
    /// The angle of each edge of a round corner, in radians.
    double step_;
    Ring ring_;
};

}  // namespace

double SvgPen::widthAlong(Vec2 direction) const {
    const glm::dmat2 linear(toPage);
    return width * std::abs(glm::determinant(linear)) *
           glm::length(glm::inverse(linear) * glm::normalize(direction));
}

double SvgPen::reach() const {
    const glm::dmat2 linear(toPage);
    const double squares = (glm::dot(linear[0], linear[0]) + glm::dot(linear[1], linear[1])) / 2;
    const double area = glm::determinant(linear);
    // The larger singular value.
    return width / 2 * std::sqrt(squares + std::sqrt(std::max(0.0, squares * squares - area * area)));
}

Rings strokeRings(const std::vector<Vec2>& points, bool closed, const SvgPen& pen, double tolerance) {
    if (points.size() < (closed ? 1U : 2U)) return {};
    std::vector<Vec2> line;
    const Affine2 fromPage = glm::inverse(pen.toPage);
    for (const Vec2 point : points) {
        if (line.empty() || glm::distance(line.back(), mapped(fromPage, point)) > 1e-9 * pen.width)
            line.push_back(mapped(fromPage, point));
    }
    if (closed && line.size() > 1 && glm::distance(line.back(), line.front()) <= 1e-9 * pen.width)
        line.pop_back();
    StrokeSide side(pen, tolerance);
    Rings rings;
    for (const double way : {1, -1}) {
        side.addCorners(line, closed && line.size() > 1);
        if (closed && line.size() > 1) {
            rings.push_back(side.take());
        } else {
            side.addCap(line.back(),
                        line.size() > 1 ? glm::normalize(line.back() - line[line.size() - 2]) : Vec2(way, 0));
        }
        std::ranges::reverse(line);
    }
    if (rings.empty()) rings.push_back(side.take());
    return rings;
}

}  // namespace ropewalk
