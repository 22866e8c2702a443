#pragma once

#include "evaluate/evaluator.h"

// Where a ball stays, after the bounces that its arc counts.
namespace ropewalk {

inline constexpr double secondsToRest = 10;

/// The ball's whole way from the launch, through every bounce and its slide. For a ball that does not bounce,
/// that is the flight's own trajectory. One that has not stopped so many `seconds` after its counted bounces
/// is followed no further.
Trajectory followToRest(const EvaluatedObject& arc, const Flight& flight, double seconds = secondsToRest);

/// Whether such a way ends in a polygon. A ball that still moves must have been in it for the later half of
/// the time, as in a pit.
bool staysIn(const Trajectory& whole, const EvaluatedObject& polygon);
std::vector<ObjectPtr> zonesAtRest(const EvaluatedScene& scene, const Trajectory& whole);

/// Whether the ball also stays there if its launch is 1.5% faster or slower, which moves it about as far as
/// an engine's bounces stray.
bool staysInDespiteError(const EvaluatedObject& arc, const Flight& flight, const EvaluatedObject& polygon);

/// How such a way ends, such as "comes to rest".
std::string describeRest(const Trajectory& whole);

}  // namespace ropewalk
