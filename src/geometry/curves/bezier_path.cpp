#include "geometry/curves/bezier_path.h"

#include "geometry/curves/centre_line.h"

namespace ropewalk {
namespace {

/// In radians. A point that turns the path by less is smooth already.
constexpr double leastCorner = degree;

/// The arc that is tangent to one curve at its end, and to another at its start.
Cubic arcBetween(const Cubic& arriving, const Cubic& leaving) {
    const Vec3 from = unitOr(arriving.tangent(1), Vec3(0));
    const Vec3 to = unitOr(leaving.tangent(0), Vec3(0));
    const double cosine = std::cos(angleBetween(from, to) / 4);
    const double reach = glm::distance(arriving.end, leaving.start) / (3 * cosine * cosine);
    return {arriving.end, from * reach, to * -reach, leaving.start};
}

/// What is left when these lengths are cut from the two ends. It keeps a trace, and so its direction.
Cubic trimmed(Cubic curve, double fromStart, double fromEnd) {
    const double kept = 1e-7 * curve.length();
    if (fromStart > 0) curve = curve.split(curve.parameterAt(fromStart - kept)).second;
    if (fromEnd > 0)
        curve = curve.reversed().split(curve.reversed().parameterAt(fromEnd - kept)).second.reversed();
    return curve;
}

/// For each point, how much of the spans on either side its arc replaces.
std::vector<double> cornerCuts(const RopePath& path, double radius,
                               const std::function<bool(std::size_t)>& chosen) {
    const std::size_t count = path.points.size();
    std::vector<double> wanted(count, 0);
    for (std::size_t span = path.closed ? 0 : 1; span < path.spanCount(); ++span) {
        const double turn =
            angleBetween(path.cubicOf((span + count - 1) % count).tangent(1), path.cubicOf(span).tangent(0));
        if (chosen(span) && turn > leastCorner && turn < pi - leastCorner)
            wanted[span] = radius * std::tan(turn / 2);
    }
    std::vector<double> cuts = wanted;
    for (std::size_t span = 0; span < path.spanCount(); ++span) {
        const double both = wanted[span] + wanted[path.next(span)];
        if (both == 0) continue;
        const double share = path.cubicOf(span).length() / both;
        for (const std::size_t end : {span, path.next(span)})
            cuts[end] = std::min(cuts[end], wanted[end] * share);
    }
    return cuts;
}

}  // namespace

RopePath asBezier(const RopePath& path) {
    if (path.curve == Curve::Bezier) return path;
    RopePath bezier = path;
    bezier.curve = Curve::Bezier;
    bezier.nodes.clear();
    if (path.curve == Curve::Simulated) bezier.segments = 0;
    for (ControlPoint& point : bezier.points) point.handles = {};
    for (const auto& [span, cubic] : cubicsOf(path)) {
        bezier.points[span].handles.out = cubic.out;
        bezier.points[path.next(span)].handles.in = cubic.in;
    }
    return bezier;
}

std::optional<RopePath> withRoundCorners(const RopePath& path, double radius,
                                         const std::function<bool(std::size_t)>& chosen) {
    const std::vector<double> cuts = cornerCuts(path, radius, chosen);
    if (std::ranges::max(cuts) == 0) return {};
    std::vector<Cubic> spans;
    spans.reserve(path.spanCount());
    for (std::size_t span = 0; span < path.spanCount(); ++span)
        spans.push_back(trimmed(path.cubicOf(span), cuts[span], cuts[path.next(span)]));

    RopePath rounded = path;
    rounded.curve = Curve::Bezier;
    rounded.points.clear();
    // Where arcs use up a span, its two ends become one point.
    const auto isUsedUp = [&](std::size_t span) {
        return spans[span].hullLength() < 1e-4 * path.cubicOf(span).hullLength();
    };
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        const std::size_t before = (i + path.points.size() - 1) % path.points.size();
        ControlPoint point = path.points[i];
        point.handles = {before < spans.size() ? spans[before].in : point.handles.in,
                         i < spans.size() ? spans[i].out : point.handles.out};
        std::vector<ControlPoint> added(cuts[i] > 0 ? 2 : 1, point);
        if (cuts[i] > 0) {
            const Cubic arc = arcBetween(spans[before], spans[i]);
            added[0].position = arc.start;
            added[0].handles.out = arc.out;
            added[1].position = arc.end;
            added[1].handles.in = arc.in;
            // The curve no longer passes through the knot.
            added[0].tie = added[1].tie = {};
        }
        if (i > 0 && isUsedUp(before)) {
            added[0].handles.in = rounded.points.back().handles.in;
            if (cuts[before] == 0) added[0].position = rounded.points.back().position;
            rounded.points.pop_back();
        }
        rounded.points.insert(rounded.points.end(), added.begin(), added.end());
    }
    if (path.closed && isUsedUp(spans.size() - 1)) {
        rounded.points[0].handles.in = rounded.points.back().handles.in;
        rounded.points.pop_back();
    }
    return rounded;
}

}  // namespace ropewalk
