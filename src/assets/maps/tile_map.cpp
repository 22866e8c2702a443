#include "assets/maps/tile_map.h"
#include <fmt/format.h>

namespace ropewalk {
namespace {

/// FNV-1a over whole words, with the high bits folded back in.
struct OutlineHash {
    std::uint64_t value = 0xcbf29ce484222325;

    void add(std::uint64_t word) {
        value = (value ^ word) * 0x100000001b3;
        value ^= value >> 32U;
    }
    /// To 1/256 of a pixel.
    void add(Vec2 point) {
        for (const double part : {point.x, point.y})
            add(static_cast<std::uint64_t>(std::llround(std::clamp(part, -1e12, 1e12) * 256)));
    }
};

}  // namespace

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

void TileMap::hashOutline(ArtLayer& layer) const {
    // The hash of each tile's shapes in each of its eight flips, or 0 until it is needed.
    std::vector<std::uint64_t> ofCell(layer.grid.cells.empty() ? 0 : 8 * tiles.size());
    const auto shapesOf = [&](std::uint32_t tile, const TilePlacement& placed) {
        OutlineHash hash;
        for (const Ring& ring : tiles[tile].collision) {
            for (const Vec2 point : ring) hash.add(placed * Vec3(point, 1));
        }
        return hash.value;
    };
    OutlineHash places;
    OutlineHash shapes;
    places.add(layer.offset);
    places.add(cellSize);
    for (const TileGrid::Run& run : layer.grid.runs) {
        for (int column = 0; column < run.length; ++column) {
            const std::uint32_t cell = layer.grid.cells[run.first + static_cast<std::size_t>(column)];
            if (cell == 0) continue;
            places.add(std::uint64_t{static_cast<std::uint32_t>(run.start.y)} << 32U |
                       static_cast<std::uint32_t>(run.start.x + column));
            std::uint64_t& known = ofCell[8 * std::size_t{cell & cells::indexBits} + (cell >> 29U)];
            if (known == 0) known = shapesOf(cell & cells::indexBits, placementInCell(cell));
            shapes.add(known);
        }
    }
    for (const Sprite& sprite : layer.sprites) {
        for (const Vec2 corner : cornersOf({Vec2(0), Vec2(tiles[sprite.tile].size)}))
            places.add(sprite.placement * Vec3(corner, 1));
        shapes.add(shapesOf(sprite.tile, sprite.placement));
    }
    shapes.add(places.value);
    layer.cellsHash = static_cast<std::uint32_t>(places.value);
    layer.shapesHash = static_cast<std::uint32_t>(shapes.value);
}

}  // namespace ropewalk
