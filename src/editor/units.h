#pragma once

#include <string>
#include <string_view>

#include "geometry/vec.h"

namespace ropewalk {

/// How lengths and positions are shown and typed: in metres, or in scene pixels with y down, as in Godot.
struct Units {
    bool pixels = false;
    /// How many of these units make a metre.
    double perMetre = 1;

    std::string_view name() const { return pixels ? "px" : "m"; }
    double shown(double metres) const;
    double metres(double shown) const;
    Vec3 shown(Vec3 position) const;
    Vec3 metres(Vec3 shown) const;
    /// The finest useful step at this zoom, in these units: a whole pixel, or a power of ten of metres.
    double precision(double metresPerScreenPixel) const;
    Vec3 rounded(Vec3 position, double metresPerScreenPixel) const;
    /// "2.35 m"
    std::string describe(double metres, double metresPerScreenPixel) const;
};

}  // namespace ropewalk
