#pragma once

#include "evaluate/evaluator.h"

namespace ropewalk {

struct MapLayerIndex {
    ObjectId map;
    /// Into the map's layers of artwork.
    std::size_t layer;

    bool operator==(const MapLayerIndex&) const = default;
};

/// Whether a collider was made of a layer of this map. A scene's only map counts whatever its file is called
/// now.
bool isFromMap(const TileSource& source, const Object& map, std::size_t mapsInScene);
/// The layer that a collider was made of, if its tiles have changed since.
std::optional<MapLayerIndex> changedLayerOf(const EvaluatedObject& item);
/// The warning about changed tiles.
std::optional<Problem> outdatedColliderProblem(const EvaluatedObject& item);

}  // namespace ropewalk
