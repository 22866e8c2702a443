#pragma once

#include <functional>
#include <vector>

#include "geometry/vec.h"

namespace ropewalk {

/// A curve over t from 0 to 1. The tangent may have any length.
struct SmoothCurve {
    std::function<Vec3(double)> at;
    std::function<Vec3(double)> tangent;
};

/// The inner points that cut the curve into `segments` equal steps of t.
std::vector<Vec3> divideEvenly(const SmoothCurve& curve, int segments);

/// The inner points of a polyline within `tolerance` of the curve that turns only a few degrees at each
/// point, if `mostSegments` allows. The spacing changes gradually, as a ribbon needs in tight bends.
std::vector<Vec3> divideByCurvature(const SmoothCurve& curve, double tolerance, int mostSegments);

/// The most that a line which is divided by `divideWithin` turns from one segment to the next, in radians.
inline constexpr double largestCoarseTurn = 0.4;

/// The same with as few points as `tolerance` allows. Every segment is checked against the curve.
std::vector<Vec3> divideWithin(const SmoothCurve& curve, double tolerance, int mostSegments,
                               double largestTurn = largestCoarseTurn);

/// How many chords draw `angle` radians of a round join, cap or elbow. They are within `toleranceInWidths` of
/// the arc, or if that is 0, within 1% of the stroke's width.
int chordsForArc(double angle, double radiusInWidths = 0.5, double toleranceInWidths = 0);

}  // namespace ropewalk
