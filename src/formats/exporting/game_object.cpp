#include "formats/exporting/game_object.h"

#include "base/generic/overloaded.h"
#include "base/text.h"
#include "formats/exporting/props/flat_props.h"
#include "scene/flat_view.h"
#include "shaping/shaping.h"
#include "shaping/uniting.h"

namespace ropewalk {

Role roleOf(const EvaluatedObject& item) {
    const auto ofRope = [&](const Rope& /*rope*/) {
        if (!item.flights().empty()) return Role::Arc;
        return item.sweep()->isPath() && !item.props() ? Role::Path : Role::Rope;
    };
    // A picture or a model is never among an export's objects. At most it is a node that holds others.
    return std::visit(
        Overloaded{[&](const Polygon& /*polygon*/) { return isSolid(item) ? Role::Solid : Role::Zone; },
                   ofRope, [](const Probe& /*probe*/) { return Role::Probe; },
                   [](const Picture& /*picture*/) { return Role::Group; },
                   [](const Model& /*model*/) { return Role::Group; },
                   [](const Group& /*group*/) { return Role::Group; }},
        item.object->shape);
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

bool isArch(const EvaluatedObject& item) {
    return !item.flights().empty() && item.flights()[0].curve.parabola.focal() > 0;
}

EngineLaunch throwAlong(const ArcCurve& curve, EngineStep step, double physicsRate) {
    const Ballistic& path = curve.path;
    return {path.start,
            path.velocity,
            engineVelocity(path, curve.duration, step, physicsRate).value_or(path.velocity),
            {0, -path.gravity, 0},
            curve.duration,
            path.drag};
}

std::vector<EngineLaunch> throwsOf(const ExportJob& job, const EvaluatedObject& item, EngineStep step) {
    std::vector<EngineLaunch> throws;
    for (const Flight& flight : item.flights()) {
        if (flight.curve.thrown)
            throws.push_back(throwAlong(flight.curve, step, item.scene.scene.settings.physicsRate));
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

std::vector<std::pair<const char*, double>> ballValuesOf(const Ball& ball, double perMetre) {
    std::vector<std::pair<const char*, double>> values;
    if (ball.radius > 0) values.emplace_back("radius", ball.radius * perMetre);
    if (ball.bodyHeight > 0) values.emplace_back("body_height", ball.bodyHeight * perMetre);
    if (ball.bounces > 0)
        values.insert(values.end(), {{"restitution", ball.restitution}, {"friction", ball.friction}});
    return values;
}

bool isUprightLevel(const EvaluatedScene& scene, std::span<const ObjectPtr> objects) {
    return mainPlane(objects) == Plane::XY && std::ranges::none_of(objects, [&](const ObjectPtr& object) {
               const std::optional<Area> area = scene[object].area();
               return area && area->isPrism();
           });
}

Vec3 pivotOf(const EvaluatedObject& item) {
    if (isArch(item)) return item.flights()[0].curve.path.start;
    const Bounds box = item.bounds();
    if (box.empty()) return Vec3(0);
    return {box.centre().x, box.min.y, box.centre().z};
}

Vec3 flatPivotOf(const EvaluatedObject& item) {
    return isArch(item) ? item.flights()[0].curve.path.start : item.pointBounds().centre();
}

std::optional<std::string> propertyText(const Object& object, const std::string& key) {
    const PropertyValue* value = findProperty(object, key);
    return value != nullptr ? std::optional(plainText(*value)) : std::nullopt;
}

bool isOneWay(const ExportJob& job, const Object& object) {
    const std::optional<bool> oneWay = oneWayOf(object);
    if (!oneWay)
        job.warn(object, "is not one-way: one_way must be true or false, not " +
                             inQuotes(lowerCase(trimmed(propertyText(object, "one_way").value_or("")))));
    return oneWay.value_or(false);
}

void warnOfLostLink(const ExportJob& job, const Object& owner, const std::string& key, const Object& target) {
    job.warn(owner, fmt::format("has its link {} left unset, since {} is not among the exported objects",
                                inQuotes(key), inQuotes(target.name)));
}

}  // namespace ropewalk
