#pragma once

#include <cmath>
#include <optional>

#include "geometry/vec.h"

namespace ropewalk {

/// The throw that sends a projectile along an arch.
struct Launch {
    Vec3 velocity;  ///< m/s
    double time;    ///< seconds from the start to the end

    double speed() const { return glm::length(velocity); }
    /// The elevation, in radians.
    double angle() const { return std::atan2(velocity.y, std::hypot(velocity.x, velocity.z)); }
};

/// One parameter of a throw, which with the two ends fixes the arc.
struct Aim {
    /// In metres above the start, seconds, degrees of elevation, and m/s.
    enum class By { ApexHeight, FlightTime, Angle, Speed };

    By by;
    double value;
    /// Picks the higher of the two arcs that one speed allows.
    bool high = false;
};

/// The arc y = a·x² + b·x in the vertical plane through two points; x runs horizontally from the start.
class Parabola {
public:
    /// `focal` is the distance from focus to directrix, in metres: positive arches, negative sags, and zero
    /// picks a quarter of the range. Empty when one point is straight above the other.
    static std::optional<Parabola> through(Vec3 start, Vec3 end, double focal);

    double a() const { return -1 / (2 * focal_); }
    double b() const { return rise_ / range_ - a() * range_; }
    double focal() const { return focal_; }
    /// The horizontal distance between the ends.
    double range() const { return range_; }
    /// The horizontal unit vector from start to end.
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

    /// The focal parameter that puts the apex at this height, keeping it between the ends or beyond them as
    /// it is now. Empty for a height between those of the two ends.
    std::optional<double> focalForApexAt(double height) const;
    /// The focal parameter that meets `aim` between the same ends. Empty if none does.
    std::optional<double> focalFor(const Aim& aim, double gravity) const;
    /// The focal parameter of the slowest throw. Smaller ones give high arcs.
    double easiestFocal() const { return range_ * range_ / (2 * std::hypot(range_, rise_)); }
    /// The arc length from the start.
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
