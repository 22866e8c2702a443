#include "base/text.h"
#include "formats/exporting/game_object.h"
#include "formats/exporting/safe_names.h"
#include "formats/formats.h"
#include "formats/godot/godot_collider.h"
#include "formats/godot/godot_line.h"
#include "formats/godot/godot_metadata.h"
#include "formats/godot/godot_text.h"
#include "geometry/rounding.h"

namespace ropewalk {

void exportGodot(const ExportJob& job) {
    const FlatProjection projection(job);
    const SafeNames names(job.scene.scene.objects.all(), godotNodeName);
    GodotScene scene(job.settings.engine);
    GodotLines lines(job, projection, scene);
    projection.forEachObjectWithWidth([&](const EvaluatedObject& item) {
        const std::string& name = names.of(*item.object);
        GodotNode node{.name = name,
                       .position = inSinglePrecision(projection.pixel(flatPivotOf(item))),
                       .groups = splitTrimmed(propertyText(*item.object, "groups").value_or(""), ','),
                       .settings = godotMetadata(job, projection, item, name)};
        switch (roleOf(item)) {
            case Role::Solid:
            case Role::Zone: addGodotCollider(job, projection, item, std::move(node), scene); break;
            case Role::Rope:
            case Role::Arc:
                if (isSolid(item)) {
                    addGodotCollider(job, projection, item, node, scene);
                    lines.addUnder(item, node);
                } else {
                    lines.add(item, std::move(node));
                }
                break;
            case Role::Probe:
                node.type = scene.isGodot4() ? "Marker2D" : "Position2D";
                scene.add(node);
                break;
        }
    });
    scene.write(job.output.target().stem(), job.output.open());
}

}  // namespace ropewalk
