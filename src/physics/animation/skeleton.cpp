#include "physics/animation/skeleton.h"

#include <set>

namespace ropewalk {
namespace {

// How far the skinned line may stray: a share of its span, and of how far the span moves, so that a slight
// sway is not lost. The first is well within the 2% that is promised.
constexpr double spanTolerance = 0.005;
constexpr double swayTolerance = 0.15;
/// A flag that left its string would be noticed sooner.
constexpr double propSpanTolerance = 0.0015;

}  // namespace

Skeleton::Skeleton(const LineMotion& motion, bool carriesProps) : motion_(motion) {
    const MeasuredLine& rest = motion.rest;
    std::set<std::size_t> required(motion.knots.begin(), motion.knots.end());
    required.insert(motion.controls.begin(), motion.controls.end());
    for (std::size_t span = 0; span + 1 < motion.controls.size(); ++span) {
        const std::size_t first = motion.controls[span];
        const std::size_t last = motion.controls[span + 1];
        const double size = std::max(glm::distance(rest.points()[first], rest.points()[last]),
                                     0.2 * (rest.distanceTo(last) - rest.distanceTo(first)));
        double sway = 0;
        for (const std::vector<Vec3>& frame : motion.frames) {
            for (std::size_t i = first; i <= last; ++i)
                sway = std::max(sway, glm::distance(frame[i], rest.points()[i]));
        }
        const double tolerance =
            std::clamp(swayTolerance * sway, 0.02 * spanTolerance * size, spanTolerance * size);
        while (bones_.back() < last)
            divide(bones_.back(), *required.upper_bound(bones_.back()), tolerance,
                   carriesProps ? propSpanTolerance * size : unreachable);
    }
}

void Skeleton::divide(std::size_t first, std::size_t last, double tolerance, double propTolerance) {
    const MeasuredLine& rest = motion_.rest;
    const double length = std::max(rest.distanceTo(last) - rest.distanceTo(first), 1e-300);
    bool fits = true;
    for (std::size_t frame = 0; frame < motion_.frames.size() && fits; ++frame) {
        const std::vector<Vec3>& moved = motion_.frames[frame];
        const glm::dquat firstTurn = motion_.turnAt(first, frame);
        const glm::dquat lastTurn = motion_.turnAt(last, frame);
        for (std::size_t i = first + 1; i < last && fits; ++i) {
            const Vec3 byFirst = moved[first] + firstTurn * (rest.points()[i] - rest.points()[first]);
            const Vec3 byLast = moved[last] + lastTurn * (rest.points()[i] - rest.points()[last]);
            const double share = (rest.distanceTo(i) - rest.distanceTo(first)) / length;
            fits = !(glm::distance(glm::mix(byFirst, byLast, share), moved[i]) > tolerance ||
                     glm::distance(share > 0.5 ? byLast : byFirst, moved[i]) > propTolerance);
        }
    }
    if (fits) return bones_.push_back(last);
    const std::size_t middle = (first + last) / 2;
    divide(first, middle, tolerance, propTolerance);
    divide(middle, last, tolerance, propTolerance);
}

Skeleton::Blend Skeleton::blendAt(double distance) const {
    const auto distanceOf = [&](std::size_t point) { return motion_.rest.distanceTo(point); };
    const auto after =
        std::ranges::upper_bound(bones_.begin() + 1, bones_.end() - 1, distance, {}, distanceOf);
    const double length = std::max(distanceOf(*after) - distanceOf(after[-1]), 1e-300);
    return {static_cast<std::size_t>(after - bones_.begin()) - 1,
            std::clamp((distance - distanceOf(after[-1])) / length, 0.0, 1.0)};
}

}  // namespace ropewalk
