#pragma once

#include "assets/maps/map_objects.h"
#include "formats/exporting/flat_projection.h"

namespace ropewalk {

/// The exported objects in Tiled's terms.
struct SceneLayers {
    /// A group, or the top of the scene.
    struct Layer {
        /// Null for the top.
        ObjectPtr group;
        /// Indices into `layers` and `items`.
        std::size_t parent = 0;
        std::vector<std::size_t> groups;
        std::vector<std::size_t> items;
        /// How many of the groups come before the first item.
        std::size_t groupsBefore = 0;
    };
    struct Item {
        ObjectPtr source;
        std::size_t layer;
        /// Only their geometry is set, in the map's pixels. A polygon with holes or islands has several, and
        /// an object that cannot be shown in the map's plane has none.
        std::vector<MapObject> shapes;
        /// Why there are none.
        std::string omission;
    };

    SceneLayers(const ExportJob& job, const FlatProjection& projection);

    /// The top comes first, and each group before those in it.
    std::vector<Layer> layers;
    std::vector<Item> items;
};

inline const std::string& nameInMap(const Object& object) {
    return object.tiled ? object.tiled->nameInMap(object.name) : object.name;
}

}  // namespace ropewalk
