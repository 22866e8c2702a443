#include "evaluate/outdated_colliders.h"

#include <fmt/format.h>

#include "assets/maps/tile_map.h"
#include "base/text.h"
#include "scene/file/json_writer.h"

namespace ropewalk {

bool isFromMap(const TileSource& source, const Object& map, std::size_t mapsInScene) {
    return mapsInScene == 1 || Path(map.as<Picture>()->path).filename() == source.map;
}

std::optional<MapLayerIndex> changedLayerOf(const EvaluatedObject& item) {
    const Polygon* polygon = item.object->as<Polygon>();
    if (polygon == nullptr || !polygon->fromTiles) return {};
    return item.scene.observe([source = *polygon->fromTiles](const EvaluatedScene& now) {
        std::optional<MapLayerIndex> changed;
        const std::vector<ObjectPtr> maps = now.maps();
        for (const ObjectPtr& object : maps) {
            if (!isFromMap(source, *object, maps.size())) continue;
            const TileMap* map = now.evaluator.images.map(object->as<Picture>()->path).map.get();
            for (std::size_t index = 0; map != nullptr && index < map->layers.size(); ++index) {
                const ArtLayer& layer = map->layers[index];
                if (layer.kind == LayerKind::Image || validUtf8(layer.name) != source.layer) continue;
                // Several layers may have one name.
                if (layer.fingerprint(source.outline) == source.fingerprint)
                    return std::optional<MapLayerIndex>();
                if (!changed) changed = {object->id, index};
            }
        }
        return changed;
    });
}

std::optional<Problem> outdatedColliderProblem(const EvaluatedObject& item) {
    if (!changedLayerOf(item)) return {};
    return Problem{fmt::format("The layer {} has changed. Use File > Update from the Map.",
                               inQuotes(item.object->as<Polygon>()->fromTiles->layer))};
}

}  // namespace ropewalk
