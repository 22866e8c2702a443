#pragma once

#include <cstdint>
#include <vector>

#include "geometry/curves/rope_path.h"

namespace ropewalk {

struct Station {
    Vec3 position;
    double widthFactor = 1;
    /// The span that leaves this station.
    std::uint32_t span = 0;
    /// True at a control point where the path may change direction, and false on a smooth curve.
    bool corner = false;
    /// Radians of roll. Positive lowers the right edge.
    double bank = 0;
};

/// A path as straight segments, which every profile is swept along. No two neighbouring stations coincide,
/// and a closed line does not repeat its first.
struct CentreLine {
    std::vector<Station> stations;
    bool closed = false;
    /// The path's tolerance, which joins, caps and elbows are made to as well.
    double tolerance = 0;

    std::size_t segmentCount() const { return stations.size() < 2 ? 0 : stations.size() - (closed ? 0 : 1); }
    std::size_t next(std::size_t index) const { return index + 1 == stations.size() ? 0 : index + 1; }
    std::size_t previous(std::size_t index) const { return (index == 0 ? stations.size() : index) - 1; }
    bool isEnd(std::size_t index) const { return !closed && (index == 0 || index + 1 == stations.size()); }
    /// From a station to the next.
    Vec3 segment(std::size_t index) const {
        return stations[next(index)].position - stations[index].position;
    }
    double length() const;
    bool isBanked() const {
        return std::ranges::any_of(stations, [](const Station& station) { return station.bank != 0; });
    }
};

/// The most segments that division by curvature gives one span.
inline constexpr int mostSegmentsPerSpan = 2048;

/// Divides each curved span until it is within the path's tolerance of the true curve. Without one, that is
/// 1% of `width`, and 0.1% of the distance between the span's ends. The line passes exactly through the
/// control points; repeated ones are skipped.
CentreLine traceCentreLine(const RopePath& path, double width);

/// How many stations `traceCentreLine` would make at most, without making them. Stops counting past `enough`.
std::size_t countStations(const RopePath& path, double width, std::size_t enough);

/// The path's length, to about 0.1%, without dividing it.
double roughLength(const RopePath& path);

/// A cubic for each span between distinct points, with the index of the span. They are exact, except for a
/// catenary or a simulated rope, which they only resemble.
std::vector<std::pair<std::size_t, Cubic>> cubicsOf(const RopePath& path);

/// A simulated rope's pose, or else its catenary in equal links. A closed one repeats its first node.
std::vector<Vec3> startingNodes(const RopePath& path);
/// A simulated rope's length along `startingNodes`, divided by its rest length, minus 1.
double stretchOf(const RopePath& path);

}  // namespace ropewalk
