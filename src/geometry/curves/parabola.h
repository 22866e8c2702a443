#pragma once

#include <cmath>
#include <optional>

#include "geometry/vec.h"

namespace ropewalk {

/// How a body is thrown along an arch.
struct Launch {
    Vec3 velocity;  ///< m/s
    double time;    ///< seconds from the start to the end

    double speed() const { return glm::length(velocity); }
    /// Above the level, in radians.
    double angle() const { return std::atan2(velocity.y, std::hypot(velocity.x, velocity.z)); }
};

/// One figure of a throw. Given its two ends, that decides the rest.
struct Aim {
    /// Metres above the start, seconds, degrees above the level, metres a second.
    enum class By { ApexHeight, FlightTime, Angle, Speed };

    By by;
    double value;
    /// Which of the two arcs that one speed allows.
    bool high = false;
};

/// The arc y = a·x² + b·x in the vertical plane through two points; x is level distance from the start.
class Parabola {
public:
    /// `focal` is the distance from focus to directrix, in metres: positive arches, negative sags, and zero
    /// picks a quarter of the range. Empty when one point is straight above the other.
    static std::optional<Parabola> through(Vec3 start, Vec3 end, double focal);

    double a() const { return -1 / (2 * focal_); }
    double b() const { return rise_ / range_ - a() * range_; }
    double focal() const { return focal_; }
    /// The level distance between the ends.
    double range() const { return range_; }
    /// The level unit vector from the start towards the end.
    Vec3 heading() const { return heading_; }

    Vec3 at(double x) const;
    /// Not of unit length.
    Vec3 tangent(double x) const { return heading_ + unitY * (2 * a() * x + b()); }
    /// The x of the apex, which may lie beyond either end.
    double apexDistance() const { return focal_ * b(); }
    Vec3 apex() const { return at(apexDistance()); }
    Vec3 focus() const { return apex() - unitY * (focal_ / 2); }
    /// The height of the directrix.
    double directrix() const { return apex().y + focal_ / 2; }
    /// Empty for a sagging arc, and without gravity.
    std::optional<Launch> launch(double gravity) const;

    /// The focal parameter that puts the apex at this height, on the same side of the ends as it is now:
    /// between them or beyond. Empty for a height between the ends' own, which no apex has.
    std::optional<double> focalForApexAt(double height) const;
    /// That of the arch between the same ends which has this figure. Empty when it is out of reach.
    std::optional<double> focalFor(const Aim& aim, double gravity) const;
    /// That of the arch that needs the least speed. A smaller one is a high arc.
    double easiestFocal() const { return range_ * range_ / (2 * std::hypot(range_, rise_)); }
    /// The length of the curve from its start.
    double lengthTo(double x) const;

private:
    Parabola() = default;

    Vec3 start_{};
    Vec3 heading_{};
    double range_ = 0;
    double rise_ = 0;
    double focal_ = 0;
};

}  // namespace ropewalk
