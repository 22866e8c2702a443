#include <fmt/format.h>

#include "base/text.h"
#include "evaluate/kinds/kind_evaluator.h"
#include "evaluate/throws/flights.h"
#include "evaluate/throws/rest.h"
#include "evaluate/throws/zones.h"
#include "geometry/ballistics/engine_step.h"

namespace ropewalk {
namespace {

std::string quotedName(const EvaluatedScene& scene, const ObjectRef& reference) {
    const ObjectPtr target = reference.id == 0 ? nullptr : scene.find(reference.id);
    return inQuotes(target ? target->name : reference.name);
}

std::string nameOfSurface(const EvaluatedScene& scene, ObjectId solid) {
    return solid == 0 ? "the ground" : quotedName(scene, {solid});
}

/// Why the ball is not followed for as long as was asked, if it is not.
std::optional<Problem> earlyEndOf(const EvaluatedScene& scene, const Trajectory& trajectory,
                                  const Ball& ball) {
    const Vec3 end = trajectory.endPosition();
    const auto surface = [&] { return nameOfSurface(scene, trajectory.stop->solid); };
    if (trajectory.end == FlightEnd::Buried)
        return Problem{
            fmt::format("The ball goes nowhere: it starts inside {}, or is thrown straight into it, at {}.",
                        surface(), describePosition(end)),
            end};
    if (trajectory.end == FlightEnd::Wedged)
        return Problem{
            fmt::format("The ball is wedged in a corner of {}, at {}.", surface(), describePosition(end)),
            end};
    if (trajectory.end != FlightEnd::Resting || std::ssize(trajectory.bounces) == ball.bounces) return {};
    return Problem{
        fmt::format("The bounces die away after {} of {}, at {}. Rolling and sliding are not followed.",
                    trajectory.bounces.size(), ball.bounces, describePosition(end)),
        end};
}

void addFlightProblems(const EvaluatedObject& self, const Flight& flight, std::vector<Problem>& problems) {
    const Ball& ball = self.object->as<Rope>()->ball;
    const Ballistic& path = flight.curve.path;
    if (const ObjectId solid = flight.trajectory.overlapped)
        problems.push_back(
            {fmt::format("The ball overlaps {} at its start, {}, and an engine would push it off its "
                         "course. Move the start clear by the ball's radius.",
                         nameOfSurface(self.scene, solid), describePosition(path.start)),
             path.start});
    const Vec3 first = justAfterStart(path, flight.curve.duration);
    const ObjectId around = self.scene.collisionWorld({first, first}).meshAround(first, self.object->id);
    if (around != 0 && flight.trajectory.end != FlightEnd::Buried)
        problems.push_back(
            {fmt::format("The ball starts inside a closed part of {}, at {}, and cannot get out.",
                         nameOfSurface(self.scene, around), describePosition(path.start)),
             path.start});
    if (ball.bounces > 0 && path.start.y < -skinOf(path, flight.curve.duration) &&
        self.scene.observe([](const EvaluatedScene& now) { return now.scene.settings.ground; }))
        problems.push_back(
            {"The ball starts under the ground, and bounces on it if it comes down from above. Turn "
             "the scene's ground off if the level has none.",
             path.start});
    if (std::optional<Problem> problem = earlyEndOf(self.scene, flight.trajectory, ball))
        problems.push_back(std::move(*problem));
}

void addFailedThrowExpectations(const EvaluatedObject& self, std::vector<Problem>& problems) {
    const Rope& rope = *self.object->as<Rope>();
    const ThrowExpectation& expect = rope.expect;
    const std::span<const Flight> flights = untilBlocked(self.flights());
    const auto fail = [&](const std::string& wanted, const std::string& truth, Vec3 position) {
        problems.push_back({fmt::format("The throw should {}, but {}.", wanted, truth), position, true});
    };
    if (!self.isThrown())
        return fail("have the result that is pinned", "it is no arch that a ball can be thrown along",
                    rope.path.position(0));
    const Flight& last = flights.back();
    const auto hitOf = [&](const Flight& flight) {
        return fmt::format("it hits {} at {}", nameOfSurface(self.scene, flight.hit->solid),
                           describePosition(flight.hit->position));
    };
    if (!expect.startsOn.empty()) {
        const ObjectId under =
            solidUnderStart(self.scene.collisionWorld(), flights[0], rope.ball, self.object->id);
        if (under == 0 || under != expect.startsOn.id)
            fail("start on " + quotedName(self.scene, expect.startsOn),
                 under != 0 ? "it starts on " + nameOfSurface(self.scene, under)
                            : "it rests on nothing at " + describePosition(rope.path.position(0)),
                 rope.path.position(0));
    }
    const bool obstructed = expect.clear == true && last.blocked();
    if (obstructed) fail("be clear", hitOf(last), last.hit->position);
    if (expect.clear == false && !last.blocked()) fail("be blocked", "it gets to its end", last.curve.end);
    const auto first = std::ranges::find_if(flights, &Flight::solidHit);
    if (!obstructed && !expect.hits.empty() &&
        (first == flights.end() || first->hit->solid != expect.hits.id)) {
        const bool any = first != flights.end();
        fail("first hit " + quotedName(self.scene, expect.hits),
             expect.hits.id == 0 ? "no object has that name"
             : any               ? hitOf(*first)
                                 : "it hits no solid",
             any ? first->hit->position : last.curve.end);
    }
    const auto requireZones = [&](const std::vector<ObjectRef>& zones, const std::string& wanted,
                                  const Trajectory& way, const std::string& truth, decltype(&endsIn) holds) {
        const Vec3 end = way.endPosition();
        for (const ObjectRef& reference : zones) {
            const ObjectPtr zone = reference.id == 0 ? nullptr : self.scene.find(reference.id);
            const bool known = zone && self.scene[zone].area();
            if (known && holds(way, self.scene[zone])) continue;
            fail(
                fmt::format("{} in {}", wanted, quotedName(self.scene, reference)),
                known ? fmt::format("it {} at {}", truth, describePosition(end)) : "no polygon has that name",
                end);
        }
    };
    requireZones(expect.endsIn, "end", last.trajectory, "ends", endsIn);
    if (expect.staysIn.empty()) return;
    const Trajectory whole = followToRest(self, last);
    requireZones(expect.staysIn, "stay", whole, rope.ball.bounces > 0 ? describeRest(whole) : "ends",
                 staysIn);
}

}  // namespace

std::vector<Flight> arcFlights(const EvaluatedObject& self) {
    const Rope& rope = *self.object->as<Rope>();
    const double gravity =
        self.scene.observe([](const EvaluatedScene& now) { return now.scene.settings.gravity; });
    std::vector<Flight> flights;
    Bounds region;
    for (std::size_t span = 0; span < rope.path.spanCount(); ++span) {
        const std::optional<ArcCurve> curve = rope.path.arcOf(span, gravity);
        if (!curve) continue;
        flights.push_back({span, *curve, rope.ball});
        region.add(curve->path.boundsUntil(curve->duration));
    }
    const bool bounces = rope.ball.bounces > 0;
    if (bounces) self.scene.observe([](const EvaluatedScene& now) { return now.scene.settings.ground; });
    // A bounce may go anywhere.
    const CollisionWorld& world =
        bounces ? self.scene.collisionWorld()
                : self.scene.collisionWorld(region.grown(rope.ball.radius + rope.ball.bodyHeight +
                                                         1e-4 * glm::length(region.size())));
    for (Flight& flight : flights)
        flight = flyAlong(world, flight.span, flight.curve, rope.ball, self.object->id);
    return flights;
}

void addThrowProblems(const EvaluatedObject& self, std::vector<Problem>& problems) {
    // A long arc may repeat one fault thousands of times.
    const std::size_t enough = problems.size() + 8;
    const Rope& rope = *self.object->as<Rope>();
    const std::span<const Flight> flights = self.flights();
    const bool thrown = self.isThrown();
    for (std::size_t i = 0; thrown && i < flights.size() && problems.size() < enough; ++i)
        addFlightProblems(self, flights[i], problems);
    if (thrown && rope.path.drag > 0) {
        const double rate =
            self.scene.observe([](const EvaluatedScene& now) { return now.scene.settings.physicsRate; });
        if (!engineVelocity(flights[0].curve.path, flights[0].curve.duration, EngineStep::Godot, rate))
            problems.push_back(
                {fmt::format("The drag is too high for the ball to arrive: an engine that takes {} steps "
                             "a second stops it in the first. Keep the drag below {}.",
                             rate, rate),
                 rope.path.position(0)});
    }
    if (rope.expect.count() > 0) addFailedThrowExpectations(self, problems);
}

}  // namespace ropewalk
