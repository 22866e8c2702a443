#include "geometry/curves/measured_line.h"

#include <cassert>

namespace ropewalk {
namespace {

std::vector<Vec3> pointsOf(const CentreLine& line) {
    std::vector<Vec3> points;
    points.reserve(line.stations.size() + 1);
    for (const Station& station : line.stations) points.push_back(station.position);
    if (line.closed) points.push_back(line.stations[0].position);
    return points;
}

}  // namespace

MeasuredLine::MeasuredLine(std::vector<Vec3> points) : points_(std::move(points)) {
    assert(!points_.empty());
    if (points_.size() == 1) points_.resize(2, Vec3(points_[0]));
    distances_.resize(points_.size());
    for (std::size_t i = 1; i < points_.size(); ++i)
        distances_[i] = distances_[i - 1] + glm::distance(points_[i - 1], points_[i]);
}

MeasuredLine::MeasuredLine(const CentreLine& line) : MeasuredLine(pointsOf(line)) {}

std::size_t MeasuredLine::segmentAt(double distance) const {
    return static_cast<std::size_t>(std::upper_bound(distances_.begin() + 1, distances_.end() - 1, distance) -
                                    distances_.begin() - 1);
}

Vec3 MeasuredLine::at(double distance) const {
    const std::size_t i = segmentAt(distance);
    if (distance >= distances_[i + 1]) return points_[i + 1];
    if (distance <= distances_[i]) return points_[i];
    return points_[i] +
           (points_[i + 1] - points_[i]) * ((distance - distances_[i]) / (distances_[i + 1] - distances_[i]));
}

double MeasuredLine::nearestDistance(Vec3 point, std::size_t first, std::size_t last) const {
    double least = std::numeric_limits<double>::infinity();
    double nearest = 0;
    for (std::size_t i = first; i <= std::min(last, points_.size() - 2); ++i) {
        const double share = nearestOnSegment(point, points_[i], points_[i + 1]);
        const double gap = glm::distance(point, glm::mix(points_[i], points_[i + 1], share));
        if (gap >= least) continue;
        least = gap;
        nearest = std::lerp(distances_[i], distances_[i + 1], share);
    }
    return nearest;
}

}  // namespace ropewalk
