#pragma once

#include <string>
#include <string_view>

#include "geometry/vec.h"

namespace ropewalk {

/// How lengths and places are shown and typed: in metres, or in the scene's pixels with y down, as Godot has
/// them.
struct Units {
    bool pixels = false;
    /// Of these to a metre.
    double perMetre = 1;

    std::string_view name() const { return pixels ? "px" : "m"; }
    double shown(double metres) const;
    double metres(double shown) const;
    Vec3 shown(Vec3 position) const;
    Vec3 metres(Vec3 shown) const;
    /// The finest step that is worth taking at this zoom, in these units: a whole pixel, or a power of ten of
    /// metres.
    double precision(double metresPerScreenPixel) const;
    Vec3 rounded(Vec3 position, double metresPerScreenPixel) const;
    /// "2.35 m"
    std::string describe(double metres, double metresPerScreenPixel) const;
};

}  // namespace ropewalk
