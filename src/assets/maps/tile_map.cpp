#include "assets/maps/tile_map.h"

#include <fmt/format.h>

namespace ropewalk {

TilePlacement Tile::placement(Vec2 topLeft, Vec2 drawnSize, std::uint32_t flips) const {
    Vec2 scale = drawnSize / Vec2(size);
    if (keepsAspect) scale = Vec2(std::min(scale.x, scale.y));
    Vec2 centre = topLeft + drawnSize / 2.0 + offset * scale;
    glm::dmat2 linear(scale.x, 0, 0, scale.y);
    if ((flips & cells::flippedDiagonally) != 0) {
        linear = glm::dmat2(0, 1, 1, 0) * linear;
        // A tile that is not square keeps its bottom left corner.
        centre += (drawnSize.y - drawnSize.x) / 2;
    }
    linear = glm::dmat2((flips & cells::flippedAcross) != 0 ? -1 : 1, 0, 0,
                        (flips & cells::flippedDown) != 0 ? -1 : 1) *
             linear;
    return {linear[0], linear[1], centre - linear * (Vec2(size) / 2.0)};
}

Rect Tile::boundsAt(const TilePlacement& placed) const {
    Rect bounds;
    for (const Vec2 share : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)})
        bounds.add(placed * Vec3(share * Vec2(size), 1));
    return bounds;
}

std::span<const TileGrid::Run> TileGrid::rows(int top, int bottom) const {
    const auto row = [](const Run& run) { return run.start.y; };
    return {std::ranges::lower_bound(runs, top, {}, row),
            std::ranges::upper_bound(runs, std::max(top, bottom), {}, row)};
}

std::optional<std::size_t> TileGrid::indexAt(glm::ivec2 position) const {
    const auto after =
        std::ranges::upper_bound(runs, std::pair(position.y, position.x), {},
                                 [](const Run& run) { return std::pair(run.start.y, run.start.x); });
    if (after == runs.begin()) return {};
    const Run& run = *(after - 1);
    if (run.start.y != position.y || position.x - run.start.x >= run.length) return {};
    return run.first + static_cast<std::size_t>(position.x - run.start.x);
}

TilePlacement TileMap::placementInCell(std::uint32_t cell) const {
    const Tile& tile = tiles[cell & cells::indexBits];
    const Vec2 drawnSize = tile.fitsCell ? cellSize : Vec2(tile.size);
    return tile.placement({0, cellSize.y - drawnSize.y}, drawnSize, cell);
}

std::string ArtLayer::fingerprint(TileOutline outline) const {
    return fmt::format("{:08x}", outline == TileOutline::Whole ? cellsHash : shapesHash);
}

}  // namespace ropewalk
