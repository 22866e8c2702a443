#include "shaping/tile_colliders.h"

#include <unordered_map>

#include "geometry/rounding.h"
#include "shaping/border_walk.h"
#include "shaping/uniting.h"

namespace ropewalk {
namespace {

/// A cell's collision shapes from its top left corner, each with a positive area. A shape that is drawn by
/// hand seldom ends exactly on the cell's edge, and would leave a seam, so it is moved there from half a
/// pixel away.
Rings shapesInCell(const TileMap& map, std::uint32_t cell) {
    const TilePlacement placement = map.placementInCell(cell);
    Rings shapes = map.tiles[cell & cells::indexBits].collision;
    for (Ring& ring : shapes) {
        for (Vec2& point : ring) {
            // Sums of 1/1024ths are exact, so equal points of neighbouring cells stay equal.
            point = glm::round(placement * Vec3(point, 1) * 1024.0) / 1024.0;
            const Vec2 edge = glm::round(point / map.cellSize) * map.cellSize;
            point = glm::mix(point, edge, glm::lessThanEqual(glm::abs(point - edge), Vec2(0.5)));
        }
        if (signedArea(ring) < 0) std::ranges::reverse(ring);
    }
    return shapes;
}

void checkPointCount(std::size_t points) {
    if (points > limits::points)
        throw Error("the tiles' shapes have more than the limit of {}", counted(limits::points, "point"));
}

bool fillsCell(const Rings& shapes, Vec2 cellSize) {
    const auto inCell = [&](Vec2 point) { return Rect{Vec2(0), cellSize}.contains(point); };
    return shapes.size() == 1 && signedArea(shapes[0]) == cellSize.x * cellSize.y &&
           std::ranges::all_of(shapes[0], inCell);
}

bool usesShapes(const Tile& tile, TileOutline kind) {
    return kind == TileOutline::Shapes || (kind == TileOutline::Mixed && !tile.collision.empty());
}

/// The rectangles of a layer's tile objects, or their collision shapes, each with a positive area.
Rings shapesOfTileObjects(const TileMap& map, const ArtLayer& layer, TileOutline kind) {
    Rings shapes;
    std::size_t points = 0;
    for (const Sprite& sprite : layer.sprites) {
        const Tile& tile = map.tiles[sprite.tile];
        for (Ring ring :
             usesShapes(tile, kind) ? tile.collision : Rings{cornersOf({Vec2(0), Vec2(tile.size)})}) {
            // They are placed by hand, so only whole pixels let neighbours join.
            for (Vec2& point : ring) point = glm::round(sprite.placement * Vec3(point, 1));
            if (signedArea(ring) < 0) std::ranges::reverse(ring);
            checkPointCount(points += ring.size());
            shapes.push_back(std::move(ring));
        }
    }
    return shapes;
}

}  // namespace

bool hasTiles(const ArtLayer& layer) {
    return !layer.grid.runs.empty() || layer.kind == LayerKind::Objects;
}

TileOutline likelyOutline(const TileMap& map, const ArtLayer& layer) {
    std::size_t all = 0;
    std::size_t shaped = 0;
    const auto count = [&](std::uint32_t cell) {
        all += cell != 0 ? 1 : 0;
        shaped += map.tiles[cell & cells::indexBits].collision.empty() ? 0 : 1;
    };
    std::ranges::for_each(layer.grid.cells, count);
    std::ranges::for_each(layer.sprites, count, &Sprite::tile);
    if (shaped == 0) return TileOutline::Whole;
    // An object layer is mostly decoration.
    return 2 * shaped >= all || layer.kind == LayerKind::Objects ? TileOutline::Shapes : TileOutline::Mixed;
}

Rings tileOutline(const TileMap& map, const ArtLayer& layer, TileOutline kind, const Progress& progress) {
    if (layer.kind == LayerKind::Objects)
        return withoutHairlines(united(shapesOfTileObjects(map, layer, kind), progress), 1e-6);
    const TileGrid& grid = layer.grid;
    // Whole cells are traced like pixels, which is far quicker than uniting them.
    std::vector<bool> whole(grid.cells.size());
    std::unordered_map<std::uint32_t, Rings> known;
    Rings parts;
    std::size_t points = 0;
    for (const TileGrid::Run& run : grid.runs) {
        progress.part(0, 0.2).reach(run.first, grid.cells.size());
        for (int column = 0; column < run.length; ++column) {
            const std::size_t index = run.first + static_cast<std::size_t>(column);
            const std::uint32_t cell = grid.cells[index];
            const bool shaped = usesShapes(map.tiles[cell & cells::indexBits], kind);
            if (cell != 0 && shaped && !known.contains(cell)) known[cell] = shapesInCell(map, cell);
            whole[index] = cell != 0 && (!shaped || fillsCell(known[cell], map.cellSize));
            if (cell == 0 || whole[index]) continue;
            for (Ring ring : known[cell]) {
                for (Vec2& point : ring) point += Vec2(run.start + glm::ivec2(column, 0)) * map.cellSize;
                points += ring.size();
                parts.push_back(std::move(ring));
            }
            checkPointCount(points);
        }
    }
    BorderWalk walk(whole.size(), [&](glm::ivec2 position) {
        const std::optional<std::size_t> index = grid.indexAt(position);
        return index && whole[*index] ? index : std::nullopt;
    });
    for (const TileGrid::Run& run : grid.runs) {
        progress.part(0.2, 0.6).reach(run.first, grid.cells.size());
        for (int column = 0; column < run.length; ++column) walk.visit(run.start + glm::ivec2(column, 0));
    }
    Rings outline = walk.take();
    for (Ring& ring : outline) {
        for (Vec2& point : ring) point *= map.cellSize;
    }
    if (!parts.empty()) {
        outline.insert(outline.end(), parts.begin(), parts.end());
        outline = withoutHairlines(united(outline, progress.part(0.6, 1)), 1e-6);
    }
    for (Ring& ring : outline) {
        for (Vec2& point : ring) point = tidied(point + layer.offset);
    }
    return outline;
}

}  // namespace ropewalk
