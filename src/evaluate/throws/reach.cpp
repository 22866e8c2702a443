#include "evaluate/throws/reach.h"

#include "evaluate/throws/flights.h"

namespace ropewalk {
namespace {

/// The upward part of the normal of a 45° slope.
constexpr double leastStandingSlope = 0.707;

/// Down to `depth` under the start.
std::vector<Vec2> envelopeOf(const Ballistic& launch, double depth) {
    constexpr int segments = 48;
    const double speed = glm::length(launch.velocity);
    // A flight touches the envelope when its velocity is square to its launch. The cotangent of the elevation
    // is sinh(spread).
    const auto pointAt = [&](double spread) {
        const Vec3 velocity = Vec3(std::tanh(spread), 1 / std::cosh(spread), 0) * speed;
        const Ballistic flight{Vec3(0), velocity, launch.gravity, launch.drag};
        const Ballistic alongLaunch{Vec3(0), unitY * speed, launch.gravity / std::cosh(spread), launch.drag};
        return Vec2(flight.at(alongLaunch.peakTime().value_or(0)));
    };
    double above = 0;
    double below = 40;
    for (int round = 0; round < 40; ++round)
        (pointAt((above + below) / 2).y > -depth ? above : below) = (above + below) / 2;
    std::vector<Vec2> points;
    for (int i = 0; i <= segments; ++i) points.push_back(pointAt(below * i / segments));
    return points;
}

class ReachFinder {
public:
    ReachFinder(const EvaluatedObject& arc, const Ballistic& launch, double spacing)
        : world_(arc.scene.collisionWorld()),
          arc_(arc.object->id),
          ball_(arc.object->as<Rope>()->ball.withoutBounces()),
          launch_(launch),
          spacing_(spacing) {}

    /// The landings straight above and below a point.
    std::vector<Reach::Landing> landingsAt(Vec3 point) const {
        std::vector<Reach::Landing> landings;
        const auto offer = [&](double height, Vec3 normal, ObjectId solid) {
            const Vec3 position(point.x, height, point.z);
            if (normal.y >= leastStandingSlope && reaches(position + normal * ball_.radius))
                landings.push_back({position, solid, position});
        };
        world_.forEachColliderIn(endlessAlong(Plane::XZ, {point, point}), [&](const Collider& solid) {
            if (!solid.isSolid() || solid.object()->id == arc_) return;
            solid.forEachTop(point,
                             [&](double height, Vec3 normal) { offer(height, normal, solid.object()->id); });
        });
        const bool covered = std::ranges::any_of(landings, [&](const Reach::Landing& landing) {
            return std::abs(landing.position.y) < spacing_ / 100;
        });
        if (hasGround() && !covered) offer(0, unitY, 0);
        return landings;
    }

private:
    bool hasGround() const { return world_.hasGround() && launch_.start.y >= 0; }

    bool reaches(Vec3 target) const {
        const auto curveOf = [&](double focal) {
            return ArcCurve::through(launch_.start, target, focal, launch_.gravity, launch_.drag);
        };
        const std::optional<ArcCurve> any = hasGround() && target.y < 0 ? std::nullopt : curveOf(0);
        for (const bool high : {true, false}) {
            const auto focal =
                any ? any->focalFor({Aim::By::Speed, glm::length(launch_.velocity), high}) : std::nullopt;
            if (!focal) return false;
            const Flight flight = flyAlong(world_, 0, *curveOf(*focal), ball_, arc_);
            // On rough ground a ball touches a bump just before the place itself.
            if (flight.hit
                    ? flight.hit->normal.y > 0 && flight.trajectory.end == FlightEnd::Hit &&
                          glm::distance(flight.hit->position, target) <= ball_.radius / 2 + spacing_ / 4
                    : flight.curve.path.velocityAt(flight.curve.duration).y < 0)
                return true;
        }
        return false;
    }

    const CollisionWorld& world_;
    ObjectId arc_;
    Ball ball_;
    const Ballistic& launch_;
    double spacing_;
};

}  // namespace

Reach reachOf(const EvaluatedObject& arc, const ArcCurve& curve, int columns, bool inPlane) {
    const Ballistic& launch = curve.path;
    const CollisionWorld& world = arc.scene.collisionWorld();
    const double lowest =
        world.hasGround() && launch.start.y >= 0 ? 0 : std::min(world.lowestHeight(), curve.end.y);
    // In a very deep level, the places that matter would be lost between the columns.
    const double deepest = std::max(2 * glm::dot(launch.velocity, launch.velocity) / launch.gravity,
                                    launch.start.y - curve.end.y);
    Reach reach{envelopeOf(launch, std::clamp(launch.start.y - lowest, 0.0, deepest)), {}, inPlane};
    const double extent = reach.envelope.back().x;
    const double spacing = 2 * extent / columns;
    if (!(spacing > 0 && spacing < unreachable)) return reach;
    const ReachFinder finder(arc, launch, spacing);
    const auto offsetOf = [&](int index) { return (index + 0.5) * spacing - extent; };
    for (int row = 0; row < (inPlane ? 1 : columns); ++row) {
        std::vector<Reach::Landing> before;
        for (int column = 0; column < columns; ++column) {
            const Vec3 offset = inPlane ? curve.parabola.heading() * offsetOf(column)
                                        : Vec3(offsetOf(column), 0, offsetOf(row));
            if (glm::length(offset) > extent) continue;
            std::vector<Reach::Landing> here = finder.landingsAt(launch.start + offset);
            for (Reach::Landing& landing : here) {
                for (const Reach::Landing& other : before) {
                    if (inPlane && glm::distance(other.position, landing.position) < 1.5 * spacing)
                        landing.neighbour = other.position;
                }
            }
            reach.landings.insert(reach.landings.end(), here.begin(), here.end());
            before = std::move(here);
        }
    }
    return reach;
}

}  // namespace ropewalk
