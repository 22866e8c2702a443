#include "evaluate/throws/body.h"

#include "evaluate/collision/collision_world.h"

namespace ropewalk {

std::vector<BodyPart> bodyPartsOf(const Ball& ball, const ArcCurve& curve) {
    constexpr double mostBalls = 16;
    std::vector<BodyPart> parts;
    if (ball.bodyHeight == 0) return parts;
    const double rise = std::max(0.0, ball.bodyHeight - 2 * ball.radius);
    // The corners are drawn in a little, so that they do not touch what the ball rests on.
    const double reach = 0.99 * ball.radius;
    const Vec3 forward = curve.parabola.heading();
    const Vec3 side = glm::cross(forward, unitY);
    for (const Vec3 outward : {forward, -forward, side, -side}) {
        for (const double y : {-reach, rise + reach}) {
            if (ball.radius > 0) parts.push_back({outward * reach + unitY * y, 0});
        }
    }
    const int count =
        rise > 0 ? static_cast<int>(std::fmin(std::ceil(2 * rise / ball.radius), mostBalls)) : 0;
    for (int i = 1; i <= count; ++i) parts.push_back({unitY * (rise * i / count), ball.radius});
    return parts;
}

std::optional<Impact> firstContactOfBody(const CollisionWorld& world, const ArcCurve& curve, const Ball& ball,
                                         ObjectId arc) {
    const double skin = skinOf(curve.path, curve.duration);
    std::optional<Impact> first;
    for (const BodyPart& part : bodyPartsOf(ball, curve)) {
        Ballistic path = curve.path;
        path.start += part.offset;
        const bool foot = part.offset.y < 0;
        // On a slope, a corner of the foot starts under the surface.
        if (foot && world.solidAround(path.start, skin, arc) != 0) continue;
        std::optional<Impact> contact =
            world.firstContact({path, part.radius, skin}, first ? first->time : curve.duration, arc);
        if (!contact || isAtEnd(*contact, path, curve.duration)) continue;
        contact->position -= part.offset;
        // Only the foot can land. What is higher comes down on nothing but a one-way platform, which it then
        // falls back through.
        if (contact->isLanding() && (!foot || glm::distance(contact->position, curve.end) <= 2 * ball.radius))
            continue;
        first = contact;
    }
    return first;
}

}  // namespace ropewalk
