#pragma once

#include "geometry/vec.h"

namespace ropewalk {

/// The curve of a chain hung between two points. `along` is arc length from the start, in metres.
class Catenary {
public:
    /// The chain is (1 + `slack`) times as long as the chord. If one end is directly above the other, it
    /// hangs straight down and comes back.
    Catenary(Vec3 start, Vec3 end, double slack);

    /// The slack that lets the chain hang `sag` metres below its lower end.
    static double slackForSag(Vec3 start, Vec3 end, double sag);
    /// The slack that puts the middle of the chain at this height.
    static double slackForMiddle(Vec3 start, Vec3 end, double height);

    double length() const { return length_; }
    Vec3 at(double along) const;
    /// Of unit length.
    Vec3 tangent(double along) const;
    /// The arc length to the lowest point, which may be an end.
    double lowestAlong() const { return std::clamp(bottom_, 0.0, length_); }
    Vec3 lowest() const { return at(lowestAlong()); }
    /// How far the lowest point is below the lower end.
    double sag() const { return std::max(0.0, std::min(start_.y, end_.y) - lowest().y); }
    /// Whether it hangs straight down and comes back.
    bool folded() const { return !taut_ && scale_ == 0; }

private:
    Vec3 start_;
    Vec3 end_;
    Vec3 heading_{};
    double length_;
    bool taut_ = false;
    double scale_ = 0;   ///< the a of y = a·cosh(x/a)
    double bottom_ = 0;  ///< arc length to the curve's vertex, which may be beyond an end
};

}  // namespace ropewalk
