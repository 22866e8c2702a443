#pragma once

#include "formats/tiled/map_content.h"
#include "formats/tiled/scene_layers.h"

namespace ropewalk {

/// Which of a map's layers and objects came from the scene, or went into it.
struct MapMatching {
    /// Indices into the map's layers. A layer holds either layers or objects, so a group may have one of
    /// each.
    struct Layers {
        std::optional<std::size_t> groupLayer;
        std::optional<std::size_t> objectLayer;
    };

    /// For each of the scene's layers.
    std::vector<Layers> layers;
    /// For each of the scene's items, the map's entries for as many of its shapes as have one.
    std::vector<std::vector<std::size_t>> entries;
    /// Whether each of the map's layers, and each of its entries, is among those.
    std::vector<bool> layerMatched;
    std::vector<bool> entryMatched;
};

/// It goes by where an object was imported from, then by names, and then by positions, which finds what was
/// renamed.
MapMatching matchMap(const ExportJob& job, const SceneLayers& scene, const MapContent& map);

/// Whether an object layer looks as an export makes one. Tiled's own are drawn from the top down at first.
inline bool looksExported(const MapLayer& layer) {
    return layer.element->text("draworder") == "index";
}

}  // namespace ropewalk
