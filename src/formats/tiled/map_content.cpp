#include "formats/tiled/map_content.h"

#include "base/text.h"
#include "geometry/curves/bezier_path.h"
#include "geometry/rounding.h"
#include "scene/file/json_writer.h"
#include "scene/points/curves.h"

namespace ropewalk {
namespace {

bool isDegenerate(const MapObject& object) {
    if (object.shape == MapShape::Point) return false;
    if (!hasVertices(object.shape)) return (object.size.x == 0) != (object.size.y == 0);
    std::vector<Vec2> distinct = object.vertices;
    dropRepeats(distinct, /*closed=*/object.shape == MapShape::Polygon);
    return distinct.size() < (object.shape == MapShape::Polygon ? 3U : 2U);
}

Shape boxShapeOf(const MapObject& object, Vec2 centre, const MapFrame& frame) {
    const double angle =
        std::fmod(frame.plane == Plane::XZ ? object.rotation : 0 - object.rotation, 360) + 0.0;
    const Vec2 size = tidied(glm::abs(object.size) * frame.metresPerPixel);
    Polygon polygon{.plane = frame.plane};
    (object.shape == MapShape::Ellipse ? polygon.ellipse : polygon.rectangle) =
        BoxShape{{centre, {sizeRange.nearest(size.x), sizeRange.nearest(size.y)}, angle}};
    if (object.shape != MapShape::Capsule) return polygon;
    polygon.setRings({polygon.rectangle->corners()});
    if (const auto rounded = withRoundCorners(pathsOf(polygon)[0], std::min(size.x, size.y) / 2,
                                              [](std::size_t /*corner*/) { return true; }))
        setPaths(polygon, {tidied(*rounded)});
    return polygon;
}

}  // namespace

MapContent::MapContent(MapElement& root, const Path& path, MapReadLog& log) : layers(layersOf(root)) {
    MapObjectReader reader(path, log);
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        highestLayerId = std::max(highestLayerId, static_cast<int>(layers[layer].element->count("id")));
        if (layers[layer].kind != LayerKind::Objects) continue;
        for (const MapElementPtr& element : layers[layer].element->children(MapElement::Part::Objects)) {
            highestObjectId = std::max(highestObjectId, static_cast<int>(element->count("id")));
            std::optional<MapObject> object = reader.read(*element);
            if (!object || object->gid != 0) continue;
            if (object->shape == MapShape::Text || isDegenerate(*object)) {
                ++(object->shape == MapShape::Text ? texts : degenerate);
            } else {
                entries.push_back({element, layer, std::move(*object)});
            }
        }
    }
}

Shape sceneShapeOf(const MapObject& object, Vec2 offset, const MapFrame& frame) {
    const auto pointAt = [&](Vec2 local) { return frame.pointAt(offset + object.toLayer(local)); };
    // Before Tiled had points, a rectangle without a size marked a place.
    if (object.shape == MapShape::Point || (!hasVertices(object.shape) && object.size == Vec2(0)))
        return Probe{fromPlane(frame.plane, pointAt(Vec2(0)), 0)};
    if (!hasVertices(object.shape)) return boxShapeOf(object, pointAt(object.size / 2.0), frame);
    std::vector<Vec2> points = object.vertices;
    const bool closed =
        object.shape == MapShape::Polygon || (points.size() > 3 && points.front() == points.back());
    dropRepeats(points, closed);
    for (Vec2& point : points) point = pointAt(point);
    if (object.shape == MapShape::Polygon) return Polygon{Rings{std::move(points)}, frame.plane};
    // A polyline has no width, so it is a path.
    Rope rope{{.closed = closed}, {.profile = Profile::None, .plane = ropePlane(frame.plane)}};
    rope.stroke.width = sizeRange.nearest(roundedToDigits(4 * frame.metresPerPixel, 12));
    for (const Vec2 point : points) rope.path.points.push_back({fromPlane(frame.plane, point, 0)});
    return rope;
}

std::string labelOf(const MapObject& object) {
    if (!object.name.empty()) return inQuotes(validUtf8(object.name));
    return object.id != 0 ? fmt::format("object {}", object.id) : "an object without a name";
}

std::string firstFew(std::vector<std::string> labels) {
    constexpr std::size_t mostNamed = 5;
    if (const std::size_t count = labels.size(); count > mostNamed) {
        labels.resize(mostNamed);
        labels.push_back(grouped(count - mostNamed) + " more");
    }
    return listed(labels, "and");
}

PropertyValue sceneValueOf(const MapProperty& property) {
    if (const auto* flag = std::get_if<bool>(&property.value)) return *flag;
    if (const auto* text = std::get_if<std::string>(&property.value)) return validUtf8(*text);
    const double number = std::get<double>(property.value);
    if (property.type != "float" && number == std::floor(number) && std::abs(number) < 1e18)
        return static_cast<std::int64_t>(number);
    return number;
}

}  // namespace ropewalk
