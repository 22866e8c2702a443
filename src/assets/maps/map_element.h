#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/path.h"
#include "geometry/color.h"

namespace ropewalk {

using MapValue = std::variant<std::string, double, bool>;

struct MapProperty {
    /// Tiled's word, such as "int" or "object". The value of a "class" or a "list" is JSON text.
    std::string type;
    MapValue value;

    bool operator==(const MapProperty&) const = default;
};
using MapProperties = std::map<std::string, MapProperty>;

enum class LayerKind { Tiles, Objects, Image, Group };

/// An object is a rectangle unless it has one of these words.
enum class MapShape { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text };
inline constexpr std::array<const char*, 7> mapShapeWords{"",        "ellipse",  "capsule", "point",
                                                          "polygon", "polyline", "text"};

inline bool hasVertices(MapShape shape) {
    return shape == MapShape::Polygon || shape == MapShape::Polyline;
}

struct ImageReference {
    /// As the file has it, or empty.
    std::string source;
    /// Pixels of this colour are not drawn.
    std::optional<Color> transparent;
};

/// The tile ids of a layer or a chunk, as its file stores them.
struct StoredTiles {
    std::string encoding;
    std::string compression;
    /// CSV or base64.
    std::string_view text;
    /// The ids themselves, where the syntax lists them one by one.
    std::vector<std::uint32_t> listed;
};

class MapElement;
using MapElementPtr = std::shared_ptr<MapElement>;

/// A map, tileset, tile, template, layer, chunk or object in one of Tiled's files, whether that is XML or
/// JSON. An edit leaves the rest of the file as it is. An element keeps its file in memory.
class MapElement {
public:
    enum class Part { Tilesets, Tiles, Frames, Layers, Chunks, Objects };

    MapElement() = default;
    MapElement(const MapElement&) = delete;
    MapElement& operator=(const MapElement&) = delete;
    virtual ~MapElement() = default;

    // An attribute or member. A value of the wrong type is an `Error`.
    bool has(const char* key) const { return value(key).has_value(); }
    std::string text(const char* key) const;
    double number(const char* key, double fallback = 0) const;
    /// A whole number from 0 to `most`, or 0 if it is absent.
    std::uint32_t count(const char* key, std::uint32_t most = INT32_MAX) const;
    bool flag(const char* key, bool fallback) const;
    std::optional<Color> color(const char* key) const { return parseColor(text(key)); }

    /// "map", "tileset" or "template" for the root of a file, if it says which.
    virtual std::string rootType() const = 0;
    virtual std::vector<MapElementPtr> children(Part part) = 0;
    /// A single child, such as "tileoffset", or null.
    virtual MapElementPtr child(const char* key) = 0;
    virtual LayerKind layerKind() const = 0;
    virtual ImageReference image() const = 0;
    virtual StoredTiles tiles() const = 0;
    virtual MapShape shape() const = 0;
    /// A polygon's or a polyline's, from the object's position.
    virtual std::vector<Vec2> vertices() const = 0;
    virtual MapProperties properties() const = 0;

    /// These do nothing if the element has the value already, or lacks the key and the value is `fallback`.
    void setText(const char* key, const std::string& wanted);
    void setNumber(const char* key, double wanted, double fallback = 0);
    void setFlag(const char* key, bool wanted, bool fallback);

    virtual void setShape(MapShape shape, std::span<const Vec2> vertices) = 0;
    virtual void setProperty(const std::string& name, const MapProperty& property) = 0;
    virtual void eraseProperty(const std::string& name) = 0;
    /// These add a child after the others. `kind` is `Objects` or `Group`.
    virtual MapElementPtr addLayer(LayerKind kind, int id) = 0;
    virtual MapElementPtr addObject(int id) = 0;
    /// Puts this layer into a new group layer, which takes its place and is returned.
    virtual MapElementPtr wrapInGroup(int id) = 0;
    /// Moves a layer or an object of the same file to the end of this element's children.
    virtual void adopt(MapElement& element) = 0;
    virtual void remove() = 0;
    /// Writes the whole file. Without an edit it is the same, byte for byte.
    virtual void writeFile(const std::function<void(std::string_view)>& sink) const = 0;

    /// Starts an error message: the file, and the element's id and name if it has them.
    std::string location() const;

protected:
    virtual std::optional<MapValue> value(const char* key) const = 0;
    virtual void setValue(const char* key, const MapValue& wanted) = 0;
    virtual const std::string& fileName() const = 0;

    /// From #rrggbb or #aarrggbb, with or without the #.
    static std::optional<Color> parseColor(std::string_view text);
    /// Converts a value to the type that a property declares, or makes it text if it is not of that type.
    static MapProperty typedProperty(std::string type, const MapValue& stored);
    static std::string asText(const MapValue& stored);
};

/// Parses a file of Tiled's and returns its root. `name` starts each error.
MapElementPtr parseTmx(std::string text, const std::string& name);
MapElementPtr parseTmj(std::string text, const std::string& name);
/// Tells the two apart by the first character.
MapElementPtr parseMapFile(std::string text, const std::string& name);

/// Reads a file, which must be a "map", a "tileset" or a "template" as `type` says.
MapElementPtr openMapFile(const Path& path, std::string_view type);
/// Anything but an orthogonal map is an `Error`.
void requireOrthogonalMap(const MapElement& root);

/// The file that another one names.
Path referencedFile(const Path& referrer, std::string source);

}  // namespace ropewalk
