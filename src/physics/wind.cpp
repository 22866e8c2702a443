#include "physics/wind.h"

#include <array>

namespace ropewalk {
namespace {

/// One of the waves that gusts are made of. They drift with the wind.
struct Wave {
    double hertz;
    /// Its share of the change in speed, and of the up and down draught.
    double along;
    double upward;
    /// Radians for each metre, which makes places beside and above each other differ.
    Vec3 slant;
    double phase;
};

/// The frequencies have no common period, and the shares of the speed sum to 1.
constexpr std::array<Wave, 4> waves{{{0.113, 0.35, 0, {0.05, 0.03, 0.07}, 0},
                                     {0.271, 0.3, 0.1, {-0.13, 0.08, 0.11}, 2.1},
                                     {0.467, 0.23, -0.1, {0.23, -0.15, -0.19}, 4.4},
                                     {0.829, 0.12, 0.08, {-0.41, 0.3, 0.47}, 1.3}}};

}  // namespace

Wind Wind::steady() const {
    Wind calm = *this;
    calm.gust_ = 0;
    return calm;
}

Wind Wind::repeating(double seconds) const {
    Wind looped = *this;
    looped.period_ = seconds;
    return looped;
}

Vec3 Wind::at(Vec3 position, double seconds) const {
    if (!isGusty()) return mean_;
    const double speed = glm::length(mean_);
    const double arrival = glm::dot(position, mean_) / (speed * std::max(speed, 4.0));
    Vec3 change(0);
    for (const Wave& wave : waves) {
        const double hertz =
            period_ > 0 ? std::max(1.0, std::round(wave.hertz * period_)) / period_ : wave.hertz;
        const double angle =
            2 * pi * (hertz * seconds - wave.hertz * arrival) + glm::dot(wave.slant, position) + wave.phase;
        change += mean_ * (wave.along * std::sin(angle)) + unitY * (speed * wave.upward * std::cos(angle));
    }
    return mean_ + change * gust_;
}

}  // namespace ropewalk
