#pragma once

#include "evaluate/evaluator.h"

namespace ropewalk {

/// Where a ball passes closest to a solid.
struct Clearance {
    ObjectId solid;
    /// From the ball's surface, in metres.
    double gap;
    /// Of the ball's centre, or of the part of a character that comes closest.
    Vec3 position;
    /// From the solid towards the ball.
    Vec3 normal;
    /// Of that ball or part.
    double radius = 0;
};

/// Which of a flight's ends count with their own gap, if they are in the air.
enum class CountedEnds { Both, Last, Neither };

/// The least gap along one span of an arc, which is 0 if a solid blocks it. Rising from a surface that it
/// starts on does not count, and neither does coming down on one that it lands on. Empty if it passes nothing
/// else.
std::optional<Clearance> clearanceOf(const EvaluatedObject& arc, const Flight& flight,
                                     CountedEnds counted = CountedEnds::Both);

/// The focal parameter of the lowest arch, with a little room to spare, on which the ball gets to the end of
/// every span. Empty if there is none between `flattest` and `highest`.
std::optional<double> lowestClearFocal(const CollisionWorld& world, const Object& arc, double gravity,
                                       double flattest, double highest, const Progress& progress = {});

}  // namespace ropewalk
