#pragma once

namespace ropewalk {

enum class System { Linux, Windows, MacOs };

/// The system that this build is for. Any other Unix counts as Linux.
#if defined(_WIN32)
inline constexpr System thisSystem = System::Windows;
#elif defined(__APPLE__)
inline constexpr System thisSystem = System::MacOs;
#else
inline constexpr System thisSystem = System::Linux;
#endif

inline constexpr bool onWindows = thisSystem == System::Windows;

}  // namespace ropewalk
