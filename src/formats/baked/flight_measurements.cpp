#include "formats/baked/flight_measurements.h"

#include <fmt/format.h>

#include "base/text.h"
#include "evaluate/throws/clearance.h"
#include "evaluate/throws/flights.h"
#include "evaluate/throws/rest.h"
#include "evaluate/throws/zones.h"
#include "formats/baked/measurements.h"
#include "geometry/ballistics/engine_step.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

std::optional<Vec3> engineVelocityOf(const EvaluatedObject& arc, const ArcCurve& curve) {
    return engineVelocity(curve.path, curve.duration, EngineStep::Godot,
                          arc.scene.scene.settings.physicsRate);
}

/// Without the last digits, which are the rounding error of the contact's time.
Vec3 tidyPoint(Axes axes, Vec3 point) {
    return inAxes(axes,
                  {roundedToDigits(point.x, 15), roundedToDigits(point.y, 15), roundedToDigits(point.z, 15)});
}

void writeName(JsonWriter& out, std::string_view key, const ObjectPtr& object) {
    if (object) {
        out.member(key, object->name);
    } else {
        out.key(key).raw("null");
    }
}

void writeNames(JsonWriter& out, std::string_view key, const std::vector<ObjectPtr>& objects) {
    out.key(key).beginArray(JsonLayout::Inline);
    for (const ObjectPtr& object : objects) out.value(object->name);
    out.end();
}

void writeHit(JsonWriter& out, const Scene& scene, const Flight& flight, Axes axes) {
    const ObjectPtr solid = scene.find(flight.solidHit());
    if (!solid) return writeName(out, "hit", nullptr);
    writeName(out.key("hit").beginObject(JsonLayout::Inline), "polygon",
              solid->as<Polygon>() != nullptr ? solid : nullptr);
    out.member("object", solid->name).member("point", tidyPoint(axes, flight.hit->position));
    out.member("time", flight.curve.thrown ? flight.hit->time : unreachable).end();
}

void writeEnd(JsonWriter& out, const char* key, const EvaluatedScene& scene, const Trajectory& trajectory,
              Axes axes) {
    out.key(key).beginObject(JsonLayout::Inline).member("reason", wordFor(trajectory.end));
    writeName(out, "object", trajectory.stop ? scene.scene.find(trajectory.stop->solid) : nullptr);
    out.member("point", tidyPoint(axes, trajectory.endPosition())).member("time", trajectory.duration());
    writeNames(out, "zones", zonesAtEnd(scene, trajectory));
    out.end();
}

std::string quotedNames(const std::vector<ObjectPtr>& objects) {
    std::vector<std::string> names;
    names.reserve(objects.size());
    for (const ObjectPtr& object : objects) names.push_back(inQuotes(object->name));
    return listed(names, "and");
}

}  // namespace

void writeFlight(JsonWriter& out, const EvaluatedObject& arc, const Flight& flight, Axes axes) {
    const ArcCurve& curve = flight.curve;
    const Parabola& parabola = curve.parabola;
    out.member("a", parabola.a()).member("b", parabola.b()).member("focal", parabola.focal());
    out.member("apex", inAxes(axes, curve.apex())).member("focus", inAxes(axes, parabola.focus()));
    out.member("directrix", parabola.directrix());
    if (curve.thrown) {
        out.member("velocity", inAxes(axes, curve.path.velocity)).member("time", curve.duration);
        if (const std::optional<Vec3> velocity = engineVelocityOf(arc, curve)) {
            out.member("engine_velocity", inAxes(axes, *velocity));
        } else {
            out.key("engine_velocity").raw("null");
        }
    }
    writeHit(out, arc.scene.scene, flight, axes);
    out.member("blocked", flight.blocked());
    const std::optional<Clearance> clearance = clearanceOf(arc, flight);
    out.member("clearance", clearance ? clearance->gap : unreachable);
    out.key("bounces").beginArray();
    for (const Impact& bounce : flight.trajectory.bounces) {
        writeName(out.beginObject(JsonLayout::Inline), "object", arc.scene.scene.find(bounce.solid));
        out.member("point", tidyPoint(axes, bounce.position)).member("time", bounce.time).end();
    }
    out.end();
    if (!curve.thrown) return;
    writeNames(out, "zones", zonesAlong(arc.scene, flight.trajectory));
    writeEnd(out, "end", arc.scene, flight.trajectory, axes);
    if (flight.ball.bounces > 0) writeEnd(out, "rest", arc.scene, followToRest(arc, flight), axes);
}

std::string describeFlight(const EvaluatedObject& arc, const Flight& flight) {
    const ArcCurve& curve = flight.curve;
    const auto nameOf = [&](ObjectId solid) {
        return solid == 0 ? "the ground" : inQuotes(arc.scene.find(solid)->name);
    };
    std::string text =
        fmt::format("focal {:.6g} m, apex at {}", curve.parabola.focal(), describePosition(curve.apex()));
    if (const std::optional<Launch> launch = curve.launch()) {
        text += fmt::format(", launched at {:.3f} m/s and {:.1f}°, {:.3f} s in flight", launch->speed(),
                            launch->angle() / degree, launch->time);
    }
    if (flight.hit)
        text +=
            fmt::format(", hits {} at {}", nameOf(flight.hit->solid), describePosition(flight.hit->position));
    if (!curve.thrown) return text;
    if (const std::optional<Vec3> velocity = engineVelocityOf(arc, curve))
        text += fmt::format("\n    engine velocity: {} m/s, at {} steps a second",
                            describePosition(*velocity), arc.scene.scene.settings.physicsRate);
    if (const auto clearance = flight.blocked() ? std::nullopt : clearanceOf(arc, flight))
        text += fmt::format("\n    clearance: {:.3f} m from {}", clearance->gap, nameOf(clearance->solid));
    const Trajectory& trajectory = flight.trajectory;
    for (const Impact& bounce : trajectory.bounces)
        text += fmt::format("\n    bounce: on {} at {}, after {:.3f} s", nameOf(bounce.solid),
                            describePosition(bounce.position), bounce.time);
    if (const std::vector<ObjectPtr> zones = zonesAlong(arc.scene, trajectory); !zones.empty())
        text += "\n    passes through: " + quotedNames(zones);
    const auto inZones = [&](const Trajectory& way) {
        const std::vector<ObjectPtr> zones = zonesAtEnd(arc.scene, way);
        return zones.empty() ? "" : ", in " + quotedNames(zones);
    };
    if (inZones(trajectory).empty() && flight.ball.bounces == 0) return text;
    text +=
        fmt::format("\n    end: it {} at {}, after {:.3f} s{}",
                    describeEnd(trajectory, trajectory.stop ? nameOf(trajectory.stop->solid) : ""),
                    describePosition(trajectory.endPosition()), trajectory.duration(), inZones(trajectory));
    if (const Trajectory whole = followToRest(arc, flight); whole.duration() > trajectory.duration())
        text += fmt::format("\n    then: it {} at {}{}", describeRest(whole),
                            describePosition(whole.endPosition()), inZones(whole));
    return text;
}

}  // namespace ropewalk
