#include "geometry/curves/parabola.h"

namespace ropewalk {

std::optional<Parabola> Parabola::through(Vec3 start, Vec3 end, double focal) {
    const Vec3 level(end.x - start.x, 0, end.z - start.z);
    Parabola arc;
    arc.range_ = glm::length(level);
    arc.rise_ = end.y - start.y;
    if (arc.range_ <= 1e-12 * std::abs(arc.rise_) || arc.range_ < 1e-100) return {};
    arc.start_ = start;
    arc.heading_ = level / arc.range_;
    arc.focal_ = focal == 0 ? arc.range_ / 4 : focal;
    return arc;
}

Vec3 Parabola::at(double x) const {
    return start_ + heading_ * x + unitY * (x * (rise_ / range_ + a() * (x - range_)));
}

std::optional<Launch> Parabola::launch(double gravity) const {
    const double levelSpeed = std::sqrt(gravity * focal_);
    if (focal_ < 0 || !(levelSpeed > 0)) return {};
    return Launch{tangent(0) * levelSpeed, range_ / levelSpeed};
}

std::optional<double> Parabola::focalForApexAt(double height) const {
    const double overStart = height - start_.y;
    const double overEnd = overStart - rise_;
    if (overStart * overEnd < 0) return {};
    // An end d below the apex is √(2pd) from it horizontally.
    const bool between = apexDistance() >= 0 && apexDistance() <= range_;
    const double roots = std::sqrt(std::abs(overStart)) + (between ? 1 : -1) * std::sqrt(std::abs(overEnd));
    if (roots == 0) return {};
    return std::copysign(range_ * range_ / (2 * roots * roots), overStart + overEnd);
}

std::optional<double> Parabola::focalFor(const Aim& aim, double gravity) const {
    const double slope = rise_ / range_;
    double focal = 0;
    if (aim.by == Aim::By::ApexHeight) {
        focal = std::pow(range_ / (std::sqrt(aim.value) + std::sqrt(aim.value - rise_)), 2) / 2;
    } else if (aim.by == Aim::By::FlightTime) {
        focal = std::pow(range_ / aim.value, 2) / gravity;
    } else if (aim.by == Aim::By::Angle) {
        focal = range_ / (2 * (std::tan(aim.value * degree) - slope));
    } else {
        // speed² = g·p·(1 + b²) is a quadratic in p, whose roots multiply to easiestFocal()².
        const double mean = (aim.value * aim.value / gravity - rise_) / (2 * (1 + slope * slope));
        const double low = mean + std::sqrt(mean * mean - easiestFocal() * easiestFocal());
        focal = aim.high ? easiestFocal() * easiestFocal() / low : low;
    }
    return std::isfinite(focal) && focal > 0 ? std::optional(focal) : std::nullopt;
}

double Parabola::lengthTo(double x) const {
    const auto integral = [](double slope) { return slope * std::hypot(1, slope) + std::asinh(slope); };
    return (integral(2 * a() * x + b()) - integral(b())) / (4 * a());
}

}  // namespace ropewalk
