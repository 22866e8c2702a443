#include "formats/exporting/game_object.h"

#include "base/text.h"
#include "formats/exporting/props/flat_props.h"
#include "scene/flat_view.h"
#include "shaping/shaping.h"
#include "shaping/uniting.h"

namespace ropewalk {

Role roleOf(const EvaluatedObject& item) {
    if (const std::optional<Area> area = item.area()) return area->solid ? Role::Solid : Role::Zone;
    if (item.marker()) return Role::Probe;
    if (isGroup(*item.object)) return Role::Group;
    if (!item.flights().empty()) return Role::Arc;
    return item.sweep()->isPath() && !item.props() ? Role::Path : Role::Rope;
}

bool isSolid(const EvaluatedObject& item) {
    return item.area() ? item.area()->solid : item.sweep() != nullptr && item.sweep()->solid;
}

Fill flatColliderOf(const EvaluatedObject& rope, Plane plane) {
    const SweptLine& swept = *rope.sweep();
    Rings rings = footprintOf(swept.mesh, plane);
    if (rope.props()) {
        std::ranges::move(coverOfProps(rope, plane), std::back_inserter(rings));
        rings = withoutHairlines(united(rings, {}), 1e-6 * swept.length);
    } else if (swept.stroke.isRibbonIn(Plane::XZ) && plane == Plane::XY && !swept.line.isBanked()) {
        // It is seen edge-on, but drawn at its width. That is what a body should stand on.
        Stroke drawn = swept.stroke;
        drawn.plane = RopePlane::XY;
        drawn.twoSided = false;
        rings = footprintOf(sweep(swept.line, drawn).mesh, plane);
    }
    return fillRings(rings);
}

bool isThrow(const EvaluatedObject& item) {
    return !item.flights().empty() && item.flights()[0].arc.focal() > 0;
}

std::vector<Throw> throwsOf(const ExportJob& job, const EvaluatedObject& item) {
    const Vec3 gravity(0, 0 - item.scene.scene.settings.gravity, 0);
    std::vector<Throw> throws;
    for (const Flight& flight : item.flights()) {
        if (flight.launch)
            throws.push_back({flight.arc.at(0), flight.launch->velocity, gravity, flight.launch->time});
    }
    const Rope* arc = ropeWithCurve(*item.object, Curve::Parabola);
    if (throws.empty() && arc != nullptr && arc->path.focal >= 0) {
        job.warn(*item.object, item.flights().empty()
                                   ? "is exported as a rope with no launch: no parabola joins points that "
                                     "are one above the other"
                                   : "is exported with no launch, since the scene has no gravity");
    }
    return throws;
}

bool isUprightLevel(const EvaluatedScene& scene, std::span<const ObjectPtr> objects) {
    return mainPlane(objects) == Plane::XY && std::ranges::none_of(objects, [&](const ObjectPtr& object) {
               const std::optional<Area> area = scene[object].area();
               return area && area->isPrism();
           });
}

Vec3 pivotOf(const EvaluatedObject& item) {
    if (isThrow(item)) return item.flights()[0].arc.at(0);
    const Bounds box = item.bounds();
    if (box.empty()) return Vec3(0);
    return {box.centre().x, box.min.y, box.centre().z};
}

Vec3 flatPivotOf(const EvaluatedObject& item) {
    return isThrow(item) ? item.flights()[0].arc.at(0) : item.pointBounds().centre();
}

std::optional<std::string> propertyText(const Object& object, const std::string& key) {
    const PropertyValue* value = findProperty(object, key);
    return value != nullptr ? std::optional(plainText(*value)) : std::nullopt;
}

bool isOneWay(const ExportJob& job, const Object& object) {
    const std::string typed = lowerCase(trimmed(propertyText(object, "one_way").value_or("false")));
    if (typed == "true" || typed == "1") return true;
    if (typed != "false" && typed != "0")
        job.warn(object, "is not one-way: one_way must be true or false, not " + inQuotes(typed));
    return false;
}

void warnOfLostLink(const ExportJob& job, const Object& owner, const std::string& key, const Object& target) {
    job.warn(owner, fmt::format("has its link {} left unset, since {} is not among the exported objects",
                                inQuotes(key), inQuotes(target.name)));
}

}  // namespace ropewalk
