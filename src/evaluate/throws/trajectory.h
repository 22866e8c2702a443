#pragma once

#include "base/object_ref.h"
#include "geometry/ballistics/ball_sweep.h"
#include "scene/kinds/ball.h"

namespace ropewalk {

class CollisionWorld;

/// Where a ball meets a solid or the ground. Its time counts from the launch.
struct Impact : Touch {
    /// 0 for the ground.
    ObjectId solid;

    /// Whether it comes down on something, and does not run into a wall or a ceiling.
    bool isLanding() const { return normal.y > 0.5; }
};

/// Why a ball is followed no further.
enum class FlightEnd {
    Arrived,  ///< it is at the arc's end, in the air
    Hit,      ///< it meets something, with no bounce left
    Resting,  ///< its next bounce would be too small to tell from rolling; with `restWithin`, it has stopped
    Wedged,   ///< it is caught between surfaces
    Fell,     ///< it has fallen below everything
    Buried,   ///< it starts inside a solid, or on one and is thrown into it
};

constexpr std::array<std::string_view, 6> choiceWords(FlightEnd /*any*/) {
    return {"arrived", "hit", "resting", "wedged", "fell", "buried"};
}

/// The whole way of a ball through a level.
struct Trajectory {
    /// The free flight from the launch or a bounce to the next contact.
    struct Leg {
        Ballistic path;
        double startTime;
        double duration;
    };
    struct Sample {
        double time;
        Vec3 position;
    };

    /// There is at least one.
    std::vector<Leg> legs;
    std::vector<Impact> bounces;
    FlightEnd end = FlightEnd::Arrived;
    /// What it touches at its end, if anything.
    std::optional<Impact> stop;
    /// A solid that the ball overlaps at its start, with its centre outside, or 0.
    ObjectId overlapped = 0;

    double duration() const { return legs.back().startTime + legs.back().duration; }
    Vec3 endPosition() const { return stop ? stop->position : legs.back().path.at(legs.back().duration); }
    std::optional<Impact> firstContact() const { return bounces.empty() ? stop : bounces[0]; }
    /// After its duration it stays at its end.
    Vec3 at(double time) const;
    /// A line from the time `from` to its end that is within `tolerance` of it, and has every bounce.
    std::vector<Sample> samples(double tolerance, double from = 0) const;
};

/// How far a ball is followed.
struct FlightLimits {
    /// The time of the arc's end.
    double seconds;
    /// Whether it flies on past that end, and meets the scene's ground.
    bool pastEnd;
    /// A solid to pass through: the arc itself.
    ObjectId except = 0;
    /// If this is positive, the ball's count of bounces is ignored. It bounces and then slides until it is at
    /// rest, or until its first contact after this many seconds from the launch.
    double restWithin = 0;
    /// Such a ball slides in hops of this many seconds, and loses its friction in each, as it does in an
    /// engine's steps.
    double slideStep = 0;
};

Trajectory followBall(const CollisionWorld& world, const Ballistic& launch, const Ball& ball,
                      const FlightLimits& limits);

/// A point that tells on which side of a surface a flight goes, if it starts on that.
Vec3 justAfterStart(const Ballistic& path, double seconds);
Vec3 justBeforeEnd(const Ballistic& path, double seconds);
/// The half of space that is in front of the surface which is closest to the point.
ConvexRegion regionInFrontOf(const CollisionWorld& world, Vec3 point, ObjectId except);
/// How far from a surface either end of a flight may be, and still count as on it.
double skinOf(const Ballistic& path, double seconds);
/// Whether a contact is the flight's arrival at its end, to within that distance.
bool isAtEnd(const Touch& touch, const Ballistic& path, double seconds);

}  // namespace ropewalk
