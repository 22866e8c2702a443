#pragma once

#include "formats/tiled/map_content.h"
#include "formats/tiled/scene_layers.h"

namespace ropewalk {

/// Which of a map's layers and objects came from the scene, or went into it.
struct MapMatching {
    /// Indices into the map's layers. A layer holds either layers or objects, so a group may have one of
    /// each.
    struct Layers {
        std::optional<std::size_t> ofGroups;
        std::optional<std::size_t> ofObjects;
    };

    /// For each of the scene's layers.
    std::vector<Layers> layers;
    /// For each of the scene's items, the map's entries for as many of its shapes as have one.
    std::vector<std::vector<std::size_t>> entries;
    /// Whether each of the map's layers, and each of its entries, is among those.
    std::vector<bool> layerMatched;
    std::vector<bool> entryMatched;
};

struct MatchingFacts {
    /// Whether the scene shows this very map, so that an id alone identifies what was imported.
    bool ownMap;
    /// The name of the layer for the objects that are in no group.
    std::string looseName;
    /// For each of the scene's layers, whether it has groups in it, exported or not.
    std::vector<bool> holdsGroups;
};

/// It goes by where an object was imported from, then by names, and last by places, which finds what was
/// renamed.
MapMatching matchMap(const SceneLayers& scene, const MapContent& map, const MatchingFacts& facts);

}  // namespace ropewalk
