#pragma once

#include <span>

#include "evaluate/results.h"

namespace ropewalk {

/// Sends the ball along one span of the arc with this id. A curve that is not thrown gets only its first hit.
Flight flyAlong(const CollisionWorld& world, std::size_t span, const ArcCurve& curve, const Ball& ball,
                ObjectId arc);

/// The flights up to and including the first that is blocked. A ball that is sent along the whole arc bounces
/// only in the last of these.
std::span<const Flight> untilBlocked(std::span<const Flight> flights);

/// The flight along one span of an arc, or null if that span has no parabola.
const Flight* flightAlong(std::span<const Flight> flights, std::size_t span);

/// The length that is flown before something blocks the way, if anything does.
std::optional<double> lengthUntilBlocked(std::span<const Flight> flights);

/// The solid that the ball rests on at the start of a flight, or 0.
ObjectId solidUnderStart(const CollisionWorld& world, const Flight& flight, const Ball& ball, ObjectId arc);

/// What the ball does last, such as "lands on Floor". `surface` is the name of what it touches there.
std::string describeEnd(const Trajectory& trajectory, std::string_view surface);

/// The position of a thrown ball, which restarts shortly after each landing. Empty for a sagging arc.
std::optional<Vec3> thrownBodyAt(std::span<const Flight> flights, double seconds);

}  // namespace ropewalk
