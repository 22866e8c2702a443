#pragma once

#include <vector>

#include "geometry/sweep/stroke.h"

namespace ropewalk {

/// A segment of a ribbon's centre line, as seen along the plane's normal.
struct Leg {
    Vec3 direction;  ///< in the plane, of length 1; a leg along the normal borrows its neighbour's
    Vec3 left;       ///< in the plane, of length 1
    Vec3 normal;     ///< of the surface, which slopes with the leg
    double run;      ///< the length in the plane; zero for a leg along the normal
    double length;   ///< the length in space
};

/// The turn between two legs.
struct Bend {
    double halfWidth = 0;
    double cosine = 1;  ///< of the turn
    double sine = 0;    ///< of the turn; positive to the left
    /// Whether the legs are cut back to the point where their inner edges cross. If that would leave part of
    /// either uncovered they keep their square ends, and overlap.
    bool trimmed = false;
    /// How far that inner point lies back along the arriving leg, and on along the leaving one.
    double before = 0;
    double after = 0;

    bool straight() const { return sine == 0 && cosine > 0; }
    /// 1 when the inside of the bend is on the left, -1 when on the right.
    double side() const { return sine < 0 ? -1 : 1; }
    /// Whether the inner angle is at most 60°, the mitre limit of 2, with a margin for rounding.
    bool sharp() const;
};

/// The shape of a ribbon, decided before any triangle is made.
struct RibbonPlan {
    std::vector<Leg> legs;    ///< one for each segment
    std::vector<Bend> bends;  ///< one for each station; an open line's ends are straight
    /// The line's `meshResolution` at zero width.
    double resolution;
};

RibbonPlan planRibbon(const CentreLine& line, Plane plane, double width);

}  // namespace ropewalk
