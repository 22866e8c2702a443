#pragma once

#include <cstddef>

/// Input past these limits is refused before memory is allocated for it. Counts are for a whole scene.
namespace ropewalk::limits {

inline constexpr std::size_t fileMegabytes = 512;
inline constexpr std::size_t fileBytes = fileMegabytes << 20U;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t objects = 100'000;
inline constexpr std::size_t points = 5'000'000;
inline constexpr std::size_t triangles = 20'000'000;
inline constexpr std::size_t crossings = 1'000'000;  ///< of outlines with themselves
inline constexpr std::size_t ropeLinks = 100'000;    ///< of simulated ropes
inline constexpr std::size_t props = 250'000;        ///< copies along ropes
inline constexpr std::size_t groupDepth = 64;
inline constexpr std::size_t classes = 1000;
inline constexpr std::size_t classProperties = 1000;  ///< in one class
inline constexpr double coordinate = 1e9;
inline constexpr int imageSide = 16'384;
inline constexpr std::size_t imagePixels = 300'000'000;  ///< decoded at once, at four bytes each

inline constexpr std::size_t mapCells = 50'000'000;  ///< in all the tile layers of one map, empty or not
inline constexpr std::size_t mapObjects = 500'000;   ///< in one map, tile objects included

inline constexpr std::size_t modelTriangles = 20'000'000;  ///< with every instance counted
inline constexpr std::size_t modelInstances = 250'000;     ///< in one file
/// One model's textures are scaled down to fit this.
inline constexpr std::size_t modelTexturePixels = 64'000'000;

}  // namespace ropewalk::limits
