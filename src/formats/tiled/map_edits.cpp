#include "formats/tiled/map_edits.h"

#include "geometry/rounding.h"
#include "scene/file/json_writer.h"
#include "scene/points/curves.h"
#include "scene/points/points.h"

namespace ropewalk {

void updateText(MapElement& element, const char* key, const std::string& before, const std::string& wanted) {
    if (validUtf8(before) != wanted) element.setText(key, wanted);
}

void moveObject(MapElement& element, const MapObject& before, Vec2 step) {
    element.setNumber("x", decimalSum(before.position.x, step.x));
    element.setNumber("y", decimalSum(before.position.y, step.y));
}

void updateGeometry(MapElement& element, const MapObject& before, const MapObject& wanted, Vec2 offset) {
    constexpr double never = std::numeric_limits<double>::infinity();
    element.setNumber("x", decimalSum(wanted.position.x, -offset.x), never);
    element.setNumber("y", decimalSum(wanted.position.y, -offset.y), never);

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

std::optional<Vec3> translationBetween(const Shape& from, const Shape& to, double tolerance) {
    if (from.index() != to.index() || pointCount(from) != pointCount(to) ||
        isEllipse(from) != isEllipse(to) || isCurved(from) != isCurved(to) ||
        (boxOf(from) == nullptr) != (boxOf(to) == nullptr))
        return {};
    const auto* rope = std::get_if<Rope>(&to);
    if (rope != nullptr && (rope->path.curve != Curve::Polyline || rope->drape ||
                            rope->path.closed != std::get<Rope>(from).path.closed))
        return {};
    const auto* polygon = std::get_if<Polygon>(&to);
    if (polygon != nullptr && polygon->outline.vertices.size() > 1) return {};
    std::vector<Vec3> points;
    forEachPoint(to, [&](std::size_t /*index*/, Vec3 point) { points.push_back(point); });
    const Vec3 step = points[0] - pointAt(from, 0);
    const bool curved = isCurved(to);
    const auto isNear = [&](Vec3 one, Vec3 other) {
        return glm::distance(one, other) <= tolerance + 1e-13 * largestCoordinate(one);
    };
    bool same = true;
    forEachPoint(from, [&](std::size_t index, Vec3 point) {
        same = same && isNear(point + step, points[index]) &&
               (!curved || (isNear(handlesAt(from, index).in, handlesAt(to, index).in) &&
                            isNear(handlesAt(from, index).out, handlesAt(to, index).out)));
    });
    return same ? std::optional(step) : std::nullopt;
}

}  // namespace ropewalk
