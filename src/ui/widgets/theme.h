#pragma once

#include "geometry/color.h"

namespace ropewalk {

namespace theme {

inline constexpr Color chrome = Color::rgb(0x16191f);
inline constexpr Color panel = Color::rgb(0x22262f);
inline constexpr Color raised = Color::rgb(0x2a2f3a);
inline constexpr Color field = Color::rgb(0x181b22);
inline constexpr Color control = Color::rgb(0x333a47);
inline constexpr Color controlHovered = Color::rgb(0x404959);
inline constexpr Color line = Color::rgb(0x343a46);
inline constexpr Color text = Color::rgb(0xe2e7ef);
inline constexpr Color muted = Color::rgb(0x98a2b3);
inline constexpr Color faint = Color::rgb(0x788395);
inline constexpr Color accent = Color::rgb(0x5aa5f5);
inline constexpr Color accentFill = Color::rgb(0x2f64a6);
/// Errors are amber like warnings, since red is kept for containment.
inline constexpr Color caution = Color::rgb(0xffb347);
inline constexpr Color cautionFill = Color::rgb(0x332d24);
inline constexpr Color success = Color::rgb(0x7bd88f);

}  // namespace theme

void applyTheme(float scale);

/// Converts a length at scale 1 to whole pixels of this screen.
float scaled(float pixels);

}  // namespace ropewalk
