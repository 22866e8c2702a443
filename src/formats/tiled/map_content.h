#pragma once

#include <functional>

#include "assets/maps/map_objects.h"
#include "scene/object.h"

namespace ropewalk {

/// The part of a map that a scene can hold. Tile objects, text, and shapes without a size are not in it, so
/// an export never touches them.
struct MapContent {
    struct Entry {
        MapElementPtr element;
        /// An index into `layers`.
        std::size_t layer;
        MapObject object;
    };

    MapContent(MapElement& root, const Path& path, MapReadLog& log);

    std::vector<MapLayer> layers;
    std::vector<Entry> entries;
    /// Those of any object and any layer.
    int highestObjectId = 0;
    int highestLayerId = 0;
    std::size_t texts = 0;
    std::size_t degenerate = 0;
};

/// Where a map's pixels lie in the scene.
struct MapFrame {
    Plane plane;
    double metresPerPixel;
    /// From a pixel to plane coordinates.
    std::function<Vec2(Vec2)> pointAt;
};

/// `offset` is that of the layer that it is in.
Shape sceneShapeOf(const MapObject& object, Vec2 offset, const MapFrame& frame);

/// A link's id is returned as a number.
PropertyValue sceneValueOf(const MapProperty& property);

/// For a message: its name in quotes, or else its id.
std::string labelOf(const MapObject& object);
/// "a, b, c and 9 more"
std::string firstFew(std::vector<std::string> labels);

/// The class of a solid that has no other.
inline constexpr std::string_view solidClass = "solid";

}  // namespace ropewalk
