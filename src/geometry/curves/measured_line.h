#pragma once

#include <vector>

#include "geometry/curves/centre_line.h"

namespace ropewalk {

/// A polyline whose points can be found by their distance along it.
class MeasuredLine {
public:
    /// There must be a point.
    explicit MeasuredLine(std::vector<Vec3> points);
    /// A closed line gets its first station again at the end.
    explicit MeasuredLine(const CentreLine& line);

    const std::vector<Vec3>& points() const { return points_; }
    double length() const { return distances_.back(); }
    double distanceTo(std::size_t point) const { return distances_[point]; }
    /// The index of the point that starts the segment at this distance.
    std::size_t segmentAt(double distance) const;
    /// Beyond an end, it is that end.
    Vec3 at(double distance) const;
    Vec3 atShare(double share) const { return at(share * length()); }
    /// The distance along the line at which it is nearest to a point. It looks at the segments from `first`
    /// to `last`.
    double nearestDistance(Vec3 point, std::size_t first = 0, std::size_t last = SIZE_MAX) const;
    double nearestShare(Vec3 point) const { return length() > 0 ? nearestDistance(point) / length() : 0; }

private:
    std::vector<Vec3> points_;
    std::vector<double> distances_;
};

}  // namespace ropewalk
