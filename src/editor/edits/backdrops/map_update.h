#pragma once

#include <set>

#include "base/tasks/progress.h"
#include "evaluate/evaluator.h"
#include "scene/tiled/map_changes.h"

// Bringing a scene up to date with its Tiled map. These work on plain values, and so on any thread.
namespace ropewalk {

struct MapUpdate {
    Scene scene;
    /// How many were added or changed.
    std::size_t objects = 0;
    std::size_t removed = 0;
    std::size_t colliders = 0;
    Warnings warnings;
};

/// `imported` is a new import of the map, and `origin` is where the map's pixel (0, 0) is in the scene. A
/// changed object keeps its id, its group and what Tiled cannot hold. Returns the ids in the map of those
/// whose new shape could not be taken.
std::set<int> takeInMapObjects(MapUpdate& update, const Scene& imported, Vec3 origin,
                               const MapChanges& changes);
/// Makes each collider anew whose tiles have changed, with those of the user's edits that touch no change.
void remakeTileColliders(MapUpdate& update, Evaluator& evaluator, const Progress& progress);

}  // namespace ropewalk
