#pragma once

#include <glm/mat2x2.hpp>
#include <glm/mat3x2.hpp>
#include <glm/matrix.hpp>

#include "assets/maps/map_objects.h"
#include "base/map_files.h"

namespace ropewalk {

/// A cell holds an index into `TileMap::tiles`, or 0 if it is empty. Its top bits are Tiled's flips.
namespace cells {
inline constexpr std::uint32_t flippedAcross = 1U << 31U;
inline constexpr std::uint32_t flippedDown = 1U << 30U;
/// The axes are swapped, before the other two flips.
inline constexpr std::uint32_t flippedDiagonally = 1U << 29U;
inline constexpr std::uint32_t indexBits = (1U << 28U) - 1;
}  // namespace cells

/// Maps a tile's pixels to the map's.
using TilePlacement = glm::dmat3x2;

/// A rectangle of an image that a map shows: a tile, or the whole of an image layer.
struct Tile {
    /// An index into `TileMap::images`. Without one the tile is missing, and a plain square stands in for it.
    std::optional<std::size_t> image;
    glm::ivec2 corner{0};
    glm::ivec2 size{1};
    /// Pixels of this colour are not drawn.
    std::optional<Color> transparent;

    // What its tileset says.
    Vec2 offset{0};
    /// The point of a tile object that its position gives, from 0 to 1 across and down.
    Vec2 anchor{0, 1};
    bool fitsCell = false;
    bool keepsAspect = false;

    /// Its collision shapes, in its own pixels.
    Rings collision;
    /// These go to its tile objects, unless they have their own.
    std::string className;
    MapProperties properties;

    /// Where it is when it is drawn at `drawnSize` from a top left corner, with a cell's flips.
    TilePlacement placement(Vec2 topLeft, Vec2 drawnSize, std::uint32_t flips) const;
    Rect boundsAt(const TilePlacement& placed) const;
};

/// A tile layer's cells, as stretches of rows. A finite layer has one for each row, and an infinite one has
/// one for each row of a chunk.
struct TileGrid {
    struct Run {
        glm::ivec2 start;
        int length;
        /// An index into `cells`.
        std::uint32_t first;
    };

    /// By row, and then by column.
    std::vector<Run> runs;
    std::vector<std::uint32_t> cells;

    /// The runs of the rows from `top` to `bottom`.
    std::span<const Run> rows(int top, int bottom) const;
    /// The index of the cell at a column and a row, if the layer reaches there.
    std::optional<std::size_t> indexAt(glm::ivec2 position) const;
};

/// A tile object or an image layer's image.
struct Sprite {
    std::uint32_t tile;
    TilePlacement placement;
    Rect bounds;
    float opacity = 1;
    /// Set for a tile object with a class, which is a thing in the game and not only scenery.
    std::shared_ptr<const MapObject> object;
};

struct ArtLayer {
    std::string name;
    LayerKind kind;
    bool visible = true;
    glm::vec4 tint{1};
    /// Of the grid, in pixels.
    Vec2 offset{0};
    TileGrid grid;
    /// From the bottom up.
    std::vector<Sprite> sprites;
    /// Whether the image of an image layer is repeated across and down.
    glm::bvec2 repeats{false};
    /// Hashes of where its tiles are, and of that with their collision shapes. They ignore how the tiles
    /// look.
    std::uint32_t cellsHash = 0;
    std::uint32_t shapesHash = 0;

    /// It changes when a collider of this kind would.
    std::string fingerprint(TileOutline outline) const;
};

/// The artwork of an orthogonal Tiled map. Lengths are in pixels, with y down.
struct TileMap {
    Vec2 cellSize{1};
    /// Around the grid and all that is drawn.
    Rect extent;
    /// Whether the cells of a row are drawn from the right, and the rows from the bottom.
    glm::bvec2 drawsBackwards{false};
    /// Around any of the tiles in a cell whose top left corner is the origin.
    Rect cellReach;
    /// Only those that it uses. The first tile is never used.
    std::vector<Tile> tiles;
    std::vector<std::string> images;
    /// From the bottom up.
    std::vector<ArtLayer> layers;

    /// Where the tile of a cell is, if that cell's top left corner is the origin.
    TilePlacement placementInCell(std::uint32_t cell) const;
};

/// Reads the artwork of a map that has been parsed from `path`. A missing tileset or image is a warning.
TileMap readTileMap(MapElement& root, const Path& path, MapReadLog& log);

struct LoadedMap : MapReadLog {
    /// Null if it could not be read.
    std::shared_ptr<const TileMap> map;
    /// Why not.
    std::string problem;
};

/// It does not throw.
LoadedMap loadMap(const Path& path);

}  // namespace ropewalk
