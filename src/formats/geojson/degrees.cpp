#include "formats/geojson/degrees.h"

#include "base/text.h"
#include "geometry/rounding.h"

namespace ropewalk {

void PositionStatistics::visit(const Json& value, bool inCoordinates) {
    if (inCoordinates && value.is_array() && value.size() >= 2 && value[0].is_number() &&
        value[1].is_number()) {
        const Vec2 position(value[0].get<double>(), value[1].get<double>());
        box_.add(position);
        eastward_.add({position.x < 0 ? position.x + 360 : position.x, position.y});
        ++positions_;
        if (glm::distance(position * 1000.0, glm::round(position * 1000.0)) > 1e-6) ++precise_;
    } else if (value.is_array()) {
        for (const Json& item : value) visit(item, inCoordinates);
    } else if (value.is_object()) {
        for (const auto& [key, member] : value.get_ref<const Json::object_t&>()) {
            if (!equalIgnoringCase(key, "properties")) visit(member, equalIgnoringCase(key, "coordinates"));
        }
    }
}

bool PositionStatistics::looksLikeDegrees() const {
    if (empty() || !withinRange() || box_.max.x > 180.001) return false;
    // A level in metres is seldom a speck far from the origin, or given to less than a millimetre.
    const double size = glm::length(box_.size());
    return (size > 0 && size < 0.5 && size < 0.05 * glm::length(box_.centre())) || 2 * precise_ > positions_;
}

Vec2 PositionStatistics::middle() const {
    const bool spansDateLine = eastward_.size().x < box_.size().x - 90;
    const Vec2 centre = (spansDateLine ? eastward_ : box_).centre();
    return {centre.x > 180 ? centre.x - 360 : centre.x, centre.y};
}

Vec2 metresFrom(Vec2 middle, Vec2 degrees) {
    constexpr double equatorRadius = 6'378'137;
    constexpr double eccentricitySquared = 0.00669437999014;
    const Vec2 from = headingAt(middle.y);
    const Vec2 to = headingAt(degrees.y);
    const Vec2 turn = headingAt(degrees.x - middle.x);
    // The point on the unit sphere: east and north of the middle, and towards it.
    const Vec2 across(to.x * turn.y, from.x * to.y - from.y * to.x * turn.x);
    const double sine = glm::length(across);
    const double angle = std::atan2(sine, from.y * to.y + from.x * to.x * turn.x);
    const double flattening = 1 - eccentricitySquared * from.y * from.y;
    const Vec2 radii =
        Vec2(1, (1 - eccentricitySquared) / flattening) * equatorRadius / std::sqrt(flattening);
    return Vec2(roundedTo(Vec3((sine > 0 ? across / sine : Vec2(0, 1)) * angle * radii, 0), 1e-4));
}

}  // namespace ropewalk
