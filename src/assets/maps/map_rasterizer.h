#pragma once

#include <unordered_map>

#include "assets/image_cache.h"
#include "assets/maps/tile_map.h"

namespace ropewalk {

/// Draws any part of a map into an image, at the cost of that part.
class MapRasterizer {
public:
    explicit MapRasterizer(std::shared_ptr<const TileMap> map) : map_(std::move(map)) {}

    const TileMap& map() const { return *map_; }
    /// The part whose top left corner is at `corner`, in the map's pixels. Each pixel of the result covers
    /// 2^`level` of those a side.
    Image draw(Vec2 corner, glm::ivec2 size, int level, ImageCache& images);

private:
    class Canvas;

    /// The tile's pixels at 1 / 2^`level` of their size, for a level from 1.
    const Image& reduced(std::uint32_t tile, int level, const Image& source);

    std::shared_ptr<const TileMap> map_;
    /// By 32 × the tile's index + the level. All levels together take a third of the tiles' own memory.
    std::unordered_map<std::size_t, Image> reduced_;
    std::size_t reducedBytes_ = 0;
};

}  // namespace ropewalk
