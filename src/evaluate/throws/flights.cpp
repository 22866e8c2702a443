#include "evaluate/throws/flights.h"
#include "evaluate/collision/collision_world.h"
#include "evaluate/throws/body.h"

#include <fmt/format.h>

namespace ropewalk {

Flight flyAlong(const CollisionWorld& world, std::size_t span, const ArcCurve& curve, const Ball& ball,
                ObjectId arc) {
    Flight flight{span, curve, ball};
    if (curve.thrown) {
        flight.trajectory = followBall(world, curve.path, ball, {curve.duration, ball.bounces > 0, arc});
        const std::optional<Impact> bump = firstContactOfBody(world, curve, ball, arc);
        if (bump && bump->time < flight.trajectory.legs[0].duration)
            flight.trajectory = {.legs = {{curve.path, 0, bump->time}}, .end = FlightEnd::Hit, .stop = bump};
        flight.hit = flight.trajectory.firstContact();
    } else {
        // A sagging rope may be fixed inside a solid. Its first hit is then where it comes out.
        flight.trajectory.legs = {{curve.path, 0, curve.duration}};
        flight.hit = world.firstContact({curve.path, 0, skinOf(curve.path, curve.duration)},
                                        1.001 * curve.duration, arc);
    }
    if (flight.hit && isAtEnd(*flight.hit, curve.path, curve.duration)) {
        flight.hit->time = curve.duration;
        flight.hit->position = curve.end;
    }
    if (flight.hit && flight.hit->time > curve.duration) flight.hit.reset();
    return flight;
}

std::span<const Flight> untilBlocked(std::span<const Flight> flights) {
    const auto blocked = std::ranges::find_if(flights, &Flight::blocked);
    return blocked == flights.end() ? flights : std::span(flights.begin(), blocked + 1);
}

const Flight* flightAlong(std::span<const Flight> flights, std::size_t span) {
    const auto found = std::ranges::lower_bound(flights, span, {}, &Flight::span);
    return found != flights.end() && found->span == span ? &*found : nullptr;
}

std::optional<double> lengthUntilBlocked(std::span<const Flight> flights) {
    flights = untilBlocked(flights);
    if (flights.empty() || !flights.back().blocked()) return {};
    double length = 0;
    for (const Flight& flight : flights)
        length += flight.curve.lengthUntil(flight.blocked() ? flight.hit->time : flight.curve.duration);
    return length;
}

ObjectId solidUnderStart(const CollisionWorld& world, const Flight& flight, const Ball& ball, ObjectId arc) {
    const Ballistic& path = flight.curve.path;
    // A start that was typed, or put on a grid, may be a little off.
    const double slack = 0.05 * ball.radius + 1e-3 * glm::distance(path.start, flight.curve.end);
    const auto under = world.closestSolid(path.start + unitY * (slack / 2), ball.radius + 1.5 * slack,
                                          {.except = arc, .withOneWay = true});
    return under && under->normal.y > 0.5 ? under->solid : 0;
}

std::string describeEnd(const Trajectory& trajectory, std::string_view surface) {
    switch (trajectory.end) {
        case FlightEnd::Arrived: return "lands on no solid";
        case FlightEnd::Hit:
            return fmt::format("{} {}", trajectory.stop->isLanding() ? "lands on" : "hits", surface);
        case FlightEnd::Resting: return fmt::format("stops bouncing on {}", surface);
        case FlightEnd::Wedged: return fmt::format("is wedged in {}", surface);
        case FlightEnd::Buried: return fmt::format("starts inside {}", surface);
        case FlightEnd::Fell: break;
    }
    return "falls out of the level";
}

std::optional<Vec3> thrownBodyAt(std::span<const Flight> flights, double seconds) {
    constexpr double pause = 0.6;
    flights = untilBlocked(flights);
    if (flights.empty() || !flights[0].curve.thrown) return {};
    const std::span<const Flight> earlier = flights.first(flights.size() - 1);
    double period = flights.back().trajectory.duration() + pause;
    for (const Flight& flight : earlier) period += flight.curve.duration;
    seconds = std::fmod(seconds, period);
    for (const Flight& flight : earlier) {
        if (seconds < flight.curve.duration) return flight.curve.path.at(seconds);
        seconds -= flight.curve.duration;
    }
    return flights.back().trajectory.at(seconds);
}

}  // namespace ropewalk
