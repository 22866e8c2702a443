#include "evaluate/throws/rest.h"

#include <fmt/format.h>

#include "evaluate/collision/collision_world.h"
#include "evaluate/throws/zones.h"

namespace ropewalk {

Trajectory followToRest(const EvaluatedObject& arc, const Flight& flight, double seconds) {
    const Ball& ball = flight.ball;
    const Trajectory& counted = flight.trajectory;
    // A character that is stopped by its head or side has not bounced.
    if (counted.bounces.empty() || (counted.end != FlightEnd::Hit && counted.end != FlightEnd::Resting))
        return counted;
    const double rate =
        arc.scene.observe([](const EvaluatedScene& now) { return now.scene.settings.physicsRate; });
    return followBall(arc.scene.collisionWorld(), flight.curve.path, ball,
                      {flight.curve.duration, true, arc.object->id, counted.duration() + seconds, 1 / rate});
}

bool staysIn(const Trajectory& whole, const EvaluatedObject& polygon) {
    const auto isInside = [&](const Impact& contact) {
        return contact.time < whole.duration() / 2 ||
               endsIn({.legs = {whole.legs[0]}, .stop = contact}, polygon);
    };
    return whole.end != FlightEnd::Fell && endsIn(whole, polygon) &&
           (whole.end != FlightEnd::Hit || std::ranges::all_of(whole.bounces, isInside));
}

std::vector<ObjectPtr> zonesAtRest(const EvaluatedScene& scene, const Trajectory& whole) {
    std::vector<ObjectPtr> zones = zonesAtEnd(scene, whole);
    std::erase_if(zones, [&](const ObjectPtr& zone) { return !staysIn(whole, scene[zone]); });
    return zones;
}

bool staysInDespiteError(const EvaluatedObject& arc, const Flight& flight, const EvaluatedObject& polygon) {
    return std::ranges::all_of(std::array{0.985, 1.015}, [&](double factor) {
        Flight other = flight;
        other.curve.path.velocity *= factor;
        return staysIn(followToRest(arc, other), polygon);
    });
}

std::string describeRest(const Trajectory& whole) {
    if (whole.end == FlightEnd::Fell) return "falls out of the level";
    if (whole.end == FlightEnd::Hit) return fmt::format("still moves after {:.0f} s", whole.duration());
    return "comes to rest";
}

}  // namespace ropewalk
