#pragma once

#include <cstdint>
#include <vector>

#include "geometry/bounds.h"

namespace ropewalk {

/// Sorts what is drawn into layers, so that each layer can be drawn at once and later things still cover
/// earlier ones.
class OverlapLayers {
public:
    explicit OverlapLayers(Vec2 size)
        : size_(glm::ceil(size / tilePixels)), tiles_(static_cast<std::size_t>(size_.x) * size_.y) {}

    /// The lowest layer for a screen rectangle that is above all earlier ones that it may overlap. It may
    /// share a layer with those of the same `material`, unless that is 0.
    std::size_t layerFor(const Rect& rect, std::uint32_t material = 0);

private:
    struct Tile {
        std::uint32_t layerCount = 0;
        /// That of the top layer.
        std::uint32_t material = 0;
    };

    static constexpr double tilePixels = 8;
    glm::ivec2 size_;
    std::vector<Tile> tiles_;
};

}  // namespace ropewalk
