#include "formats/tiled/map_edits.h"

#include "geometry/rounding.h"
#include "scene/file/json_writer.h"
#include "scene/points/curves.h"
#include "scene/points/points.h"

namespace ropewalk {

void updateText(MapElement& element, const char* key, const std::string& before, const std::string& wanted) {
    if (validUtf8(before) != wanted) element.setText(key, wanted);
}

void updateGeometry(MapElement& element, const MapObject& before, const MapObject& wanted, Vec2 offset) {
    constexpr double never = std::numeric_limits<double>::infinity();
    element.setNumber("x", decimalSum(wanted.position.x, -offset.x), never);
    element.setNumber("y", decimalSum(wanted.position.y, -offset.y), never);
    // An old map's marker, which is a rectangle without a size, stays that.
    const bool isMarker = before.id != 0 && !hasVertices(before.shape) && before.size == Vec2(0);
    if (isMarker && wanted.shape == MapShape::Point) return;
    if (wanted.size != before.size) {
        element.setNumber("width", wanted.size.x, never);
        element.setNumber("height", wanted.size.y, never);
    }
    element.setNumber("rotation", wanted.rotation, before.rotation);
    if (wanted.shape != before.shape || wanted.vertices != before.vertices)
        element.setShape(wanted.shape, wanted.vertices);
}

MapProperty mapPropertyOf(const PropertyValue& value, const MapProperty* old) {
    const std::string type = old != nullptr ? old->type : "";
    if (const auto* flag = std::get_if<bool>(&value)) return {"bool", *flag};
    if (const auto* real = std::get_if<double>(&value)) return {"float", *real};
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return {type != "float" && std::in_range<int>(*whole) ? "int" : "float", static_cast<double>(*whole)};
    return {type == "color" || type == "file" ? type : "string", plainText(value)};
}

bool haveSameGeometry(const Shape& a, const Shape& b, double tolerance) {
    if (a.index() != b.index() || pointCount(a) != pointCount(b) || isEllipse(a) != isEllipse(b) ||
        isCurved(a) != isCurved(b) || (boxOf(a) == nullptr) != (boxOf(b) == nullptr))
        return false;
    const auto* rope = std::get_if<Rope>(&a);
    if (rope != nullptr && (rope->path.curve != Curve::Polyline || rope->drape ||
                            rope->path.closed != std::get<Rope>(b).path.closed))
        return false;
    const auto* polygon = std::get_if<Polygon>(&a);
    if (polygon != nullptr && polygon->outline.vertices.size() > 1) return false;
    std::vector<Vec3> points;
    forEachPoint(a, [&](std::size_t /*index*/, Vec3 point) { points.push_back(point); });
    const bool curved = isCurved(a);
    const auto isNear = [&](Vec3 one, Vec3 other) {
        return glm::distance(one, other) <= tolerance + 1e-13 * largestCoordinate(one);
    };
    bool same = true;
    forEachPoint(b, [&](std::size_t index, Vec3 point) {
        same = same && isNear(point, points[index]) &&
               (!curved || (isNear(handlesAt(a, index).in, handlesAt(b, index).in) &&
                            isNear(handlesAt(a, index).out, handlesAt(b, index).out)));
    });
    return same;
}

}  // namespace ropewalk
