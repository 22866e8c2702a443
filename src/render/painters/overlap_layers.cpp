#include "render/painters/overlap_layers.h"

namespace ropewalk {

std::size_t OverlapLayers::layerFor(const Rect& rect, std::uint32_t material) {
    const auto tileAt = [&](Vec2 pixel) {
        return glm::ivec2(glm::clamp(pixel / tilePixels, Vec2(0), Vec2(size_ - 1)));
    };
    if (rect.empty()) return 0;
    const glm::ivec2 first = tileAt(rect.min);
    const glm::ivec2 last = tileAt(rect.max);
    const auto row = [&](std::size_t y) {
        return std::span(tiles_).subspan(y * size_.x + first.x, last.x - first.x + 1);
    };
    std::uint32_t layer = 0;
    for (int y = first.y; y <= last.y; ++y) {
        for (const Tile& tile : row(y))
            layer = std::max(layer, tile.layerCount - (material != 0 && tile.material == material ? 1 : 0));
    }
    for (int y = first.y; y <= last.y; ++y) std::ranges::fill(row(y), Tile{layer + 1, material});
    return layer;
}

}  // namespace ropewalk
