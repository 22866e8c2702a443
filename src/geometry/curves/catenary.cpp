#include "geometry/curves/catenary.h"

namespace ropewalk {
namespace {

/// sinh(z)/z − 1, without cancellation near zero.
double sinhcMinusOne(double z) {
    const double square = z * z;
    return z < 0.01 ? square / 6 * (1 + square / 20 * (1 + square / 42)) : std::sinh(z) / z - 1;
}

/// Solves function(x) = value by geometric bisection. The function must rise, and 0 < low < high.
template <class Function>
double solveRising(const Function& function, double value, double low, double high) {
    for (int step = 0; step < 60; ++step) {
        const double middle = std::sqrt(low * high);
        (function(middle) < value ? low : high) = middle;
    }
    return high;
}

}  // namespace

Catenary::Catenary(Vec3 start, Vec3 end, double slack)
    : start_(start), end_(end), length_(glm::distance(start, end) * (1 + slack)) {
    const Vec3 level(end.x - start.x, 0, end.z - start.z);
    const double range = glm::length(level);
    const double rise = end.y - start.y;
    if (slack < 1e-14 || length_ < 1e-100) {
        taut_ = true;
        bottom_ = rise < 0 ? length_ : 0;
    } else if (range <= 1e-9 * length_) {
        bottom_ = (length_ - rise) / 2;
    } else {
        // With z = range / 2a, sinh(z)/z = √(length² − rise²) / range.
        const double squaredExcess = slack * (2 + slack) * (1 + rise * rise / (range * range));
        const double z =
            solveRising(sinhcMinusOne, squaredExcess / (1 + std::sqrt(1 + squaredExcess)), 1e-8, 64);
        heading_ = level / range;
        scale_ = range / (2 * z);
        bottom_ = (length_ - rise / std::tanh(z)) / 2;
    }
}

double Catenary::slackForSag(Vec3 start, Vec3 end, double sag) {
    const double chord = glm::distance(start, end);
    if (sag <= 0 || chord == 0) return 0;
    const auto sagAt = [&](double slack) { return Catenary(start, end, slack).sag(); };
    return solveRising(sagAt, sag, 1e-14, 1 + 2 * sag / chord);
}

double Catenary::slackForMiddle(Vec3 start, Vec3 end, double height) {
    const double chord = glm::distance(start, end);
    const double drop = (start.y + end.y) / 2 - height;
    if (drop <= 0 || chord == 0) return 0;
    const auto depthAt = [&](double slack) {
        return -Catenary(start, end, slack).at(chord * (1 + slack) / 2).y;
    };
    return solveRising(depthAt, -height, 1e-14, 1 + 2 * drop / chord);
}

Vec3 Catenary::at(double along) const {
    if (along <= 0) return start_;
    if (along >= length_) return end_;
    if (taut_) return glm::mix(start_, end_, along / length_);
    const double past = along - bottom_;
    // The difference of two heights above the curve's base, as a quotient so that nothing cancels.
    const double drop = along * (past - bottom_) / (std::hypot(scale_, past) + std::hypot(scale_, bottom_));
    const double level = folded() ? 0 : scale_ * (std::asinh(past / scale_) + std::asinh(bottom_ / scale_));
    return start_ + heading_ * level + unitY * drop;
}

Vec3 Catenary::tangent(double along) const {
    return unitOr(taut_ ? end_ - start_ : heading_ * scale_ + unitY * (along - bottom_), unitY);
}

}  // namespace ropewalk
