#include "evaluate/flights.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace ropewalk {

std::vector<Flight> flightsOf(const RopePath& path, const Scene& scene, ShapeCache& shapes) {
    std::vector<Flight> flights;
    for (std::size_t span = 0; span < path.spanCount() && (flights.empty() || !flights.back().blocked());
         ++span) {
        if (const auto arc = path.arcOf(span)) flights.push_back({*arc, firstHit(*arc, scene, shapes)});
    }
    return flights;
}

std::optional<double> lengthUntilBlocked(const std::vector<Flight>& flights) {
    if (flights.empty() || !flights.back().blocked()) return {};
    double length = 0;
    for (const Flight& flight : flights)
        length += flight.arc.lengthTo(flight.blocked() ? flight.hit->x : flight.arc.range());
    return length;
}

std::optional<Vec3> thrownBodyAt(const std::vector<Flight>& flights, double gravity, double seconds) {
    if (flights.empty() || !flights[0].arc.launch(gravity)) return {};
    const auto reach = [](const Flight& flight) { return flight.hit ? flight.hit->x : flight.arc.range(); };
    const auto speed = [&](const Flight& flight) { return std::sqrt(gravity * flight.arc.focal()); };
    double period = 0.6;
    for (const Flight& flight : flights) period += reach(flight) / speed(flight);
    seconds = std::fmod(seconds, period);
    for (const Flight& flight : flights) {
        if (seconds * speed(flight) < reach(flight)) return flight.arc.at(seconds * speed(flight));
        seconds -= reach(flight) / speed(flight);
    }
    return flights.back().arc.at(reach(flights.back()));
}

}  // namespace ropewalk
