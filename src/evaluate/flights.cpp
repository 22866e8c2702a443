#include "evaluate/flights.h"

namespace ropewalk {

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
        length += flight.arc.lengthTo(flight.blocked() ? flight.hit->x : flight.arc.range());
    return length;
}

std::optional<Vec3> thrownBodyAt(std::span<const Flight> flights, double gravity, double seconds) {
    flights = untilBlocked(flights);
    if (flights.empty() || !flights[0].launch) return {};
    const auto speed = [&](const Flight& flight) { return std::sqrt(gravity * flight.arc.focal()); };
    double period = 0.6;
    for (const Flight& flight : flights) period += flight.reach() / speed(flight);
    seconds = std::fmod(seconds, period);
    for (const Flight& flight : flights) {
        if (seconds * speed(flight) < flight.reach()) return flight.arc.at(seconds * speed(flight));
        seconds -= flight.reach() / speed(flight);
    }
    return flights.back().arc.at(flights.back().reach());
}

}  // namespace ropewalk
