#include "render/painters/overlap_layers.h"

namespace ropewalk {

std::size_t OverlapLayers::layerFor(const Rect& rect) {
    const auto tileAt = [&](Vec2 pixel) {
        return glm::ivec2(glm::clamp(pixel / tilePixels, Vec2(0), Vec2(tiles_ - 1)));
    };
    if (rect.empty()) return 0;
    const glm::ivec2 first = tileAt(rect.min);
    const glm::ivec2 last = tileAt(rect.max);
    const auto row = [&](std::size_t y) {
        return std::span(heights_).subspan(y * tiles_.x + first.x, last.x - first.x + 1);
    };
    std::uint32_t layer = 0;
    for (int y = first.y; y <= last.y; ++y) layer = std::max(layer, std::ranges::max(row(y)));
    for (int y = first.y; y <= last.y; ++y) std::ranges::fill(row(y), layer + 1);
    return layer;
}

}  // namespace ropewalk
