#pragma once

#include "evaluate/results.h"

// A thrown character is an upright box, or in 3D a cylinder, with the ball in its lower end. Balls and points
// stand in for it.
namespace ropewalk {

struct BodyPart {
    /// From the ball's centre.
    Vec3 offset;
    double radius;
};

/// The corners of the body, and a stack of balls up to its top. Empty for a plain ball.
std::vector<BodyPart> bodyPartsOf(const Ball& ball, const ArcCurve& curve);

/// The first contact of any of those parts, other than its landing on the end. The position is the ball's
/// centre.
std::optional<Impact> firstContactOfBody(const CollisionWorld& world, const ArcCurve& curve, const Ball& ball,
                                         ObjectId arc);

}  // namespace ropewalk
