#pragma once

#include <optional>
#include <vector>

#include "geometry/sweep/stroke.h"

namespace ropewalk {

/// A unit vector at right angles to the unit vector `axis`, pointing as nearly down as it can.
Vec3 underside(Vec3 axis);

/// Parallel transport: turns `vector`, perpendicular to `from`, by the least rotation from `from` to `to`.
Vec3 transported(Vec3 vector, Vec3 from, Vec3 to);

/// Which way is forward, right and up at a point of a centre line. The directions have length 1.
struct LineFrame {
    Vec3 position;
    /// The directions of the segments before and after it.
    Vec3 arriving;
    Vec3 leaving;
    /// Halfway between those.
    Vec3 forward;
    /// It includes the bank.
    Vec3 right{0};
    /// How far the line rolls from here to the next frame, in radians.
    double twist = 0;
    double widthFactor = 1;
    /// Metres along the line.
    double distance = 0;
    std::size_t station = 0;
    /// Whether the surfaces before and after it are shaded apart.
    bool corner = false;
    /// Where a cross-section's right and up go. In a bend they are stretched to make a mitre.
    Vec3 rightSpoke{0};
    Vec3 upSpoke{0};
    /// How far the next segment starts rolled from this frame, in radians. It is not 0 only at a corner whose
    /// legs are both kept level.
    double kink = 0;

    Vec3 up() const { return glm::cross(right, forward); }
    /// The offset to a point (right, up) of a cross-section.
    Vec3 spoke(Vec2 point) const { return rightSpoke * point.x + upSpoke * point.y; }
};

/// The least step, in radians, into which a twist is divided.
inline constexpr double finestTwist = 0.05;

/// A frame for each station, and for a closed line its first again. A corner that is too sharp for a mitre
/// has two. The line needs a segment.
///
/// With `XZ` their right is level, and with `XY` it is along Z, on the side that puts their up upward. Where
/// the line is too steep for that, and between the level ends of a `Free` one, they roll as little and as
/// evenly as they can.
std::vector<LineFrame> framesOf(const CentreLine& line, RopePlane plane, double width);

/// The frame at a share of the way to the next, square to the segment.
LineFrame frameBetween(const LineFrame& from, const LineFrame& to, double share);

/// Where the line first goes through the plane's normal and on, as in a vertical loop. Frames that keep to
/// the plane must twist half a turn there. A corner of more than `sharpestTurn` radians does not count as
/// going on.
std::optional<Vec3> firstOverturn(const CentreLine& line, Plane plane, double sharpestTurn = 50 * degree);

}  // namespace ropewalk
