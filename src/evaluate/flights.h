#pragma once

#include <span>

#include "evaluate/results.h"

namespace ropewalk {

/// The flights up to and including the first that is blocked.
std::span<const Flight> untilBlocked(std::span<const Flight> flights);

/// The flight along one span of an arc, or null if that span has no parabola.
const Flight* flightAlong(std::span<const Flight> flights, std::size_t span);

/// The length that is flown before a solid blocks the way, if one does.
std::optional<double> lengthUntilBlocked(std::span<const Flight> flights);

/// The position of a thrown body, which restarts shortly after each landing. Empty for a sagging arc.
std::optional<Vec3> thrownBodyAt(std::span<const Flight> flights, double gravity, double seconds);

}  // namespace ropewalk
