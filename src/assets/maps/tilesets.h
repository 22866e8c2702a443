#pragma once

#include <unordered_map>

#include "assets/maps/tile_map.h"

namespace ropewalk {

/// Turns a map's global tile ids into cells, and adds each tile to the map when it is first used.
class Tilesets {
public:
    Tilesets(MapElement& root, const Path& path, TileMap& map, MapReadLog& log);

    std::uint32_t cellOf(std::uint32_t gid) {
        const std::uint32_t id = gid & cells::indexBits;
        if (id == 0) return 0;
        return (gid & ~cells::indexBits) |
               (id < lowIds_.size() && lowIds_[id] != 0 ? lowIds_[id] : resolve(id));
    }
    std::uint32_t cellOf(const MapObject& tileObject);
    /// Adds a whole image as a tile, unless it cannot be read.
    std::optional<std::uint32_t> addImage(const ImageReference& image);

private:
    struct Tileset {
        /// Null if its file cannot be read.
        MapElementPtr element;
        Path file;
        /// The tiles that it says something about, by their ids in it.
        std::unordered_map<std::uint32_t, MapElementPtr> described;
        /// The indices in the map of those that are used.
        std::unordered_map<std::uint32_t, std::uint32_t> used;
    };
    struct KnownImage {
        std::size_t index;
        glm::ivec2 size;
    };

    static std::shared_ptr<Tileset> makeTileset(MapElementPtr element, const Path& file);
    const std::shared_ptr<Tileset>& external(const Path& file);
    const std::optional<KnownImage>& imageAt(const Path& referrer, const std::string& source);
    std::uint32_t resolve(std::uint32_t id);
    std::uint32_t tileIn(Tileset& tileset, std::uint32_t id);
    void findPixels(const Tileset& tileset, std::uint32_t id, Tile& tile);
    std::uint32_t missingTile();

    Path path_;
    TileMap& map_;
    MapReadLog& log_;
    std::map<std::uint32_t, std::shared_ptr<Tileset>> byFirstId_;
    std::map<Path, std::shared_ptr<Tileset>> externals_;
    /// By the file that names it and the name that it uses.
    std::map<std::pair<Path, std::string>, std::optional<KnownImage>> images_;
    /// The index of each tile with a low global id, or 0 if it is not known yet.
    std::vector<std::uint32_t> lowIds_;
    std::uint32_t missing_ = 0;
};

}  // namespace ropewalk
