#include "evaluate/throws/trajectory.h"

#include "evaluate/collision/collision_world.h"

namespace ropewalk {
namespace {

/// No leg is followed for longer than this many seconds, unless its arc takes that long.
constexpr double longestLeg = 3600;

/// A ball that is followed to rest may rattle in a corner without time passing.
constexpr std::size_t mostContactsToRest = 1000;

/// How far from a surface a bounce starts, so that it is plainly on the right side.
double liftAt(Vec3 point) {
    return 1000 * BallSweep::precisionAt(point);
}

/// A time that is short for this flight, but takes it well out of the skin of a surface.
double momentAt(const Ballistic& path, double time, double seconds) {
    const double leaving = 50 * skinOf(path, seconds) / glm::length(path.velocityAt(time));
    return std::fmax(1e-4 * seconds, std::fmin(leaving, 0.02 * seconds));
}

class BallFollower {
public:
    BallFollower(const CollisionWorld& world, const Ballistic& launch, const Ball& ball,
                 const FlightLimits& limits)
        : world_(world),
          launch_(launch),
          ball_(ball),
          limits_(limits),
          skin_(skinOf(launch, limits.seconds)) {
        if (!limits.pastEnd) return;
        const Bounds arc = launch.boundsUntil(limits.seconds);
        bottom_ = std::min({world.lowestHeight(), arc.min.y, world.hasGround() ? 0 : unreachable}) -
                  ball.radius - 0.1 * glm::length(arc.size());
    }

    Trajectory run() {
        if (const ObjectId solid = solidAtStart()) {
            return {.legs = {{launch_, 0, 0}},
                    .end = FlightEnd::Buried,
                    .stop = Impact{{0, launch_.start, unitY}, solid}};
        }
        for (std::optional<Ballistic> path = launch_; path;) path = fly(*path);
        if (isWedged()) result_.end = FlightEnd::Wedged;
        return std::move(result_);
    }

private:
    /// Adds one leg. Returns the next, if there is one.
    std::optional<Ballistic> fly(const Ballistic& path) {
        const bool first = result_.legs.empty();
        const double startTime = first ? 0 : result_.duration();
        const double horizon = horizonOf(path, first);
        std::optional<Impact> contact = contactOf(path, horizon, first);
        result_.legs.push_back({path, startTime, contact ? contact->time : horizon});
        if (!contact) {
            result_.end = limits_.pastEnd ? FlightEnd::Fell : FlightEnd::Arrived;
            return {};
        }
        if (ball_.radius == 0) contact->normal = exposedNormalAt(path, *contact);
        const Ballistic rebound = reboundFrom(path, *contact, first);
        contact->time += startTime;
        if (limits_.restWithin > 0) return towardsRest(rebound, *contact);
        const bool bounces = std::ssize(result_.bounces) < ball_.bounces;
        if (bounces) result_.bounces.push_back(*contact);
        if (bounces && rises(rebound, contact->normal)) return rebound;
        result_.end = bounces ? FlightEnd::Resting : FlightEnd::Hit;
        result_.stop = contact;
        return {};
    }

    /// The next leg of a ball that is followed until it stops, if there is one.
    std::optional<Ballistic> towardsRest(Ballistic rebound, const Impact& contact) {
        const Vec3 normal = contact.normal;
        const double gainInAStep = rebound.gravity * limits_.slideStep;
        const double rising = glm::dot(rebound.velocity, normal);
        // Without friction the steps do not matter, and such a ball slides for long. Hops of 1 cm take far
        // less work.
        const double hop = rebound.gravity * (ball_.friction == 0 ? 0.1 : limits_.slideStep) * normal.y / 2;
        const bool slides = rising < hop;
        // On a slope it is also slow for a moment before it slides back.
        const double creep = glm::length(toPlane(Plane::XZ, normal)) * (1 - ball_.friction);
        const bool rests = slides && creep <= 0.1 * ball_.friction + 1e-6 &&
                           glm::length(rebound.velocity - normal * rising) < 0.1 * gainInAStep;
        if (rests || contact.time >= limits_.restWithin || result_.bounces.size() == mostContactsToRest) {
            result_.end = rests ? FlightEnd::Resting : FlightEnd::Hit;
            result_.stop = contact;
            return {};
        }
        result_.bounces.push_back(contact);
        if (slides) rebound.velocity += normal * (hop - rising);
        return rebound;
    }

    double horizonOf(const Ballistic& path, bool first) const {
        if (!limits_.pastEnd) return limits_.seconds;
        const double falling = path.timeToSink(unitY, std::max(path.start.y - bottom_, skin_), 0);
        return std::fmax(std::fmin(falling, longestLeg), first ? limits_.seconds : 0);
    }

    std::optional<Impact> contactOf(const Ballistic& path, double horizon, bool first) {
        if (!limits_.pastEnd) {
            // Rounding may put the surface that it lands on just beyond the end.
            const std::optional<Impact> contact = firstContactOfLaunch(horizon * 1.001);
            return contact && (contact->time <= horizon || isAtEnd(*contact, path, horizon)) ? contact
                                                                                             : std::nullopt;
        }
        const std::optional<Impact> ground = groundContactOf(path);
        const double until = ground ? ground->time * (1 + 1e-9) : horizon;
        const std::optional<Impact> solid =
            first ? firstContactOfLaunch(until)
                  : world_.firstContact({path, ball_.radius}, until, limits_.except);
        return solid ? solid : ground;
    }

    /// The ground is met only from above.
    std::optional<Impact> groundContactOf(const Ballistic& path) const {
        if (!world_.hasGround()) return {};
        const double peak = std::max(0.0, path.peakTime().value_or(0));
        const double top = path.at(peak).y;
        if (top < -skin_) return {};
        // A ball that never gets clear of the ground comes back down to where it started.
        const double height =
            top >= ball_.radius ? ball_.radius : std::clamp(path.start.y, 0.0, ball_.radius);
        const double time = top > height ? path.timeToSink(unitY, top - height, peak) : peak;
        if (!(time < unreachable)) return {};
        return Impact{{time, {path.at(time).x, height, path.at(time).z}, unitY}, 0};
    }

    /// The solid that the centre starts in, or starts on and is thrown into, or 0.
    ObjectId solidAtStart() const {
        const bool onSurface = world_.closestSolid(launch_.start, skin_, {limits_.except}).has_value();
        return world_.solidAround(onSurface ? justAfterStart(launch_, limits_.seconds) : launch_.start, skin_,
                                  limits_.except);
    }

    std::optional<Impact> firstContactOfLaunch(double until) {
        const auto overlapped = world_.closestSolid(launch_.start, ball_.radius - skin_, {limits_.except});
        if (!overlapped) return world_.firstContact({launch_, ball_.radius, skin_}, until, limits_.except);
        result_.overlapped = overlapped->solid;
        // Until it is free, only its centre meets what is level with that surface, or behind it.
        const double freed = timeUntilFree(until);
        const ConvexRegion front =
            regionInFrontOf(world_, justAfterStart(launch_, limits_.seconds), limits_.except);
        const auto ofCentre = world_.firstContact({launch_, 0, skin_}, freed, limits_.except);
        const auto ofBall = world_.firstContact({launch_, ball_.radius, skin_, 0, &front},
                                                ofCentre ? ofCentre->time : freed, limits_.except);
        if (ofBall || ofCentre) return ofBall ? ofBall : ofCentre;
        return world_.firstContact({launch_, ball_.radius, skin_, freed}, until, limits_.except);
    }

    /// A point that lands on a seam also touches the faces that are buried in it. What is closest to the
    /// point just before is the true surface.
    Vec3 exposedNormalAt(const Ballistic& path, const Impact& contact) const {
        const Vec3 velocity = path.velocityAt(contact.time);
        const Vec3 before =
            path.at(contact.time - std::fmin(10 * skin_ / glm::length(velocity), contact.time / 2));
        const auto closest = contact.solid == 0
                                 ? std::nullopt
                                 : world_.closestSolid(before, 20 * skin_, {limits_.except, true});
        const bool plain =
            closest && closest->distance > liftAt(before) && glm::dot(closest->normal, velocity) < 0;
        return plain ? closest->normal : contact.normal;
    }

    /// When the ball first overlaps nothing, or `until`.
    double timeUntilFree(double until) const {
        double time = 0;
        for (int step = 0; step < 1000 && time < until; ++step) {
            const Vec3 position = launch_.at(time);
            const auto closest = world_.closestSolid(position, ball_.radius, {limits_.except});
            if (!closest) return time;
            const double distance = std::max(ball_.radius - closest->distance, ball_.radius / 20);
            time += std::min(distance / glm::length(launch_.velocityAt(time)), limits_.seconds / 20);
        }
        return until;
    }

    Ballistic reboundFrom(const Ballistic& path, const Impact& contact, bool first) const {
        const Vec3 arriving = path.velocityAt(contact.time);
        const double approach = std::max(0.0, -glm::dot(arriving, contact.normal));
        const Vec3 along = arriving + contact.normal * approach;
        // The next leg starts a hair back along this one. A step along the normal could end in the other side
        // of a corner.
        const double lift = liftAt(contact.position);
        const double back = contact.time - std::fmin(lift / approach, 1e-4 * limits_.seconds);
        return {first && back < 0 ? contact.position + contact.normal * lift : path.at(std::max(back, 0.0)),
                along * (1 - ball_.friction) + contact.normal * (approach * ball_.restitution), path.gravity,
                path.drag};
    }

    /// Whether a rebound gets measurably off the surface before gravity brings it back.
    static bool rises(const Ballistic& rebound, Vec3 normal) {
        const double speed = glm::dot(rebound.velocity, normal);
        return normal.y < 1e-9 ||
               speed * speed > 2 * rebound.gravity * normal.y * 100 * liftAt(rebound.start);
    }

    /// Whether its last contacts are at one place, on surfaces that face different ways.
    bool isWedged() const {
        if (!result_.stop) return false;
        const Impact& last = *result_.stop;
        const double reach = 1e-3 * glm::distance(launch_.start, launch_.at(limits_.seconds));
        int near = 0;
        bool opposed = false;
        for (auto bounce = result_.bounces.rbegin();
             bounce != result_.bounces.rend() && glm::distance(bounce->position, last.position) <= reach;
             ++bounce) {
            ++near;
            opposed = opposed || glm::dot(bounce->normal, last.normal) < 0.9;
        }
        // Two contacts are an ordinary rebound from a corner.
        return opposed && near >= 3;
    }

    const CollisionWorld& world_;
    const Ballistic& launch_;
    const Ball& ball_;
    const FlightLimits& limits_;
    double skin_;
    /// Below this height there is nothing left to meet.
    double bottom_ = 0;
    Trajectory result_;
};

}  // namespace

Vec3 Trajectory::at(double time) const {
    for (const Leg& leg : legs) {
        if (time < leg.startTime + leg.duration) return leg.path.at(time - leg.startTime);
    }
    return endPosition();
}

std::vector<Trajectory::Sample> Trajectory::samples(double tolerance, double from) const {
    constexpr double mostSegmentsInALeg = 256;
    std::vector<Sample> line;
    for (const Leg& leg : legs) {
        const double first = std::max(0.0, from - leg.startTime);
        if (first >= leg.duration) continue;
        const double needed = std::ceil(std::sqrt(leg.path.sagBetween(first, leg.duration) / tolerance));
        const int count = static_cast<int>(std::fmax(1, std::fmin(needed, mostSegmentsInALeg)));
        for (int i = 0; i < count; ++i) {
            const double time = first + leg.path.timeAtShare(1.0 * i / count, leg.duration - first);
            line.push_back({leg.startTime + time, leg.path.at(time)});
        }
    }
    line.push_back({duration(), endPosition()});
    return line;
}

Trajectory followBall(const CollisionWorld& world, const Ballistic& launch, const Ball& ball,
                      const FlightLimits& limits) {
    return BallFollower(world, launch, ball, limits).run();
}

Vec3 justAfterStart(const Ballistic& path, double seconds) {
    return path.at(momentAt(path, 0, seconds));
}

Vec3 justBeforeEnd(const Ballistic& path, double seconds) {
    return path.at(seconds - momentAt(path, seconds, seconds));
}

ConvexRegion regionInFrontOf(const CollisionWorld& world, Vec3 point, ObjectId except) {
    // A surface that is within a millimetre of the plane is part of the same floor.
    constexpr double margin = 1e-3;
    ConvexRegion region;
    if (const std::optional<ClosestSolid> surface = world.closestSolid(point, unreachable, {except}))
        region.cut(-surface->normal, point + surface->normal * (margin - surface->distance));
    return region;
}

double skinOf(const Ballistic& path, double seconds) {
    const Vec3 end = path.at(seconds);
    const double rounding = MeshCollider::roundingAt(glm::max(glm::abs(path.start), glm::abs(end)));
    return std::max(std::fmin(rounding, 1e-4 * glm::distance(path.start, end)), BallSweep::precisionAt(end));
}

bool isAtEnd(const Touch& touch, const Ballistic& path, double seconds) {
    // A ball that comes in flat may touch well before its end. So this asks whether it stays on the surface
    // until then.
    const auto isOnPlane = [&](double time) {
        return std::abs(glm::dot(path.at(time) - touch.position, touch.normal)) <= skinOf(path, seconds);
    };
    return touch.time > seconds / 2 && isOnPlane(seconds) && isOnPlane((touch.time + seconds) / 2);
}

}  // namespace ropewalk
