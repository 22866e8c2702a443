#include "formats/tiled/scene_layers.h"

#include <unordered_map>

#include "geometry/regions/parts.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

MapObject throughPoints(MapShape shape, std::vector<Vec2> points) {
    const Vec2 first = points[0];
    for (Vec2& point : points) point = Vec2(decimalSum(Vec3(point, 0), -Vec3(first, 0)));
    return {.position = first, .shape = shape, .vertices = std::move(points)};
}

std::vector<MapObject> mapShapesOf(const EvaluatedObject& item, const FlatProjection& projection) {
    if (const std::optional<Vec3> marker = item.marker())
        return {{.position = projection.pixel(*marker), .shape = MapShape::Point}};
    std::vector<MapObject> shapes;
    if (const SweptLine* sweep = item.sweep()) {
        std::vector<Vec2> points = projection.pixels(sweep->line);
        if (sweep->line.closed) points.push_back(points[0]);
        shapes.push_back(throughPoints(MapShape::Polyline, std::move(points)));
    }
    const std::optional<Area> area = item.area();
    if (!area) return shapes;
    if (const std::optional<OrientedBox> own = area->ellipse ? area->ellipse : area->rectangle) {
        OrientedBox box = projection.pixels(*own);
        // In the designer's map, a half turn may say which way a door faces.
        if (item.object->tiled)
            box = {box.centre, tidied(own->size * projection.pixelsPerMetre()),
                   area->plane == Plane::XZ ? own->angle : 0 - own->angle};
        return {{.position = box.corners()[0],
                 .size = box.size,
                 .rotation = box.angle,
                 .shape = area->ellipse ? MapShape::Ellipse : MapShape::Rectangle}};
    }
    if (item.object->tiled && area->rings->size() == 1)
        return {throughPoints(MapShape::Polygon, projection.pixels(area->rings->front()))};
    // Tiled's polygons have one ring.
    const Rings outline = outlineOf(item.fill());
    const bool holes = std::ranges::any_of(outline, [](const Ring& ring) { return signedArea(ring) < 0; });
    for (const Ring& ring : holes ? item.convexPieces() : outline)
        shapes.push_back(throughPoints(MapShape::Polygon, projection.pixels(ring)));
    return shapes;
}

}  // namespace

SceneLayers::SceneLayers(const ExportJob& job, const FlatProjection& projection) : layers(1) {
    std::unordered_map<ObjectId, std::size_t> layerOf;
    job.forEachObject([&](const EvaluatedObject& item) {
        const std::size_t layer = layerOf[item.object->parent.id];
        if (isGroup(*item.object)) {
            layers[layer].groups.push_back(layerOf[item.object->id] = layers.size());
            layers.push_back({item.object, layer});
            return;
        }
        Item added{item.object, layer, {}, projection.omissionOf(item, LineWidths::Ignored)};
        if (added.omission.empty()) {
            added.shapes = mapShapesOf(item, projection);
            if (layers[layer].items.empty()) layers[layer].groupsBefore = layers[layer].groups.size();
            layers[layer].items.push_back(items.size());
        }
        items.push_back(std::move(added));
    });
}

}  // namespace ropewalk
