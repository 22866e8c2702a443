#pragma once

#include <glm/vec4.hpp>

#include "assets/maps/map_element.h"
#include "base/error.h"
#include "geometry/bounds.h"

namespace ropewalk {

/// An object of a Tiled map, with what its template gives it. Lengths are in pixels, with y down.
struct MapObject {
    int id = 0;
    std::string name;
    std::string className;
    /// In its layer. It is turned about this point.
    Vec2 position{0};
    Vec2 size{0};
    /// Degrees clockwise.
    double rotation = 0;
    bool visible = true;
    double opacity = 1;
    MapShape shape = MapShape::Rectangle;
    /// A polygon's or a polyline's, from `position`.
    std::vector<Vec2> vertices;
    MapProperties properties;
    /// A tile object's global tile id, with its flips, or 0.
    std::uint32_t gid = 0;
    /// Set if that id is a template's. It then counts from 1 in this tileset.
    Path templateTileset;

    /// From its own coordinates to its layer's.
    Vec2 toLayer(Vec2 local) const;
};

/// What reading a map has met on the way.
struct MapReadLog {
    Warnings warnings;
    /// Each file that was read or looked for, with its stamp from before that.
    std::map<Path, std::string> files;

    void noteFile(const Path& path);
    /// Only the first few are kept, and none twice.
    void warn(std::string warning);
};

/// Reads the objects of one file. A template that cannot be read is a warning.
class MapObjectReader {
public:
    MapObjectReader(Path file, MapReadLog& log) : file_(std::move(file)), log_(log) {}

    /// Empty if it has a template that cannot be read, since its shape is then unknown. More objects or
    /// points than the limits allow are an `Error`.
    std::optional<MapObject> read(const MapElement& element);

private:
    const std::optional<MapObject>& templateNamed(const std::string& source);

    Path file_;
    MapReadLog& log_;
    std::map<std::string, std::optional<MapObject>> templates_;
    std::size_t objects_ = 0;
    std::size_t points_ = 0;
    /// The bytes of text that templates have given their instances.
    std::size_t inherited_ = 0;
};

/// A layer, with what the group layers around it add.
struct MapLayer {
    MapElementPtr element;
    LayerKind kind;
    /// The index of the group layer that it is in.
    std::optional<std::size_t> parent;
    /// In pixels.
    Vec2 offset{0};
    bool visible = true;
    /// Its tint and opacity, as factors of red, green, blue and alpha.
    glm::vec4 tint{1};
};

/// All of a map's layers from the bottom up, each group before its members.
std::vector<MapLayer> layersOf(MapElement& map);

/// An object's class, which Tiled 1.9 calls "class" and every other version "type".
std::string classNameOf(const MapElement& object);

}  // namespace ropewalk
