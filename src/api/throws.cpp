#include "api/arguments.h"
#include "api/scene_state.h"
#include "base/text.h"
#include "evaluate/throws/zones.h"
#include "geometry/ballistics/engine_step.h"

namespace ropewalk {
namespace {

v1::Point engineVelocityOf(const Ballistic& path, double seconds, const Settings& settings) {
    return published(
        engineVelocity(path, seconds, EngineStep::Godot, settings.physicsRate).value_or(path.velocity));
}

const Flight& thrownFlight(const EvaluatedObject& arc, std::size_t index) {
    const std::span<const Flight> flights = arc.flights();
    // The spans of an arc either all arch, or none does.
    const std::size_t count = arc.isThrown() ? flights.size() : 0;
    if (index >= count)
        throw v1::Error(fmt::format("there is no launch {}: {} has {}", index, inQuotes(arc.object->name),
                                    counted(count, "launch", "launches")));
    return flights[index];
}

template <FlightEnd Own, v1::Scene::Flight::End Public>
constexpr bool isSameReason = static_cast<int>(Own) == static_cast<int>(Public);

using PublicEnd = v1::Scene::Flight::End;
static_assert(isSameReason<FlightEnd::Arrived, PublicEnd::Arrived> &&
              isSameReason<FlightEnd::Hit, PublicEnd::Hit> &&
              isSameReason<FlightEnd::Resting, PublicEnd::Resting> &&
              isSameReason<FlightEnd::Wedged, PublicEnd::Wedged> &&
              isSameReason<FlightEnd::Fell, PublicEnd::Fell> &&
              isSameReason<FlightEnd::Buried, PublicEnd::Buried>);

/// `seconds` is the time at which a stepped body is to be on the flight.
v1::Scene::Flight publishedFlight(const EvaluatedScene& scene, const Trajectory& trajectory, double seconds) {
    v1::Scene::Flight flight;
    const Trajectory::Leg& first = trajectory.legs[0];
    Bounds box;
    for (const Trajectory::Leg& leg : trajectory.legs) box.add(leg.path.boundsUntil(leg.duration));
    for (const auto& [time, position] : trajectory.samples(1e-4 * glm::length(box.size()))) {
        flight.points.push_back(published(position));
        flight.seconds.push_back(time);
    }
    std::vector<Impact> contacts = trajectory.bounces;
    // A ball that comes to rest does so at its last bounce.
    if (trajectory.stop && contacts.size() < trajectory.legs.size()) contacts.push_back(*trajectory.stop);
    for (const Impact& contact : contacts) {
        flight.contacts.push_back({contact.solid == 0 ? "" : scene.scene.find(contact.solid)->name,
                                   published(contact.position), published(contact.normal), contact.time});
    }
    flight.endReason = static_cast<v1::Scene::Flight::End>(trajectory.end);
    for (const ObjectPtr& zone : zonesAlong(scene, trajectory)) flight.zones.push_back(zone->name);
    for (const ObjectPtr& zone : zonesAtEnd(scene, trajectory)) flight.endZones.push_back(zone->name);
    flight.engineVelocity = engineVelocityOf(first.path, seconds, scene.scene.settings);
    return flight;
}

}  // namespace

namespace v1 {

std::vector<Scene::Launch> Scene::launches(std::string_view name) const {
    return state_->evaluate(state_->rope(name), [&](const EvaluatedObject& item) {
        std::vector<Launch> all;
        for (const ropewalk::Flight& each : item.flights()) {
            const ArcCurve& curve = each.curve;
            if (!curve.thrown) continue;
            all.push_back({each.span, published(curve.path.start), published(curve.path.velocity),
                           published(curve.end), curve.duration, curve.path.gravity, curve.path.drag,
                           engineVelocityOf(curve.path, curve.duration, state_->loaded.scene.settings),
                           item.object->as<ropewalk::Rope>()->ball.radius});
        }
        return all;
    });
}

Scene::Flight Scene::flight(std::string_view name, std::size_t launch) const {
    return state_->evaluate(state_->rope(name), [&](const EvaluatedObject& item) {
        const ropewalk::Flight& own = thrownFlight(item, launch);
        return publishedFlight(item.scene, own.trajectory, own.curve.duration);
    });
}

Scene::Flight Scene::aimedFlight(std::string_view name, const Point& start, const Point& velocity) const {
    return state_->evaluate(state_->rope(name), [&](const EvaluatedObject& item) {
        const ArcCurve& own = thrownFlight(item, 0).curve;
        const Trajectory trajectory = followBall(
            item.scene.collisionWorld(), {checked(start), checked(velocity), own.path.gravity, own.path.drag},
            item.object->as<ropewalk::Rope>()->ball, {own.duration, true, item.object->id});
        return publishedFlight(item.scene, trajectory, trajectory.legs[0].duration);
    });
}

}  // namespace v1
}  // namespace ropewalk
