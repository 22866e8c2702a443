#include <algorithm>

#include "base/text.h"
#include "formats/exporting/game_object.h"

#include "formats/formats.h"
#include "formats/godot/godot_collider.h"
#include "formats/godot/godot_line.h"
#include "formats/godot/godot_metadata.h"

#include "formats/godot/godot_artwork.h"
#include "geometry/rounding.h"

namespace ropewalk {

namespace {

/// Its class, and the names in its property "groups".
std::vector<std::string> godotGroupsOf(const Object& object) {
    std::vector<std::string> groups = splitTrimmed(propertyText(object, "groups").value_or(""), ',');
    if (object.objectClass && std::ranges::count(groups, object.objectClass->name) == 0)
        groups.insert(groups.begin(), object.objectClass->name);
    return groups;
}

}  // namespace

void exportGodot(const ExportJob& job) {
    const FlatProjection projection(job);
    const GodotPaths paths(job, projection);
    GodotScene scene(job.settings.engine);
    const bool artwork = job.settings.artwork && scene.isGodot4();
    if (artwork) addGodotArtwork(job, projection, paths, scene);
    const bool fills = artwork && isBlockout(job.scene.scene);
    GodotLines lines(job, projection, scene);
    projection.forEachObject(LineWidths::Drawn, [&](const EvaluatedObject& item) {
        GodotNode node{.name = paths.nameOf(*item.object),
                       .parent = paths.parentOf(*item.object),
                       .position = inSinglePrecision(projection.pixel(flatPivotOf(item))),
                       .groups = godotGroupsOf(*item.object),
                       .metadata = GodotMetadata(job, projection, paths, item)};
        switch (roleOf(item)) {
            case Role::Solid:
                addGodotCollider(job, projection, item, node, scene);
                if (fills) addGodotFill(projection, item, node, scene);
                break;
            case Role::Zone: addGodotCollider(job, projection, item, std::move(node), scene); break;
            case Role::Path:
            case Role::Rope:
            case Role::Arc:
                if (isSolid(item)) {
                    addGodotCollider(job, projection, item, node, scene);
                    lines.addUnder(item, node);
                } else {
                    lines.add(item, std::move(node));
                }
                break;
            case Role::Group:
                node.type = "Node2D";
                scene.add(node);
                break;
            case Role::Probe:
                node.type = scene.isGodot4() ? "Marker2D" : "Position2D";
                scene.add(node);
                break;
        }
    });
    lines.finish();
    scene.write(job.output.target().stem(), job.output.open());
}

}  // namespace ropewalk
