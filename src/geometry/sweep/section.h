#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "geometry/plane.h"

namespace ropewalk {

// A section is a closed outline of (right, up), in units of a rope's width.

inline constexpr std::size_t mostSectionPoints = 1024;

struct SectionPreset {
    std::string_view name;
    Ring outline;
};

/// The first is the square that a rope without a section has.
std::span<const SectionPreset> sectionPresets();

/// Why the outline cannot be swept, such as "crosses itself at [0, 0.5]".
std::optional<std::string> sectionError(const Ring& outline);

}  // namespace ropewalk
