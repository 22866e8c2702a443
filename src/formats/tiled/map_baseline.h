#pragma once

#include <set>
#include <string>

#include "scene/scene.h"
#include "scene/tiled/map_changes.h"

namespace ropewalk {

/// One state of an object in a map.
struct MapObjectState {
    int id = 0;
    std::string name;
    /// Checksums. They are the same after Tiled has merely saved the object.
    std::string shape;
    std::string description;

    auto operator<=>(const MapObjectState&) const = default;
};

using MapState = std::set<MapObjectState>;

/// Empty for a file that is no readable map.
MapState stateOfMap(const Path& map);

/// Records the state of each map object that a scene has taken in or written, so that the editor can tell
/// what has been edited in Tiled since. The scene names its record in `Picture::baseline`, so undoing an
/// update, or not saving it, goes back to the record before. Failing to keep a record is no error.
class MapBaselines {
public:
    /// The records are files in this folder.
    explicit MapBaselines(Path folder) : folder_(std::move(folder)) {}

    /// For an import or an update. The objects with the ids in `refused` keep their old state. Returns the
    /// new record's name.
    std::string startRecord(const Picture& map, const std::set<int>& refused = {}) const;
    /// Does that for each map of a scene that has just been imported.
    void startRecords(Scene& imported) const;
    /// After the scene was exported to the map. An edit from Tiled that the export has left alone is still
    /// news to the scene.
    void recordExport(const Scene& scene, const Path& map, const MapState& before) const;

    MapChanges changesIn(const Picture& map) const;
    /// A sentence for each map whose objects are known to have changed.
    Warnings noticesFor(const Scene& scene) const;
    /// Names the objects that were added or edited in Tiled, and that `replacement` does not hold as they
    /// are. Empty if there are none, or if there is no record.
    std::string editsLostTo(const Scene& scene, const Path& map, const Path& replacement) const;

private:
    Path fileFor(const Path& map, const std::string& baseline) const;
    Path fileFor(const Scene& scene, const Path& map) const;

    Path folder_;
};

}  // namespace ropewalk
