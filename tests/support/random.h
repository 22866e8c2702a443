#pragma once

#include <cmath>
#include <random>

#include "geometry/vec.h"

namespace ropewalk {

/// The same numbers for the same seed, with any standard library.
class Random {
public:
    explicit Random(unsigned seed) : engine_(seed) {}

    double real(double low, double high) {
        return low + (high - low) * (static_cast<double>(engine_() >> 11U) * 0x1p-53);
    }
    double logarithmic(double low, double high) { return low * std::pow(high / low, real(0, 1)); }
    /// From `low` to `high`, both included.
    int whole(int low, int high) {
        return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1));
    }
    std::size_t index(std::size_t size) { return engine_() % size; }
    bool chance(double probability) { return real(0, 1) < probability; }
    Vec2 inSquare(double reach) { return {real(-reach, reach), real(-reach, reach)}; }
    Vec3 inCube(double reach) { return {real(-reach, reach), real(-reach, reach), real(-reach, reach)}; }

private:
    std::mt19937_64 engine_;
};

}  // namespace ropewalk
