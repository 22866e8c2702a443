#include "physics/animation/line_motion.h"

#include "geometry/sweep/frames.h"

namespace ropewalk {
namespace {

CentreLine lineOf(const Object& object) {
    return traceCentreLine(object.as<Rope>()->path, object.as<Rope>()->stroke.width);
}

/// The indices of a line's points at which a span starts or the line ends.
std::vector<std::size_t> controlsOf(const CentreLine& line) {
    std::vector<std::size_t> controls{0};
    for (std::size_t i = 1; i < line.segmentCount(); ++i) {
        if (line.stations[i].span != line.stations[i - 1].span) controls.push_back(i);
    }
    controls.push_back(std::max<std::size_t>(line.segmentCount(), 1));
    return controls;
}

/// The points of the moved rope that correspond to those at rest. A curve may be divided differently in each
/// frame, and its points are then matched by their share of their span.
std::vector<Vec3> matchedPoints(const LineMotion& motion, const Object& moved) {
    const CentreLine line = lineOf(moved);
    const MeasuredLine now(line);
    const MeasuredLine& rest = motion.rest;
    if (isSimulated(moved) && now.points().size() == rest.points().size()) return now.points();
    std::vector<std::size_t> from = motion.controls;
    std::vector<std::size_t> to = controlsOf(line);
    if (from.size() != to.size()) {
        from = {0, from.back()};
        to = {0, to.back()};
    }
    std::vector<Vec3> points{now.points()[0]};
    for (std::size_t span = 0; span + 1 < from.size(); ++span) {
        const double start = rest.distanceTo(from[span]);
        const double length = std::max(rest.distanceTo(from[span + 1]) - start, 1e-300);
        for (std::size_t i = from[span] + 1; i <= from[span + 1]; ++i)
            points.push_back(now.at(std::lerp(now.distanceTo(to[span]), now.distanceTo(to[span + 1]),
                                              (rest.distanceTo(i) - start) / length)));
    }
    return points;
}

LineMotion stillMotion(const Object& object, std::size_t frames) {
    const CentreLine line = lineOf(object);
    const MeasuredLine rest(line);
    return {rest, std::vector(frames, rest.points()), controlsOf(line)};
}

Vec3 directionAt(const std::vector<Vec3>& points, std::size_t point) {
    return unitOr(points[std::min(point + 1, points.size() - 1)] - points[point > 0 ? point - 1 : 0], unitY);
}

}  // namespace

glm::dquat LineMotion::turnAt(std::size_t point, std::size_t frame) const {
    const Vec3 from = directionAt(rest.points(), point);
    const Vec3 to = directionAt(frames[frame], point);
    const Vec3 halfway = unitOr(from + to, underside(from));
    return glm::normalize(glm::dquat(glm::dot(from, halfway), glm::cross(from, halfway)));
}

Animation::Animation(const SwayLoop& loop)
    : start(loop.sceneAt(0)), seconds(loop.seconds()), frameCount(loop.frameCount()) {
    for (std::size_t frame = 1; frame < frameCount; ++frame) {
        const Scene scene = loop.sceneAt(static_cast<double>(frame));
        for (const std::size_t index : scene.objects.differences(start.objects)) {
            const Object& object = *scene.objects[index];
            if (isDraped(object)) continue;
            auto entry = motions.find(object.id);
            if (entry == motions.end())
                entry = motions.emplace(object.id, stillMotion(*start.objects[index], frameCount)).first;
            entry->second.frames[frame] = matchedPoints(entry->second, object);
        }
    }
    for (const auto& [id, motion] : motions) {
        for (const ControlPoint& point : start.find(id)->as<Rope>()->path.points) {
            const auto host = point.tie ? motions.find(point.tie->to.id) : motions.end();
            if (host == motions.end()) continue;
            const MeasuredLine& line = host->second.rest;
            const double distance = point.tie->along * line.length();
            const std::size_t before = line.segmentAt(distance);
            host->second.knots.push_back(
                before + (2 * distance > line.distanceTo(before) + line.distanceTo(before + 1) ? 1 : 0));
        }
    }
}

}  // namespace ropewalk
