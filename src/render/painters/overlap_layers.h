#pragma once

#include <cstdint>
#include <vector>

#include "geometry/bounds.h"

namespace ropewalk {

/// Gives each screen rectangle the lowest layer above all earlier ones that it may overlap.
class OverlapLayers {
public:
    explicit OverlapLayers(Vec2 size)
        : tiles_(glm::ceil(size / tilePixels)), heights_(static_cast<std::size_t>(tiles_.x) * tiles_.y) {}
    std::size_t layerFor(const Rect& rect);

private:
    static constexpr double tilePixels = 8;
    glm::ivec2 tiles_;
    std::vector<std::uint32_t> heights_;
};

}  // namespace ropewalk
