#pragma once

#include "geometry/curves/cubic.h"

namespace ropewalk {

/// One span of a centripetal Catmull-Rom spline, with t from 0 at its start to 1 at its end.
class SplineSpan {
public:
    /// Neighbouring points must differ.
    SplineSpan(Vec3 before, Vec3 start, Vec3 end, Vec3 after) : start_(start), chord_(end - start) {
        const double own = std::sqrt(glm::length(chord_));
        const auto velocityBeside = [&](Vec3 other) {
            const double knots = std::sqrt(glm::length(other));
            return (other * (own * own / knots) + chord_ * knots) / (own + knots);
        };
        leaving_ = velocityBeside(start - before);
        arriving_ = velocityBeside(after - end);
    }

    Vec3 at(double t) const {
        const double s = 1 - t;
        return start_ + (chord_ * (t * t * (3 - 2 * t)) + leaving_ * (t * s * s) - arriving_ * (t * t * s));
    }

    /// Not of unit length, and zero where the spline reverses.
    Vec3 tangent(double t) const {
        const double s = 1 - t;
        return chord_ * (6 * t * s) + leaving_ * (s * (1 - 3 * t)) + arriving_ * (t * (3 * t - 2));
    }

    Cubic asCubic() const { return {start_, leaving_ / 3.0, arriving_ / -3.0, start_ + chord_}; }

private:
    Vec3 start_;
    Vec3 chord_;
    Vec3 leaving_{};
    Vec3 arriving_{};
};

}  // namespace ropewalk
