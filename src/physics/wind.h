#pragma once

#include "scene/scene.h"

namespace ropewalk {

/// The air's velocity at any place and time. It is the same on every run.
class Wind {
public:
    Wind() = default;
    explicit Wind(const Settings& settings) : mean_(settings.wind), gust_(settings.gust) {}

    bool blows() const { return mean_ != Vec3(0); }
    bool isGusty() const { return blows() && gust_ > 0; }
    Wind steady() const;
    /// The same with gusts that repeat after so many seconds.
    Wind repeating(double seconds) const;

    Vec3 at(Vec3 position, double seconds) const;

private:
    Vec3 mean_{0};
    double gust_ = 0;
    /// In seconds. Zero is never.
    double period_ = 0;
};

}  // namespace ropewalk
