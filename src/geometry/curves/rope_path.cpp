#include "geometry/curves/rope_path.h"

#include "base/error.h"
#include "base/text.h"

namespace ropewalk {

bool RopePath::isTapered() const {
    return std::ranges::any_of(points,
                               [](const ControlPoint& point) { return point.widthFactor.has_value(); });
}

bool RopePath::hasHandles() const {
    return std::ranges::any_of(points, [](const ControlPoint& point) { return !point.handles.empty(); });
}

std::vector<ControlPoint> controlPointsAt(const std::vector<Vec3>& positions) {
    std::vector<ControlPoint> points(positions.size());
    for (std::size_t i = 0; i < points.size(); ++i) points[i].position = positions[i];
    return points;
}

bool samePositions(const RopePath& a, const RopePath& b) {
    return std::ranges::equal(a.points, b.points, {}, &ControlPoint::position, &ControlPoint::position);
}

std::vector<double> slacksOf(const RopePath& path) {
    if (std::ranges::none_of(path.points, [](const ControlPoint& point) { return point.slack.has_value(); }))
        return {path.slack};
    std::vector<double> slacks(path.spanCount());
    for (std::size_t span = 0; span < slacks.size(); ++span) slacks[span] = path.slackOf(span);
    return slacks;
}

void setSlacks(RopePath& path, const std::vector<double>& slacks) {
    if (slacks.size() != 1 && slacks.size() != path.spanCount())
        throw Error("slack must be one number, or one for each of the {}, not {}",
                    counted(path.spanCount(), "span"), slacks.size());
    path.slack = slacks[0];
    // An open path's last point gets the last span's slack, ready for when the path is extended or closed.
    for (std::size_t i = 0; i < path.points.size(); ++i)
        path.points[i].slack =
            slacks.size() == 1 ? std::nullopt : std::optional(slacks[std::min(i, slacks.size() - 1)]);
}

std::vector<double> widthFactorsOf(const RopePath& path) {
    std::vector<double> factors(path.isTapered() ? path.points.size() : 0);
    for (std::size_t i = 0; i < factors.size(); ++i) factors[i] = path.widthFactor(i);
    return factors;
}

void setWidthFactors(RopePath& path, const std::vector<double>& factors) {
    if (!factors.empty() && factors.size() != path.points.size())
        throw Error("widths must have a number for each of the {} points, not {}", path.points.size(),
                    factors.size());
    for (std::size_t i = 0; i < path.points.size(); ++i)
        path.points[i].widthFactor = factors.empty() ? std::nullopt : std::optional(factors[i]);
}

}  // namespace ropewalk
