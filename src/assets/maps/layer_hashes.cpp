#include "assets/maps/layer_hashes.h"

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

void hashLayers(TileMap& map) {
    // The hash of each tile's collision shapes in each of its eight flips, or 0 until it is needed.
    std::vector<std::uint64_t> known(8 * map.tiles.size());
    const auto shapesOf = [&](std::uint32_t cell) {
        const std::size_t tile = cell & cells::indexBits;
        std::uint64_t& slot = known[8 * tile + (cell >> 29U)];
        if (slot != 0) return slot;
        const TilePlacement placed = map.placementInCell(cell);
        OutlineHash hash;
        for (const Ring& ring : map.tiles[tile].collision) {
            for (const Vec2 point : ring) hash.add(placed * Vec3(point, 1));
        }
        return slot = hash.value;
    };
    for (ArtLayer& layer : map.layers) {
        OutlineHash places;
        OutlineHash shapes;
        places.add(layer.offset);
        places.add(map.cellSize);
        for (const TileGrid::Run& run : layer.grid.runs) {
            for (int column = 0; column < run.length; ++column) {
                const std::uint32_t cell = layer.grid.cells[run.first + static_cast<std::size_t>(column)];
                if (cell == 0) continue;
                places.add(std::uint64_t{static_cast<std::uint32_t>(run.start.y)} << 32U |
                           static_cast<std::uint32_t>(run.start.x + column));
                shapes.add(shapesOf(cell));
            }
        }
        for (const Sprite& sprite : layer.sprites) {
            for (const Vec2 corner : cornersOf({Vec2(0), Vec2(map.tiles[sprite.tile].size)}))
                places.add(sprite.placement * Vec3(corner, 1));
            shapes.add(shapesOf(sprite.tile));
        }
        shapes.add(places.value);
        layer.cellsHash = static_cast<std::uint32_t>(places.value);
        layer.shapesHash = static_cast<std::uint32_t>(shapes.value);
    }
}

}  // namespace ropewalk
