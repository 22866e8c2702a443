#pragma once

#include <string>
#include <string_view>

#include "evaluate/results.h"
#include "geometry/vec.h"

namespace ropewalk {

/// How lengths and positions are shown and typed: in metres, or in scene pixels with y down, as in Godot.
struct Units {
    bool pixels = false;
    /// How many of these units make a metre.
    double perMetre = 1;

    std::string_view name() const { return pixels ? "px" : "m"; }
    /// Whether a value in this unit is shown in another: m, m/s and m/s² are, while measuring in pixels.
    bool converts(std::string_view unit) const { return pixels && (unit == "m" || unit.starts_with("m/s")); }
    /// "px/s" for "m/s".
    std::string unitFor(std::string_view unit) const {
        return converts(unit) ? "px" + std::string(unit.substr(1)) : std::string(unit);
    }
    double shown(double metres) const;
    double metres(double shown) const;
    Vec3 shown(Vec3 position) const;
    Vec3 metres(Vec3 shown) const;
    /// The finest useful step at this zoom, in these units: a whole pixel, or a power of ten of metres.
    double precision(double metresPerScreenPixel) const;
    Vec3 rounded(Vec3 position, double metresPerScreenPixel) const;
    /// A problem's sentence, with its position in these units.
    std::string sentenceOf(const Problem& problem) const;
    /// "2.35 m"
    std::string describe(double metres, double metresPerScreenPixel) const;
};

}  // namespace ropewalk
