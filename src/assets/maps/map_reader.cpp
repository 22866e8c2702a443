#include "assets/maps/layer_hashes.h"
#include "assets/maps/tile_data.h"
#include "assets/maps/tilesets.h"
#include "base/limits.h"
#include "base/text.h"

namespace ropewalk {
namespace {

/// In cells from the origin, which leaves sums of columns and rows room in an `int`.
constexpr std::uint32_t farthestCell = 100'000'000;

class TileMapReader {
public:
    TileMapReader(MapElement& root, const Path& path, MapReadLog& log)
        : root_(root), path_(path), log_(log), objects_(path, log) {}

    TileMap read() {
        requireOrthogonalMap(root_);
        map_.cellSize = {root_.count("tilewidth", limits::imageSide),
                         root_.count("tileheight", limits::imageSide)};
        if (map_.cellSize.x == 0 || map_.cellSize.y == 0)
            throw Error("{}: tilewidth and tileheight must be above 0", path_.string());
        const std::string order = lowerCase(root_.text("renderorder"));
        map_.drawsBackwards = {order.starts_with("left"), order.ends_with("up")};
        const Rect stated{Vec2(0), glm::max(sizeOf(root_), 1.0) * map_.cellSize};
        if (!root_.flag("infinite", false)) map_.extent = stated;

        const std::vector<MapLayer> layers = layersOf(root_);
        requireRoomFor(layers);
        tilesets_.emplace(root_, path_, map_, log_);
        for (const MapLayer& layer : layers) {
            if (layer.kind != LayerKind::Group) readLayer(layer);
        }
        if (map_.extent.empty()) map_.extent = stated;
        map_.extent = {glm::floor(map_.extent.min),
                       glm::max(glm::ceil(map_.extent.max), glm::floor(map_.extent.min) + 1.0)};
        if (std::max(map_.extent.size().x, map_.extent.size().y) > limits::coordinate)
            throw Error("{}: is wider or taller than the limit of {:g} pixels", path_.string(),
                        limits::coordinate);
        hashLayers(map_);
        return std::move(map_);
    }

private:
    static Vec2 sizeOf(const MapElement& element) {
        return {element.count("width", farthestCell), element.count("height", farthestCell)};
    }

    /// A tile layer's chunks, or else the layer itself, unless it has no data at all.
    std::vector<MapElementPtr> blocksOf(const MapLayer& layer) const {
        std::vector<MapElementPtr> chunks = layer.element->children(MapElement::Part::Chunks);
        if (!chunks.empty() || sizeOf(*layer.element).x * sizeOf(*layer.element).y == 0) return chunks;
        if (!root_.flag("infinite", false)) return {layer.element};
        const StoredTiles own = layer.element->tiles();
        return own.text.empty() && own.listed.empty() ? chunks : std::vector{layer.element};
    }

    void requireRoomFor(const std::vector<MapLayer>& layers) const {
        double count = 0;
        for (const MapLayer& layer : layers) {
            if (layer.kind != LayerKind::Tiles) continue;
            for (const MapElementPtr& block : blocksOf(layer)) count += sizeOf(*block).x * sizeOf(*block).y;
        }
        if (count > limits::mapCells)
            throw Error("{}: its tile layers have more than the limit of {}", path_.string(),
                        counted(limits::mapCells, "cell"));
    }

    void readLayer(const MapLayer& layer) {
        ArtLayer art{layer.element->text("name"), layer.kind, layer.visible, layer.tint, layer.offset};
        if (layer.kind == LayerKind::Tiles) readTiles(layer, art);
        if (layer.kind == LayerKind::Image) readImageLayer(layer, art);
        if (layer.kind == LayerKind::Objects) readTileObjects(layer, art);
        if (layer.kind != LayerKind::Tiles && art.sprites.empty()) return;
        for (const Sprite& sprite : art.sprites) map_.extent.add(sprite.bounds);
        if (const std::string mode = layer.element->text("mode"); !mode.empty() && mode != "normal")
            log_.warn(fmt::format("{}: is shown without its blend mode {}", layer.element->location(),
                                  inQuotes(mode)));
        map_.layers.push_back(std::move(art));
    }

    void readTiles(const MapLayer& layer, ArtLayer& art) {
        TileGrid& grid = art.grid;
        const std::string location = layer.element->location();
        for (const MapElementPtr& block : blocksOf(layer)) {
            const glm::ivec2 size(sizeOf(*block));
            const Vec2 start = glm::floor(Vec2(block->number("x"), block->number("y")));
            if (std::max(std::abs(start.x), std::abs(start.y)) > farthestCell)
                throw Error("{}: lies more than the limit of {} from the origin", location,
                            counted(farthestCell, "cell"));
            if (size.x == 0 || size.y == 0) continue;
            std::vector<std::uint32_t> ids =
                decodeTiles(block->tiles(), static_cast<std::size_t>(size.x) * size.y, location);
            map_.extent.add(
                Rect{art.offset + start * map_.cellSize, art.offset + (start + Vec2(size)) * map_.cellSize});
            for (int row = 0; row < size.y; ++row) {
                const std::size_t first = static_cast<std::size_t>(row) * size.x;
                const glm::ivec2 rowStart = glm::ivec2(start) + glm::ivec2(0, row);
                if (resolveRow(std::span(ids).subspan(first, size.x),
                               art.offset + Vec2(rowStart) * map_.cellSize))
                    grid.runs.push_back(
                        {rowStart, size.x, static_cast<std::uint32_t>(grid.cells.size() + first)});
            }
            if (grid.cells.empty()) {
                grid.cells = std::move(ids);
            } else {
                grid.cells.insert(grid.cells.end(), ids.begin(), ids.end());
            }
        }
        std::ranges::stable_sort(
            grid.runs, {}, [](const TileGrid::Run& run) { return std::pair(run.start.y, run.start.x); });
        const auto overlap = [](const TileGrid::Run& a, const TileGrid::Run& b) {
            return a.start.y == b.start.y && a.start.x + a.length > b.start.x;
        };
        if (std::ranges::adjacent_find(grid.runs, overlap) != grid.runs.end())
            throw Error("{}: its chunks overlap", location);
        if (grid.runs.empty()) grid = {};
    }

    /// Turns a row's ids into cells, and makes room for the tiles that reach out of theirs. Returns whether
    /// any is filled.
    bool resolveRow(std::span<std::uint32_t> row, Vec2 corner) {
        bool any = false;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::uint32_t cell = row[column] = tilesets_->cellOf(row[column]);
            if (cell == 0) continue;
            any = true;
            const std::size_t slot =
                2 * std::size_t{cell & cells::indexBits} + ((cell & cells::flippedDiagonally) != 0 ? 1 : 0);
            if (slot >= reaches_.size()) reaches_.resize(2 * map_.tiles.size());
            Rect& reach = reaches_[slot];
            if (reach.empty())
                map_.cellReach.add(reach = map_.tiles[slot / 2].boundsAt(map_.placementInCell(cell)));
            const Vec2 cellCorner = corner + Vec2(static_cast<double>(column) * map_.cellSize.x, 0);
            map_.extent.add(Rect{cellCorner + reach.min, cellCorner + reach.max});
        }
        return any;
    }

    void readImageLayer(const MapLayer& layer, ArtLayer& art) {
        const MapElement& element = *layer.element;
        const std::optional<std::uint32_t> index = tilesets_->addImage(element.image());
        if (!index) return;
        const Tile& tile = map_.tiles[*index];
        // Before Tiled 0.15, an image layer had a position and no offset.
        const Vec2 corner =
            layer.offset +
            (element.has("offsetx") ? Vec2(0) : Vec2(element.number("x"), element.number("y")));
        const TilePlacement placement = tile.placement(corner, tile.size, 0);
        art.sprites.push_back({*index, placement, tile.boundsAt(placement)});
        art.repeats = {element.flag("repeatx", false), element.flag("repeaty", false)};
    }

    /// The object with its own class or else its tile's, or null if neither has a class.
    static std::shared_ptr<const MapObject> withClass(MapObject object, const Tile& tile) {
        if (trimmed(object.className).empty()) object.className = tile.className;
        if (trimmed(object.className).empty()) return nullptr;
        return std::make_shared<const MapObject>(std::move(object));
    }

    void readTileObjects(const MapLayer& layer, ArtLayer& art) {
        std::vector<std::pair<double, Sprite>> byHeight;
        for (const MapElementPtr& element : layer.element->children(MapElement::Part::Objects)) {
            if (!element->has("gid") && !element->has("template")) continue;
            const std::optional<MapObject> object = objects_.read(*element);
            const std::uint32_t cell =
                object && object->gid != 0 && object->visible ? tilesets_->cellOf(*object) : 0;
            if (cell == 0) continue;
            const Tile& tile = map_.tiles[cell & cells::indexBits];
            const Vec2 size(object->size.x != 0 ? object->size.x : tile.size.x,
                            object->size.y != 0 ? object->size.y : tile.size.y);
            const TilePlacement local = tile.placement(-tile.anchor * size, size, cell);
            const Vec2 heading = headingAt(object->rotation);
            const glm::dmat2 turn(heading.x, heading.y, -heading.y, heading.x);
            const TilePlacement placement(turn * local[0], turn * local[1],
                                          layer.offset + object->toLayer(local[2]));
            byHeight.emplace_back(object->position.y,
                                  Sprite{cell & cells::indexBits, placement, tile.boundsAt(placement),
                                         static_cast<float>(object->opacity), withClass(*object, tile)});
        }
        if (layer.element->text("draworder") != "index")
            std::ranges::stable_sort(byHeight, {}, &std::pair<double, Sprite>::first);
        for (const auto& [height, sprite] : byHeight) art.sprites.push_back(sprite);
    }

    MapElement& root_;
    const Path& path_;
    MapReadLog& log_;
    MapObjectReader objects_;
    TileMap map_;
    std::optional<Tilesets> tilesets_;
    /// The box around each tile in its cell, without and with the diagonal flip.
    std::vector<Rect> reaches_;
};

}  // namespace

TileMap readTileMap(MapElement& root, const Path& path, MapReadLog& log) {
    return TileMapReader(root, path, log).read();
}

LoadedMap loadMap(const Path& path) {
    LoadedMap loaded;
    loaded.noteFile(path);
    try {
        loaded.map = std::make_shared<const TileMap>(readTileMap(*openMapFile(path, "map"), path, loaded));
    } catch (const Error& cause) {
        loaded.problem = cause.what();
    } catch (const std::bad_alloc&) {
        loaded.problem = path.string() + ": there is not enough memory for this map";
    }
    return loaded;
}

}  // namespace ropewalk
